#include "nnlab/engine/updater.h"

#include <algorithm>
#include <cmath>

namespace nnlab {
namespace {

// By squaring, which rounds alike everywhere.
double Power(double base, int64_t exponent) {
  double power = 1;
  for (; exponent > 0; exponent /= 2, base *= base) {
    if (exponent % 2 == 1) power *= base;
  }
  return power;
}

float* Offset(float* array, size_t floats) { return array == nullptr ? nullptr : array + floats; }

}  // namespace

Updater::Updater(const Workspace& space, Optimizer optimizer)
    : space_(space), optimizer_(optimizer) {
  const size_t floats = space.planes * space.plane_floats();
  const bool keeps_first = optimizer == Optimizer::kMomentum || optimizer == Optimizer::kAdam;
  const bool keeps_second = optimizer == Optimizer::kAdagrad || optimizer == Optimizer::kAdam;
  state_ = {Buffer(floats), Buffer(floats), Buffer(keeps_first ? floats : 0),
            Buffer(keeps_second ? floats : 0)};
  if (optimizer == Optimizer::kAdagrad) {
    std::fill_n(state_.second_moments.data(), floats, kAdagradStart);
  }
  gradients_ = Buffer(floats);
  rate_ = momentum_ = l1_ = l2_ = kills_ = zeros_ = checks_ =
      Buffer(space.planes * space.kernels.lanes);
  for (size_t kind = 0; kind < updates_.size(); ++kind) {
    updates_[kind] = Plan(static_cast<UpdateKind>(kind), {});
  }
  // The sum of 0 * parameter, which is NaN if any parameter is not finite.
  check_.AddProduct(space.kernels, Layout::kAcrossRuns,
                    {.result = {.data = checks_.data(), .plane = space.kernels.lanes},
                     .start = space.Zeros(),
                     .left = space.Zeros(),
                     .right = {.data = state_.parameters.data(),
                               .row = space.kernels.lanes,
                               .plane = space.plane_floats()},
                     .rows = 1,
                     .columns = 1,
                     .depth = space.plane_floats() / space.kernels.lanes,
                     .planes = space.planes});
}

// Biases carry no penalty and cannot be cut, so they take the plain kernel unless it is recorded.
Steps Updater::Plan(UpdateKind kind, UpdateTerms terms) const {
  Steps steps;
  const auto add = [&](UpdateKind part_kind, size_t plane, size_t begin, size_t end,
                       bool penalized) {
    const size_t first = plane * space_.plane_floats() + begin;
    const auto own = [&](const Buffer& rates) { return &rates[plane * space_.kernels.lanes]; };
    const auto penalty = [&](const Buffer& rates) { return own(penalized ? rates : zeros_); };
    steps.Add(
        space_.kernels.update[static_cast<size_t>(optimizer_)][static_cast<size_t>(part_kind)],
        {.parameters = &state_.parameters[first],
         .gradients = &gradients_[first],
         .live = &state_.live[first],
         .first_moments = Offset(state_.first_moments.data(), first),
         .second_moments = Offset(state_.second_moments.data(), first),
         .count = end - begin,
         .rates = {own(rate_), own(momentum_), penalty(l1_), penalty(l2_), penalty(kills_)},
         .adam = &adam_,
         .terms = {Offset(terms.data_gradient, first), Offset(terms.penalty_gradient, first),
                   Offset(terms.direction, first)}});
  };
  const size_t penalized = kind == UpdateKind::kPlain ? 0 : space_.weight_floats();
  const UpdateKind other_kind = terms.direction == nullptr ? UpdateKind::kPlain : kind;
  for (size_t plane = 0; plane < space_.planes; ++plane) {
    if (penalized > 0) add(kind, plane, 0, penalized, true);
    add(other_kind, plane, penalized, space_.plane_floats(), false);
  }
  return steps;
}

std::vector<float> Updater::Gather(const Buffer& array, size_t run) const {
  std::vector<float> values(space_.network.parameter_count);
  for (size_t parameter = 0; parameter < values.size(); ++parameter) {
    values[parameter] = array[space_.SlotOf(parameter, run)] + 0.0F;  // -0 counts as 0.
  }
  return values;
}

Parameters Updater::Read(size_t run) const {
  const std::vector<float> live = Gather(state_.live, run);
  return {Gather(state_.parameters, run),
          {live.begin(), live.begin() + static_cast<ptrdiff_t>(space_.network.weight_count)}};
}

void Updater::Write(size_t run, const Parameters& parameters) {
  for (size_t parameter = 0; parameter < parameters.values.size(); ++parameter) {
    const bool live = parameter >= parameters.live.size() || parameters.live[parameter] != 0;
    state_.parameters[space_.SlotOf(parameter, run)] = parameters.values[parameter];
    state_.live[space_.SlotOf(parameter, run)] = live ? 1 : 0;
    if (!live) kind_ = std::max(kind_, UpdateKind::kDecay);
  }
}

void Updater::SetRates(size_t run, const Rates& rates) {
  const size_t end = space_.layout == Layout::kWithinRun ? space_.kernels.lanes : run + 1;
  for (size_t lane = run; lane < end; ++lane) {
    rate_[lane] = rates.rate;
    momentum_[lane] = rates.momentum;
    l1_[lane] = rates.l1;
    l2_[lane] = rates.l2;
    kills_[lane] = rates.kills ? 1 : 0;
  }
  if (rates.l2 != 0) kind_ = std::max(kind_, UpdateKind::kDecay);
  if (rates.l1 != 0 || rates.kills) kind_ = UpdateKind::kGeneral;
}

// Assigning a buffer of the same size keeps its address, to which the planned steps point.
void Updater::Restore(const State& state) { state_ = state; }

void Updater::CorrectAdam(int64_t step) {
  if (optimizer_ != Optimizer::kAdam) return;
  // Past these many steps the powers no longer show beside 1.
  const double first = 1 - Power(kAdamFirstDecay, std::min<int64_t>(step + 1, 1000));
  const double second = std::sqrt(1 - Power(kAdamSecondDecay, std::min<int64_t>(step + 1, 60'000)));
  adam_.correction = static_cast<float>(second / first);
  adam_.epsilon = static_cast<float>(kAdamEpsilon * second);
}

void Updater::Apply(int64_t step) {
  CorrectAdam(step);
  updates_[static_cast<size_t>(kind_)].Run();
}

UpdateRecord Updater::ApplyAndRecord(int64_t step, size_t run) {
  const Buffer data = space_.NewParameterArray();
  const Buffer penalty = space_.NewParameterArray();
  const Buffer direction = space_.NewParameterArray();
  CorrectAdam(step);
  Plan(UpdateKind::kGeneral, {data.data(), penalty.data(), direction.data()}).Run();
  return {Gather(data, run), Gather(penalty, run), Gather(direction, run)};
}

std::span<const float> Updater::CheckFinite() {
  check_.Run();
  if (space_.layout == Layout::kWithinRun) {
    for (size_t lane = 1; lane < space_.kernels.lanes; ++lane) checks_[0] += checks_[lane];
  }
  return {checks_.data(), space_.planes * space_.lanes};
}

}  // namespace nnlab
