// How `sweep` and `merge` put out a sweep.
#pragma once

#include <optional>
#include <string>

#include "cli/report_file.h"
#include "nnlab/setup/json.h"

namespace nnlab::cli {

constexpr size_t kMostPartBytes = 500'000'000;

struct SweepOutput {
  std::optional<std::string> csv_path;
  ReportFile report;

  void Declare(CLI::App& command);
  void CheckPaths() const;
  void Write(const Json& sweep, bool json) const;
};

}  // namespace nnlab::cli
