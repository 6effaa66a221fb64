#include "nnlab/search/causes.h"

namespace nnlab {
namespace {

constexpr CauseText kCauseTexts[] = {
    {Cause::kRateTooHigh, "rate-too-high", "The learning rate is too high",
     "Each step overshoots, so the loss jumps about or the neurons are driven to their limits."},
    {Cause::kRateTooLow, "rate-too-low", "The learning rate is too low",
     "The steps are so small that the run ends before the weights get anywhere."},
    {Cause::kLinearModel, "linear-model", "The network is linear",
     "Without a bend in its neurons, a stack of layers can do no more than one weighted sum."},
    {Cause::kTooSmall, "too-small", "Too few neurons or inputs",
     "The network cannot express the pattern, so even its training loss stalls."},
    {Cause::kOverfitting, "overfitting", "Overfitting",
     "With too little data for its freedom, the network learns its examples and not the pattern."},
    {Cause::kOverRegularized, "over-regularized", "Too much regularization",
     "The penalty on weights pulls them to zero harder than the data pulls them away."},
    {Cause::kSymmetricStart, "symmetric-start", "All neurons start alike",
     "Neurons that start with the same weights get the same updates, and never come to differ."},
    {Cause::kDeadUnits, "dead-units", "Dead neurons",
     "A ReLU that outputs 0 for every example has no gradient, and never recovers."},
    {Cause::kVanishingGradients, "vanishing-gradients", "Vanishing gradients",
     "The gradient shrinks at each layer on its way back, so the first layers hardly learn."},
    {Cause::kNoUpdates, "no-updates", "The weights are never updated",
     "No step is ever taken, so the network stays as it started."},
    {Cause::kUnluckySeed, "unlucky-seed", "An unlucky seed",
     "The setup works on most seeds, and this start happens to get stuck."},
    {Cause::kUnscaledInputs, "unscaled-inputs", "The inputs are not scaled",
     "Columns with large numbers drown out the others, and no one learning rate suits them all."},
    {Cause::kCutLinks, "cut-links", "Needed links are cut",
     "What the output needs to know cannot reach it through the links that are left."}};

}  // namespace

std::span<const CauseText> AllCauses() { return kCauseTexts; }

const CauseText& TextOf(Cause cause) { return kCauseTexts[static_cast<size_t>(cause)]; }

std::optional<Cause> FindCause(std::string_view name) {
  for (const CauseText& text : kCauseTexts) {
    if (name == text.name) return text.cause;
  }
  return std::nullopt;
}

}  // namespace nnlab
