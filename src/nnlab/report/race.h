#pragma once

#include <span>

#include "nnlab/search/race.h"
#include "nnlab/setup/json.h"

namespace nnlab {

inline constexpr std::string_view kHumanCaveat =
    "The article's best participants passed a test of 80% after 43 examples on average, on schemes "
    "A and B. That is where they stopped, not an accuracy, and it is weak evidence: someone who is "
    "right 70% of the time throughout passes the same test 65% of the time, at question 43 on "
    "average.";

Json RaceJson(const Race& race, std::span<const RaceCurve> curves);

// A row for each point of each curve.
std::string RaceCsv(std::span<const RaceCurve> curves);

}  // namespace nnlab
