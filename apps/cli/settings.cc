#include "nnlab/setup/settings.h"

#include <fmt/format.h>

#include "cli/commands.h"
#include "cli/terminal.h"
#include "nnlab/setup/link.h"
#include "nnlab/setup/setting_rows.h"

namespace nnlab::cli {
namespace {

std::string DefaultOf(const Setting& setting, Preset preset) {
  const std::string value = setting.field.write(DefaultsOf(preset));
  return value.empty() ? "none" : value;
}

// One table for all presets. A key has a row for each meaning that it has.
void PrintMarkdown() {
  struct Row {
    const Setting* setting;
    Texts presets;
    Texts defaults;
  };
  std::vector<Row> rows;
  for (size_t index = 0; index < PresetNames().size(); ++index) {
    const auto preset = static_cast<Preset>(index);
    for (const Setting& setting : SettingsOf(preset)) {
      auto row = std::find_if(rows.begin(), rows.end(), [&](const Row& known) {
        return known.setting->key == setting.key && known.setting->help == setting.help;
      });
      if (row == rows.end()) row = rows.insert(row, {&setting});
      row->presets.push_back(PresetNames()[index]);
      const std::string value = "`" + DefaultOf(setting, preset) + "`";
      if (row->defaults.empty()) row->defaults.push_back(value);
      if (value != row->defaults.front())
        row->defaults.push_back(PresetNames()[index] + ": " + value);
    }
  }
  fmt::print("| Key | Presets | Takes | Default | Meaning |\n|---|---|---|---|---|\n");
  for (const Row& row : rows) {
    std::string help = row.setting->help;
    ReplaceAll(help, "|", "\\|");
    fmt::print("| `{}` | {} | {} | {} | {} |\n", row.setting->key,
               row.presets.size() == PresetNames().size() ? "all" : Join(row.presets, ", "),
               row.setting->field.allowed, Join(row.defaults, "; "), help);
  }
}

struct SettingsCommand {
  std::string preset_name = PresetNames().front();
  bool markdown = false;

  void Declare(CLI::App& command) {
    command.add_option("PRESET", preset_name, ListInWords(PresetNames(), "or"))->type_name("");
    command.add_flag("--markdown", markdown, "Print the table of docs/settings.md");
  }

  Exit Run() const {
    if (markdown) {
      PrintMarkdown();
      return Exit::kDone;
    }
    const Preset preset = ReadLink("", {{"preset", preset_name}}).setup.preset;
    for (const Setting& setting : SettingsOf(preset)) {
      fmt::print("{} (default: {})\n", setting.key, DefaultOf(setting, preset));
      PrintParagraph(fmt::format("{} It takes {}.", setting.help, setting.field.allowed), 4);
    }
    return Exit::kDone;
  }
};

}  // namespace

void AddSettings(CLI::App& app) {
  AddCommand<SettingsCommand>(app, "settings", "List the settings that links and --set take");
}

}  // namespace nnlab::cli
