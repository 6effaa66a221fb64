#include "cli/scheme_options.h"

#include <filesystem>

#include "cli/files.h"
#include "nnlab/setup/text.h"

namespace nnlab::cli {

Schemes OpenSchemes(const std::string& given) {
  if (std::optional<Schemes> named = SchemesNamed(given)) return std::move(*named);
  if (std::error_code unused; given != "-" && !std::filesystem::exists(given, unused)) {
    throw InputError("{} is neither a file nor a list of the built-in schemes A, B, C and D.",
                     Quote(given));
  }
  return ReadSchemeFile(ReadFile(given, limits::kSchemeFileBytes));
}

void SchemeOptions::Declare(CLI::App& command) {
  command.add_option("--schemes", schemes, "Built-in schemes, from A to D, or a scheme file")
      ->type_name("NAMES|FILE")
      ->capture_default_str();
  command.add_option("--length", length, "Letters in a string")
      ->check(CLI::Range(1, limits::kStringLength).description(""))
      ->type_name("N")
      ->capture_default_str();
}

}  // namespace nnlab::cli
