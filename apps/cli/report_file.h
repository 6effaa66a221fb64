// --report FILE.html: one self-contained file, drawn by the page's own views.
#pragma once

#include <optional>
#include <string>

#include "cli/command.h"
#include "nnlab/setup/json.h"

namespace nnlab::cli {

struct ReportFile {
  std::optional<std::string> path;

  void Declare(CLI::App& command);

  // Throws an InputError if the report could not be written. Call it ahead of long work.
  void Check() const;

  // `kind` names the view: training, sweep, diagnosis or repair.
  void Write(std::string_view kind, const Json& result) const;
};

}  // namespace nnlab::cli
