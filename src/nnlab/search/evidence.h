// What can be seen in a setup's runs, before any remedy is tried.
#pragma once

#include <span>
#include <vector>

#include "nnlab/training/outcome.h"

namespace nnlab {

// The training loss of the best constant answer: 0.5 for two even classes with labels ±1.
double BaselineLoss(const Experiment& experiment);

// For each layer after the inputs, the root mean square of the gradient that reaches its neurons
// in the first updates of the setup's own seed. Empty if no update is made.
std::vector<double> GradientsAtStart(const Experiment& experiment);

enum class NeuronState {
  kWorking,
  kSaturated,  // Its tanh or sigmoid is flat for nine examples in ten.
  kDead,       // Its ReLU gives 0 for next to every example.
  kTwin,       // It gives the same outputs as its neighbour.
  kSilenced    // Its weights are all but 0.
};

// For each hidden layer, the state of each neuron.
using NeuronStates = std::vector<std::vector<NeuronState>>;

// The outcome must hold its parameters. Empty for a run that diverged.
NeuronStates StatesOf(const Trial& trial, const Outcome& outcome);

// The share of the hidden neurons that are in a state.
double ShareIn(const NeuronStates& states, NeuronState state);

struct Evidence {
  double baseline = 0;
  std::vector<double> gradients;
  NeuronStates neurons;      // Of the first seed, as are the next two.
  double weight_change = 0;  // The distance that the weights moved, over their starting length.
  double weight_size = 0;    // Their root mean square at the end.
  double diverged = 0;       // The share of the seeds.
  double swing = 0;  // The largest rise in training loss from one point to the next; a median.
};

// The trials are of one experiment, and keep curves and parameters.
Evidence GatherEvidence(std::span<const Trial> trials, std::span<const Outcome> outcomes);

}  // namespace nnlab
