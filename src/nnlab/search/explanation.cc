#include "nnlab/search/explanation.h"

#include <fmt/format.h>

#include <algorithm>

#include "nnlab/search/goal.h"
#include "nnlab/search/round.h"
#include "nnlab/search/rules.h"

namespace nnlab {
namespace {

double MedianLoss(const Runs& runs, Metric metric) {
  return SpreadOf(runs.outcomes, metric).median;
}

// Writes what was seen of one cause, and notes its numbers and marks in the finding.
class Describer {
 public:
  Describer(const Diagnosis& diagnosis, Finding& finding)
      : diagnosis_(diagnosis),
        evidence_(diagnosis.evidence),
        given_(*diagnosis.given.experiment),
        setup_(given_.setup()),
        finding_(finding) {}

  std::string Describe() {
    switch (finding_.remedy.cause) {
      case Cause::kRateTooHigh:
        return RateTooHigh();
      case Cause::kRateTooLow:
        return RateTooLow();
      case Cause::kLinearModel:
        return LinearModel();
      case Cause::kTooSmall:
        return TooSmall();
      case Cause::kOverfitting:
        return Overfitting();
      case Cause::kOverRegularized:
        return OverRegularized();
      case Cause::kSymmetricStart:
        MarkLayers(1, given_.network().last());
        return "Every weight starts at 0. The neurons of a layer then get the same gradient, so "
               "they stay copies of each other, and a whole layer does no more than one neuron.";
      case Cause::kDeadUnits:
        return "A ReLU whose sum is negative for every example outputs 0 and passes no gradient "
               "back, so it never recovers. In a layer of one or two, a ReLU that is off for only "
               "some examples stops the network from learning those." +
               Marked(NeuronState::kDead, "dead_share", "dead");
      case Cause::kVanishingGradients:
        return VanishingGradients();
      case Cause::kNoUpdates:
        return NoUpdates();
      case Cause::kUnluckySeed:
        return UnluckySeed();
      case Cause::kUnscaledInputs:
        return "The columns reach the network as they are in the file. Those with large numbers "
               "drown out the rest, and a step that suits one column is far off for another.";
      case Cause::kCutLinks:
        break;
    }
    Note("cut_links", static_cast<double>(setup_.cuts.size()));
    return fmt::format("With {} cut, too little of the inputs reaches the output.",
                       Counted(setup_.cuts.size(), "link"));
  }

 private:
  double Note(const char* name, double value) {
    finding_.evidence.emplace_back(name, value);
    return value;
  }

  void MarkLayers(size_t first, size_t end) {
    for (size_t layer = first; layer < end; ++layer) {
      for (size_t index = 0; index < given_.network().layers[layer].width; ++index) {
        finding_.neurons.push_back({layer, index});
      }
    }
  }

  // Marks the neurons in a state, and returns a sentence on them if there are any.
  std::string Marked(NeuronState state, const char* name, std::string_view words) {
    Note(name, ShareIn(evidence_.neurons, state));
    size_t all = 0;
    const size_t before = finding_.neurons.size();
    for (size_t layer = 0; layer < evidence_.neurons.size(); ++layer) {
      for (size_t index = 0; index < evidence_.neurons[layer].size(); ++index, ++all) {
        if (evidence_.neurons[layer][index] == state)
          finding_.neurons.push_back({layer + 1, index});
      }
    }
    const size_t found = finding_.neurons.size() - before;
    if (found == 0) return "";
    return fmt::format(" On this seed, {} of {} end{} up {}.", found, Counted(all, "hidden neuron"),
                       found == 1 ? "s" : "", words);
  }

  // Marks the given curve from the first point at which `reached` holds for its median.
  template <class Reached>
  void MarkCurveFrom(Metric metric, Reached reached) {
    const std::vector<int64_t> steps = CurveSteps(given_, kPictured.curve_points);
    const std::vector<Spread> curve = CurveSpread(diagnosis_.given.outcomes, metric);
    for (size_t point = 0; point + 1 < curve.size(); ++point) {
      if (!reached(curve[point].median)) continue;
      finding_.epochs = {given_.EpochAt(steps[point]), given_.EpochAt(steps.back())};
      return;
    }
  }

  void MarkWholeCurve() { finding_.epochs = {0, given_.EpochAt(given_.steps())}; }

  std::string Plateau() {
    const double last = MedianLoss(diagnosis_.given, Metric::kTrainLoss);
    MarkCurveFrom(Metric::kTrainLoss,
                  [&](double loss) { return loss < last + 0.04 * evidence_.baseline; });
    return fmt::format(
        " Even the training loss stalls at {}, where always giving the average answer scores {}.",
        LossInWords(MedianLoss(finding_.without, Metric::kTrainLoss)),
        LossInWords(evidence_.baseline));
  }

  std::string RateTooHigh() {
    MarkWholeCurve();
    std::string text = fmt::format("At a rate of {}, each step overshoots the weights it aims for.",
                                   FormatNumber(Note("learning_rate", setup_.learning_rate)));
    if (Note("diverged_share", evidence_.diverged) > 0) {
      text += fmt::format(" On {} of the seeds the numbers grow without bound.",
                          ShareInWords(evidence_.diverged));
    }
    if (std::isfinite(Note("swing", evidence_.swing)) &&
        evidence_.swing > 0.1 * evidence_.baseline) {
      text += fmt::format(" The training loss jumps up by as much as {}.",
                          LossInWords(evidence_.swing));
    }
    text += Marked(NeuronState::kSaturated, "saturated_share",
                   "saturated: stuck at their limits, where almost no gradient passes");
    text += Marked(NeuronState::kDead, "dead_share", "dead: they output 0 for every example");
    if (given_.network().head == Head::kTanh &&
        std::abs(MedianLoss(diagnosis_.given, Metric::kTrainLoss) - 1) < 0.15) {
      text += " A loss near 1 is that of a network that always answers the same class.";
    }
    return text;
  }

  std::string RateTooLow() {
    MarkWholeCurve();
    std::string text = fmt::format(
        "At a rate of {}, the steps are so small that the {} updates are over before the network "
        "has learned what it could.",
        FormatNumber(Note("learning_rate", setup_.learning_rate)), given_.steps());
    if (Note("weight_change", evidence_.weight_change) < 1) {
      text += fmt::format(" The weights move by only {:.2g}% of their starting size.",
                          100 * std::min(0.99, evidence_.weight_change));
    }
    return text;
  }

  std::string LinearModel() {
    MarkLayers(1, given_.network().last());
    return "A linear neuron only adds up its inputs, and a sum of sums is still one sum. However "
           "many such layers there are, they give one weighted sum of the inputs, which cannot "
           "follow this pattern." +
           Plateau();
  }

  std::string TooSmall() {
    size_t neurons = 0;
    for (const int width : setup_.shape) neurons += static_cast<size_t>(width);
    const size_t inputs = given_.network().inputs();
    Note("hidden_neurons", static_cast<double>(neurons));
    Note("inputs", static_cast<double>(inputs));
    const Edits& edits = finding_.remedy.edits;
    if (IsInputKey(edits.front().key)) MarkLayers(0, 1);
    if (edits.front().key == "networkShape" || edits.back().key == "networkShape") {
      MarkLayers(1, given_.network().last());
    }
    return fmt::format("With {} and {}, the network cannot express this pattern.",
                       Counted(inputs, "input"),
                       neurons == 0 ? "no hidden layer, which makes it a linear model"
                                    : Counted(neurons, "hidden neuron")) +
           Plateau();
  }

  std::string Overfitting() {
    const double train = MedianLoss(finding_.without, Metric::kTrainLoss);
    const double test = MedianLoss(finding_.without, Metric::kTestLoss);
    Note("gap", test - train);
    Note("training_examples", static_cast<double>(given_.data().train_count));
    const bool alone = diagnosis_.findings.size() == 1;
    const double given_train = MedianLoss(diagnosis_.given, Metric::kTrainLoss);
    const double given_test = MedianLoss(diagnosis_.given, Metric::kTestLoss);
    if (given_test - given_train > 0.1 * evidence_.baseline) {
      MarkCurveFrom(Metric::kTrainLoss,
                    [&](double loss) { return loss < (given_train + given_test) / 2; });
    }
    return fmt::format(
        "{} learns its {} training examples by heart, and not the pattern behind them: its loss is "
        "{} on them and {} on examples that it has not seen.",
        alone ? "The network" : "Once the other faults are mended, the network",
        given_.data().train_count, LossInWords(train), LossInWords(test));
  }

  std::string OverRegularized() {
    Note("weight_size", evidence_.weight_size);
    const std::string text = fmt::format(
        "A regularization rate of {} pulls the weights towards 0 harder than the examples pull "
        "them away.",
        FormatNumber(Note("regularization_rate", setup_.regularization_rate)));
    return text + Marked(NeuronState::kSilenced, "silenced_share", "with weights of almost 0") +
           Plateau();
  }

  std::string VanishingGradients() {
    MarkLayers(1, 1 + (given_.network().last()) / 2);
    std::string text =
        "On its way back from the output, the gradient shrinks at every layer, so the first "
        "layers hardly learn and the later ones have nothing to work with.";
    const std::vector<double>& sizes = evidence_.gradients;
    if (!sizes.empty() && sizes.front() > 0) {
      text += fmt::format(
          " At the start it is {:.0f} times weaker in the first layer than at the output.",
          1 / Note("gradient_ratio", sizes.front() / sizes.back()));
    }
    return text;
  }

  std::string NoUpdates() {
    MarkWholeCurve();
    Note("weight_change", evidence_.weight_change);
    if (finding_.remedy.edits.front().key == "learningRate") {
      return "The learning rate is 0, so every step leaves the weights as they were.";
    }
    if (given_.steps() == 0) return "The run is over before its first update.";
    return fmt::format(
        "An update waits for a batch of {} examples, and there are only {} to train on, so the "
        "weights stay as they started.",
        setup_.batch_size, given_.data().train_count);
  }

  std::string UnluckySeed() {
    MarkWholeCurve();
    const Metric metric = diagnosis_.JudgedBy();
    const std::string text = fmt::format(
        "These settings can work, and this seed's starting weights happen to lead nowhere: its {} "
        "is {}, while a quarter of {} seeds reach {} or less.",
        InWords(metric),
        LossInWords(Note("own_loss", diagnosis_.given.outcomes[0].metrics[metric])),
        diagnosis_.given.outcomes.size(),
        LossInWords(SpreadOf(diagnosis_.given.outcomes, metric).lower_quartile));
    return text + Marked(NeuronState::kDead, "dead_share", "dead") +
           fmt::format(" Start again from another seed, such as {}.",
                       finding_.remedy.edits[0].value);
  }

  const Diagnosis& diagnosis_;
  const Evidence& evidence_;
  const Experiment& given_;
  const Setup& setup_;
  Finding& finding_;
};

std::string Confirmation(const Diagnosis& diagnosis, const Finding& finding) {
  if (finding.remedy.cause == Cause::kUnluckySeed) return "";
  const Metric metric = diagnosis.JudgedBy();
  const std::string with = LossInWords(MedianLoss(diagnosis.mended, metric));
  const std::string without = LossInWords(MedianLoss(finding.without, metric));
  if (diagnosis.findings.size() == 1) {
    return fmt::format(" The median {} is {} as given, and {} with the remedy.", InWords(metric),
                       without, with);
  }
  return fmt::format(" The median {} is {} with every remedy, and {} without this one.",
                     InWords(metric), with, without);
}

std::string SummaryOf(const Diagnosis& diagnosis) {
  const Metric metric = diagnosis.JudgedBy();
  const double loss = MedianLoss(diagnosis.given, metric);
  const double baseline = diagnosis.evidence.baseline;
  const std::string figures = fmt::format(
      "The median {} over {} seeds is {}, where always giving the average answer scores {}.",
      InWords(metric), diagnosis.given.outcomes.size(), LossInWords(loss), LossInWords(baseline));
  if (!diagnosis.findings.empty()) {
    const double own = diagnosis.given.outcomes.front().metrics[metric];
    const bool lucky = own < 0.2 * baseline && own < loss / 2;
    return fmt::format("{} found. {}{}", Counted(diagnosis.findings.size(), "cause"), figures,
                       lucky ? " This seed is a lucky one, at " + LossInWords(own) + "." : "");
  }
  if (loss <= 0.2 * baseline) return "This run is healthy. " + figures;
  if (SpreadOf(diagnosis.given.outcomes, metric).lower_quartile < loss / 2) {
    return "No fault found. " + figures +
           " Some seeds do far better than others, and no one remedy evens that out.";
  }
  if (loss < 0.9 * baseline) {
    return "No fault found. " + figures +
           " No one remedy makes it clearly better, so what is left is probably noise in the data.";
  }
  return "No cause found, though the network learns next to nothing. " + figures +
         " No remedy that was tried helps: the inputs may say little about the label, or the run "
         "may be too short.";
}

}  // namespace

void Explain(Diagnosis& diagnosis) {
  const Metric metric = diagnosis.JudgedBy();
  for (Finding& finding : diagnosis.findings) {
    finding.evidence = {{"baseline_loss", diagnosis.evidence.baseline},
                        {"loss_as_given", MedianLoss(diagnosis.given, metric)},
                        {"loss_without_remedy", MedianLoss(finding.without, metric)},
                        {"loss_with_remedy", MedianLoss(diagnosis.mended, metric)}};
    finding.explanation =
        Describer(diagnosis, finding).Describe() + Confirmation(diagnosis, finding);
  }
  diagnosis.summary = SummaryOf(diagnosis);
}

}  // namespace nnlab
