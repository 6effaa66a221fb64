// The reasons for which a run can fail.
#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace nnlab {

enum class Cause {
  kRateTooHigh,
  kRateTooLow,
  kLinearModel,
  kTooSmall,
  kOverfitting,
  kOverRegularized,
  kSymmetricStart,
  kDeadUnits,
  kVanishingGradients,
  kNoUpdates,
  kUnluckySeed,
  kUnscaledInputs,
  kCutLinks
};

struct CauseText {
  Cause cause;
  const char* name;  // As JSON and challenges hold it: rate-too-high.
  const char* title;
  const char* description;
};

std::span<const CauseText> AllCauses();  // In the order of the enumeration.
const CauseText& TextOf(Cause cause);
std::optional<Cause> FindCause(std::string_view name);

}  // namespace nnlab
