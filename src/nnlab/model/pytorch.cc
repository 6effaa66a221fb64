#include <fmt/format.h>

#include "nnlab/model/exports.h"
#include "nnlab/model/pytorch_parts.h"
#include "nnlab/setup/error.h"
#include "nnlab/setup/json.h"
#include "nnlab/setup/link.h"

namespace nnlab {
namespace pytorch {
namespace {

constexpr const char* kScript =
    R"("""Builds and trains an nnlab setup in PyTorch, and prints its losses after each epoch.

The data and the starting weights are at the end of this file. They and the order of the examples
are those of nnlab's run, so the losses differ from nnlab's only by rounding.
"""

import torch
import torch.nn.functional as F
from torch import nn

LINK = {link}
UPDATES = {updates}
BATCH_SIZE = {batch_size}
LEARNING_RATE = {rate}
{penalty_rates}

{network}

def loss_of(outputs, labels):
    return {loss}


{loader}

{order}

def update(network, optimizer, live, inputs, labels):
    optimizer.zero_grad()
    loss_of(network(inputs), labels).backward()
{update}

def main():
    (inputs, labels), (test_inputs, test_labels) = load(TRAIN), load(TEST)
    network = Network()
    live = {{}}  # For each matrix of weights, which of its links are not cut.
    for name, parameter in network.named_parameters():
        start = torch.tensor(START[name], dtype=torch.float32)
        parameter.data = start.nan_to_num(0)
        if name.endswith("weight"):
            live[parameter] = ~start.isnan()
    optimizer = torch.optim.{optimizer}

    print("epoch,train_loss,test_loss")
    done = 0
    for epoch, batches in enumerate(epochs(len(labels)), start=1):
        if done == UPDATES:
            break
        for batch in batches[: UPDATES - done]:
            done += 1
{move_centres}            update(network, optimizer, live, inputs[batch]{centred}, labels[batch])
        with torch.no_grad():
            train_loss = loss_of(network(inputs{centred}), labels)
            test_loss = loss_of(network(test_inputs{centred}), test_labels)
        print(f"{{epoch}},{{train_loss:.6f}},{{test_loss:.6f}}")
    return network


CUT = float("nan")  # A link that stays at 0.
{start}
{data}
if __name__ == "__main__":
    main()
)";

constexpr const char* kChances = R"(def chances(state={:#x}):
    """nnlab's random numbers from 0 to 1, by SplitMix64."""
    while True:
        state = (state + 0x9E3779B97F4A7C15) % 2**64
        bits = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % 2**64
        yield ((bits ^ bits >> 31) >> 11) / 2**53


)";

constexpr const char* kEpochsInOrder = R"(def epochs(count):
    """The same order in each epoch. Rows that are left over join the next epoch's first batch."""
    whole = count - count % BATCH_SIZE
    batches = list(torch.arange(whole).split(BATCH_SIZE))
    yield batches
    while True:
        yield [torch.cat([torch.arange(whole, count), batches[0]])] + batches[1:]
)";

constexpr const char* kEpochsDrawn = R"(def epochs(count):
    """Rows drawn at random, with replacement."""
    chance = chances()
    while True:
        yield [
            [int(next(chance) * count) for _ in range(BATCH_SIZE)]
            for _ in range(0, count, BATCH_SIZE)
        ]
)";

constexpr const char* kEpochsReshuffled = R"(def epochs(count):
    """A new order in each epoch, by the Fisher-Yates shuffle."""
    chance = chances()
    while True:
        rows = list(range(count))
        for last in reversed(range(count)):
            other = int(next(chance) * (last + 1))
            rows[last], rows[other] = rows[other], rows[last]
        yield torch.tensor(rows).split(BATCH_SIZE)
)";

constexpr const char* kPlainUpdate = R"(    for weights, links in live.items():
        weights.grad = {} * links
    optimizer.step()
)";

constexpr const char* kKillingUpdate =
    R"(    before = {{weights: weights.data{} for weights in live}}
    for weights, links in live.items():
        weights.grad = (weights.grad + L1 * weights.data.sign()) * links
    optimizer.step()
    # As on the Playground, a link that L1 takes through 0 dies.
    for weights, links in live.items():
        links &= before[weights] * weights.data >= 0
        weights.data *= links
)";

constexpr const char* kMoveCentres =
    R"(            seen = inputs[: done * BATCH_SIZE]  # The centres are a running mean.
            centres = (FIRST_CENTRES + seen.sum(dim=0)) / (len(seen) + 1)
)";

const char* LossSource(Head head) {
  if (head == Head::kSoftmax) return "F.cross_entropy(outputs, labels)";
  return head == Head::kTanh ? "F.mse_loss(torch.tanh(outputs[:, 0]), labels) / 2"
                             : "F.mse_loss(outputs[:, 0], labels) / 2";
}

std::string OrderSource(Order order, const Stream& stream) {
  if (order == Order::kInOrder) return kEpochsInOrder;
  return fmt::format(kChances, stream.state()) +
         (order == Order::kReplacement ? kEpochsDrawn : kEpochsReshuffled);
}

std::string OptimizerSource(const Setup& setup) {
  const auto call = [](const char* name, std::string_view more) {
    return fmt::format("{}(network.parameters(), lr=LEARNING_RATE{})", name, more);
  };
  switch (setup.optimizer) {
    case Optimizer::kSgd:
      return call("SGD", "");
    case Optimizer::kMomentum:
      return call("SGD", ", momentum=" + FormatNumber(setup.momentum));
    case Optimizer::kAdagrad:
      return call("Adagrad", fmt::format(", initial_accumulator_value={}", kAdagradStart));
    case Optimizer::kAdam:
      break;
  }
  return call("Adam", "");
}

std::string UpdateSource(const Rates& rates, Optimizer optimizer) {
  if (rates.kills) {
    return fmt::format(kKillingUpdate, optimizer == Optimizer::kSgd
                                           ? " - LEARNING_RATE * weights.grad"
                                           : ".clone()");
  }
  const std::string penalty = std::string(rates.l1 != 0 ? " + L1 * weights.data.sign()" : "") +
                              (rates.l2 != 0 ? " + L2 * weights.data" : "");
  return fmt::format(kPlainUpdate,
                     penalty.empty() ? "weights.grad" : "(weights.grad" + penalty + ")");
}

std::string PenaltyRates(const Rates& rates) {
  return (rates.l1 != 0 ? fmt::format("L1 = {}\n", rates.l1) : "") +
         (rates.l2 != 0 ? fmt::format("L2 = {}\n", rates.l2) : "");
}

}  // namespace
}  // namespace pytorch

std::string WritePyTorchScript(const Experiment& experiment) {
  using namespace pytorch;
  using fmt::arg;
  const Setup& setup = experiment.setup();
  const Network& network = experiment.network();
  if (network.inputs() == 0) throw InputError("The network has no inputs. Turn one on.");
  const Sample sample = experiment.source().Draw(setup.seed);
  const Entrant entrant = experiment.Enter(setup.seed, sample);
  const bool running = !sample.examples.scaling.running_from.empty();
  const int64_t updates = experiment.recipe().schedule.NeverUpdates() ? 0 : experiment.steps();
  return fmt::format(
      kScript, arg("link", Dump(WriteLink(setup))), arg("updates", updates),
      arg("batch_size", setup.batch_size), arg("rate", FormatNumber(setup.learning_rate)),
      arg("penalty_rates", PenaltyRates(entrant.rates)), arg("network", NetworkClass(network)),
      arg("loss", LossSource(network.head)), arg("loader", Loader(experiment, sample)),
      arg("order", OrderSource(setup.order, entrant.order)),
      arg("update", UpdateSource(entrant.rates, setup.optimizer)),
      arg("optimizer", OptimizerSource(setup)), arg("move_centres", running ? kMoveCentres : ""),
      arg("centred", running ? " - centres" : ""),
      arg("start", StartingValues(network, entrant.start)),
      arg("data", DataRows(experiment, sample)));
}

}  // namespace nnlab
