// The parts of an exported PyTorch script, each as Python source.
#pragma once

#include <string>

#include "nnlab/training/experiment.h"

namespace nnlab::pytorch {

// class Network, and the dictionary START of its starting parameters.
std::string NetworkClass(const Network& network);
std::string StartingValues(const Network& network, const Parameters& start);

// The function `load`, and the rows that it reads.
std::string Loader(const Experiment& experiment, const Sample& sample);
std::string DataRows(const Experiment& experiment, const Sample& sample);

}  // namespace nnlab::pytorch
