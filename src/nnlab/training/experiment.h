// A setup made ready to run: its data source, its network, and what the engine needs of it.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "nnlab/data/attachments.h"
#include "nnlab/data/source.h"
#include "nnlab/engine/trainer.h"
#include "nnlab/network/wiring.h"
#include "nnlab/setup/setup.h"

namespace nnlab {

class Experiment {
 public:
  // Throws an InputError if the settings do not fit together, or pass a limit.
  explicit Experiment(Setup setup, Attachments attachments = {});

  // Another setup, on the same files as this one.
  std::shared_ptr<const Experiment> Variant(Setup setup) const;

  const Setup& setup() const { return setup_; }
  const Attachments& attachments() const { return attachments_; }
  const Source& source() const { return *source_; }
  const DataShape& data() const { return source_->shape(); }
  const Wiring& wiring() const { return wiring_; }
  const Network& network() const { return wiring_.network; }
  const Recipe& recipe() const { return recipe_; }
  const std::vector<std::string>& warnings() const { return warnings_; }

  bool classifies() const { return !data().classes.empty(); }
  int64_t steps() const { return recipe_.schedule.StepsIn(setup_.duration); }
  double EpochAt(int64_t step) const;

  Entrant Enter(const std::string& seed) const { return Enter(seed, source_->Draw(seed)); }
  Entrant Enter(const std::string& seed, Sample sample) const;

 private:
  Setup setup_;
  Attachments attachments_;
  std::unique_ptr<Source> source_;
  Wiring wiring_;
  Recipe recipe_;
  std::vector<std::string> warnings_;
};

using ExperimentPtr = std::shared_ptr<const Experiment>;

Rates RatesOf(const Setup& setup);

}  // namespace nnlab
