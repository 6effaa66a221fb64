// The meters in plain words.
#include <fmt/format.h>

#include "nnlab/analysis/meters.h"

namespace nnlab {
namespace {

constexpr MeterNote kMeterNotes[] = {
    {"mec", "Capacity (MEC)",
     "How many random yes/no labels the network could memorize, in bits. A neuron that sees inputs "
     "stores a bit in each parameter, and a later layer no more than the bits that reach it.",
     "It treats each neuron as a switch that passes one bit. Smooth and ReLU neurons pass more, "
     "and "
     "training may not find the weights. Counting cut links, skip links and a softmax output is "
     "nnlab's extension of TFMeter's rule."},
    {"live_parameters", "Live parameters",
     "The weights and biases on some path from an input to an output. A link that is cut, or that "
     "L1 has killed, does not count.",
     "A parameter counts however small it is, and even if its neuron never fires."},
    {"expected_demand", "Expected demand",
     "An estimate of the bits that the training data asks for. The rows are sorted by the sum of "
     "their inputs; the more often the label changes along the way, the higher the demand.",
     "It looks along one direction only, so mirroring or rescaling an input can change it a lot. "
     "It was validated for two classes."},
    {"maximum_demand", "Maximum demand",
     "The capacity of a network with a hidden neuron for each change of label along that sum. Such "
     "a network could fit the training rows with its first weights left untrained.",
     "Training usually needs far less. Rows with the same sum and different labels make it too "
     "low."},
    {"bits_to_memorize", "Bits to memorize",
     "The size of a plain list of the training labels. A network with this much capacity can fit "
     "them without finding any rule.",
     "A large network may well find the rule all the same: the test rows tell. The figure for more "
     "than two classes is nnlab's extension."},
    {"generalization", "Generalization (G)",
     "The labels predicted right, on training and test rows, for each bit of capacity. At 1 or "
     "less, the network could have stored them all.",
     "G flatters: a tiny network that always gives one answer scores high, so G above 1 proves "
     "nothing alone. Weighting by the bits in a label, for more classes, is nnlab's extension."},
    {"held_out_generalization", "Held-out G",
     "The test rows predicted right, beyond those that always guessing the commonest class gets, "
     "for each bit of capacity. Above 0, the network has learned something that carries over.",
     "It is nnlab's addition to TFMeter. It grows with the number of test rows, so compare "
     "networks "
     "only on one split of one data set."},
    {"classes", "Class balance",
     "Each class's share of the training rows, beside the accuracy within it. Balanced accuracy "
     "counts each class the same; the baseline always guesses the commonest class.",
     "The accuracy within a class of a few rows is mostly chance."},
    {"importance", "Input importance",
     "Olden's connection weights: the weights along each path from an input to an output are "
     "multiplied, and the products added. The sign says which way the input pushes the output.",
     "It ignores biases and activations, so an input whose effect changes direction, as in the "
     "circle or xor, can come out near 0. It compares inputs fairly only if they are scaled alike, "
     "and it varies from seed to seed."}};

void RemarkOnDemand(const MeterReading& reading, std::vector<std::string>& remarks) {
  const Demand& demand = *reading.demand;
  const size_t mec = reading.capacity.mec;
  const bool fits = reading.performance && reading.performance->train.Accuracy() >= 0.95;
  if (demand.changes > 0 && !demand.SeesStructure()) {
    remarks.push_back(fmt::format(
        "The demand estimate sees no structure: the label changes {} times along the inputs' sum, "
        "and shuffled labels would change about {:.0f} times.",
        demand.changes, demand.shuffled_changes));
  } else if (mec < demand.expected && !fits) {
    remarks.emplace_back("The capacity is under the estimated demand, so it may be too small.");
  }
  if (mec >= demand.bits_to_memorize) {
    remarks.emplace_back(
        "The capacity is enough to memorize every training row, so judge by the test rows.");
  }
}

}  // namespace

std::span<const MeterNote> MeterNotes() { return kMeterNotes; }

std::vector<std::string> Remarks(const MeterReading& reading, size_t classes) {
  if (reading.capacity.mec == 0) return {"No path leads from an input to an output."};
  if (!reading.demand) return {"In regression, only the capacity is defined."};
  std::vector<std::string> remarks;
  RemarkOnDemand(reading, remarks);
  if (classes > 2) {
    remarks.emplace_back("With more than two classes, demand is outside its validated range.");
  }
  if (!reading.performance) {
    remarks.emplace_back("The run has diverged, so it predicts nothing.");
  } else if (reading.performance->held_out_generalization == 0) {
    remarks.emplace_back(
        "On the test rows, the network does no better than guessing the commonest class.");
  }
  return remarks;
}

}  // namespace nnlab
