#include "nnlab/analysis/string_network.h"

#include <algorithm>

#include "nnlab/schemes/encoding.h"
#include "nnlab/setup/text.h"

namespace nnlab {
namespace {

const Setup& OnlyForStrings(const Setup& setup) {
  if (LearnsStrings(setup.preset)) return setup;
  throw InputError("This link is not one for strings. Use a preset such as single.");
}

}  // namespace

StringNetwork::StringNetwork(const Setup& setup)
    : experiment_(OnlyForStrings(setup)),
      trainer_(BestKernels(), Layout::kWithinRun, experiment_.recipe(),
               {experiment_.Enter(setup.seed)}),
      start_(trainer_.Save()) {}

void StringNetwork::GoTo(int64_t step) {
  step = std::clamp<int64_t>(step, 0, experiment_.steps());
  if (step < trainer_.step()) trainer_.Restore(start_);
  trainer_.Advance(step - trainer_.step());
}

StringProbe StringNetwork::Probe(std::string_view text) {
  LabelledString string = {std::string(Trim(text))};
  std::transform(string.text.begin(), string.text.end(), string.text.begin(), script::Capital);
  Examples examples = StringEncoder(experiment_.setup().strings).Encode({&string, 1}, 0);
  examples.scaling = trainer_.ExamplesOf(0).scaling;
  StringProbe probe = {examples.rows->entries};
  const Network& network = experiment_.network();
  trainer_.Visit(0, examples, examples.test, [&](const PassView& pass) {
    for (size_t layer = 0; layer <= network.last(); ++layer) {
      std::vector<float>& outputs = probe.outputs.emplace_back(network.layers[layer].width);
      for (size_t index = 0; index < outputs.size(); ++index)
        outputs[index] = pass.Output(0, {layer, index});
    }
    for (size_t scheme = 0; scheme < network.outputs(); ++scheme) {
      probe.probabilities.push_back(pass.Prediction(0, scheme));
    }
    probe.choice = pass.Choice(0);
  });
  if (network.head == Head::kTanh) {
    const float first = (1 + probe.probabilities.front()) / 2;
    probe.probabilities = {first, 1 - first};
  }
  return probe;
}

std::vector<double> StringNetwork::SilentShares() {
  const Network& network = experiment_.network();
  const std::vector<size_t> ends = network.TrackEnds();
  const Examples& examples = trainer_.ExamplesOf(0);
  std::vector<double> shares(ends.size());
  trainer_.Visit(0, examples, examples.test, [&](const PassView& pass) {
    for (size_t track = 0; track < ends.size(); ++track) {
      for (size_t row = 0; row < pass.rows.size(); ++row) {
        size_t index = 0;
        while (index < network.outputs() && pass.Output(row, {ends[track], index}) == 0) ++index;
        shares[track] += index == network.outputs() ? 1 : 0;
      }
    }
  });
  for (double& share : shares) share /= static_cast<double>(examples.test.size());
  return shares;
}

}  // namespace nnlab
