#include "nnlab/setup/settings.h"

#include "nnlab/setup/error.h"
#include "nnlab/setup/setting_rows.h"

namespace nnlab {

const std::vector<Setting>& SettingsOf(Preset preset) {
  static const std::array kTables = {SettingRows(Preset::kPlayground),
                                     SettingRows(Preset::kSoftmax), SettingRows(Preset::kTable),
                                     SettingRows(Preset::kSingle)};
  // The presets for strings differ only in their defaults.
  return kTables[static_cast<size_t>(LearnsStrings(preset) ? Preset::kSingle : preset)];
}

const Setting* FindSetting(Preset preset, std::string_view key) {
  for (const Setting& setting : SettingsOf(preset)) {
    if (setting.key == key) return &setting;
  }
  return nullptr;
}

const Setting& SettingFor(Preset preset, std::string_view key) {
  if (const Setting* setting = FindSetting(preset, key)) return *setting;
  Texts keys;
  for (const Setting& setting : SettingsOf(preset)) keys.push_back(setting.key);
  const std::optional<std::string> meant = Closest(key, keys);
  throw InputError("There is no setting {} here. {}", Quote(key),
                   meant ? fmt::format("Did you mean {}?", *meant)
                         : fmt::format("The settings are {}.", ListInWords(keys, "and")));
}

std::string Get(const Setup& setup, std::string_view key) {
  return SettingFor(setup.preset, key).field.write(setup);
}

void Set(Setup& setup, std::string_view key, std::string_view value) {
  const Field& field = SettingFor(setup.preset, key).field;
  if (!field.read(setup, value)) {
    throw InputError("{} cannot be {}. It takes {}.", key, Quote(value), field.allowed);
  }
}

const Texts& HideableControls() {
  static const Texts kControls = [] {
    Texts controls = {
        "playButton",     "stepButton",         "resetButton",     "learningRate", "activation",
        "regularization", "regularizationRate", "problem",         "dataset",      "percTrainData",
        "noise",          "batchSize",          "numHiddenLayers", "showTestData", "discretize"};
    controls.insert(controls.end(), kFeatureKeys.begin(), kFeatureKeys.end());
    return controls;
  }();
  return kControls;
}

Setup With(Setup setup, const Edits& edits) {
  for (const Edit& edit : edits) Set(setup, edit.key, edit.value);
  return setup;
}

Edits Differences(const Setup& from, const Setup& to) {
  const auto effective = [](const Setting& setting, const Setup& setup) {
    const bool removed =
        setting.field.kind == Field::Kind::kFlag && setup.hidden_controls.contains(setting.key);
    return removed ? "false" : setting.field.write(setup);
  };
  Edits edits;
  for (const Setting& setting : SettingsOf(to.preset)) {
    if (setting.role == Setting::Role::kDisplay || !setting.applies(to)) continue;
    std::string value = effective(setting, to);
    if (value != effective(setting, from)) edits.push_back({setting.key, std::move(value)});
  }
  return edits;
}

}  // namespace nnlab
