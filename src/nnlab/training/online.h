// A network that takes the test that people take: it guesses, is told the answer, and goes on.
#pragma once

#include <span>
#include <vector>

#include "nnlab/schemes/maker.h"
#include "nnlab/setup/setup.h"

namespace nnlab {

// For each string, the scheme that the network predicted before it learned from that string.
// `model` has a preset for strings. Its seed gives the starting weights, and its schemes only their
// number. Throws an InputError for a string that does not fit it.
std::vector<size_t> PredictOnline(const Setup& model, std::span<const LabelledString> strings);

}  // namespace nnlab
