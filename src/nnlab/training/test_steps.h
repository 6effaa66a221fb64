// Where a curve of accuracy against examples seen is measured.
#pragma once

#include <vector>

#include "nnlab/training/experiment.h"

namespace nnlab {

// The article's mark for people: the mean number of questions after which its best participants
// had passed a test of 80%. It is not an accuracy measured at that question.
constexpr int64_t kHumanExamples = 43;

// At most `points` - 1 rising steps, before the run's last. Each is a like multiple of the one
// before, but that nearest the mark for people is moved onto it.
std::vector<int64_t> TestSteps(const Experiment& experiment, size_t points);

}  // namespace nnlab
