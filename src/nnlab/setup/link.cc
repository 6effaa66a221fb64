#include "nnlab/setup/link.h"

#include "nnlab/setup/error.h"
#include "nnlab/setup/pasted.h"
#include "nnlab/setup/setting_rows.h"

namespace nnlab {
namespace {

constexpr std::string_view kHideSuffix = "_hide";

using Values = decltype(PastedLink::values);

bool Contains(const Texts& texts, std::string_view text) {
  return std::find(texts.begin(), texts.end(), text) != texts.end();
}

std::optional<std::string> Take(Values& values, std::string_view key) {
  const auto found = values.find(key);
  if (found == values.end()) return std::nullopt;
  return std::move(values.extract(found).mapped());
}

void CheckVersion(Values& values) {
  const std::optional<std::string> version = Take(values, kVersionKey);
  if (version && !Range{1, kLinkVersion, true}.Read(*version)) {
    throw InputError(
        "The link has format {} (its key nnlab), and this nnlab reads up to format {}. Update "
        "nnlab.",
        Quote(*version), kLinkVersion);
  }
}

// Forks of the Playground use some of our keys with another meaning. Each has keys of its own, by
// which its links are known.
void TranslateForks(Values& values, const Edits& edits, Reading& reading) {
  if (std::optional<std::string> rate = Take(values, "trueLearningRate")) {
    values["learningRate"] = *rate;
    reading.warnings.emplace_back("This is a TFMeter link, so trueLearningRate is the rate.");
    const std::optional<std::string> noise = Take(values, "noise");
    const auto sets_noise = [](const Edit& edit) { return edit.key == "noise"; };
    if (noise && std::none_of(edits.begin(), edits.end(), sets_noise)) {
      reading.errors.push_back(fmt::format(
          "noise is {} decibels in this TFMeter link, and nnlab's noise is in per cent. Set noise "
          "to a number from 0 to 80.",
          Quote(*noise)));
    }
  }
  if (values.contains("layerwiseGradientNormalization") ||
      values.contains("learningRateAutotuning")) {
    Take(values, "momentum");
    reading.warnings.emplace_back(
        "This is a Deeper Playground link. Its momentum and its log loss are not nnlab's and are "
        "left out, so the losses will differ from that page's.");
  }
}

void BoundNoise(Values& values, Reading& reading) {
  const auto noise = values.find("noise");
  const double percent = noise == values.end() ? 0 : ParseNumber(noise->second).value_or(0);
  if (percent >= 0 && percent <= 80) return;
  noise->second = percent < 0 ? "0" : "50";
  reading.warnings.push_back(
      fmt::format("noise={} is outside 0 to 80. As on the Playground, it is {}.",
                  FormatNumber(percent), noise->second));
}

Preset TakePreset(Values& values, Reading& reading) {
  const std::string name = Take(values, "preset").value_or("");
  const std::optional<size_t> index = name.empty() ? 0 : ReadChoice(name, PresetNames());
  if (!index) {
    reading.errors.push_back(fmt::format("preset cannot be {}. It takes {}.", Quote(name),
                                         ListInWords(PresetNames(), "or")));
  }
  return static_cast<Preset>(index.value_or(0));
}

void Apply(const Setting& setting, const std::string& value, Reading& reading) {
  try {
    Set(reading.setup, setting.key, value);
  } catch (const InputError& error) {
    reading.errors.emplace_back(error.what());
    const Field& field = setting.field;
    const std::optional<std::string> nearest = field.nearest ? field.nearest(value) : std::nullopt;
    if (nearest) field.read(reading.setup, *nearest);
  }
}

// Returns whether the key was one that hides a control.
bool ApplyHiding(std::string_view key, std::string_view value, Reading& reading) {
  if (!key.ends_with(kHideSuffix)) return false;
  const std::string control(key.substr(0, key.size() - kHideSuffix.size()));
  if (!Contains(HideableControls(), control)) return false;
  reading.setup.hidden_controls.erase(control);
  if (Lower(value) == "true") {
    reading.setup.hidden_controls.insert(control);
  } else if (!value.empty() && ReadFlag(value) != false) {
    reading.warnings.push_back(
        fmt::format("{} is {}, which hides nothing: only true does.", key, Quote(value)));
  }
  return true;
}

void ApplyValues(Values& values, Reading& reading) {
  for (const Setting& setting : SettingsOf(reading.setup.preset)) {
    const std::optional<std::string> value = Take(values, setting.key);
    if (value && (!value->empty() || setting.key == "networkShape"))
      Apply(setting, *value, reading);
  }
  // The Playground writes these keys, and they do nothing there either.
  for (const char* idle : {"cosX", "cosY", "collectStats", "tutorial"}) Take(values, idle);
  Texts unknown;
  for (const auto& [key, value] : values) {
    if (!ApplyHiding(key, value, reading)) unknown.push_back(Quote(key));
  }
  if (!unknown.empty()) {
    reading.warnings.push_back(
        fmt::format("Ignored keys that nnlab does not use here: {}.", Join(unknown, ", ")));
  }
}

void ApplyEdits(const Edits& edits, Reading& reading) {
  for (const Edit& edit : edits) {
    if (edit.key == "preset" || ApplyHiding(edit.key, edit.value, reading)) continue;
    Apply(SettingFor(reading.setup.preset, edit.key), edit.value, reading);
  }
  for (const Edit& edit : edits) {
    const Setting* setting = FindSetting(reading.setup.preset, edit.key);
    if (setting == nullptr) continue;
    if (!setting->applies(reading.setup)) {
      reading.warnings.push_back(fmt::format("{} has no effect in this setup.", edit.key));
    } else if (Contains(Texts(kFeatureKeys.begin(), kFeatureKeys.end()), edit.key) &&
               reading.setup.hidden_controls.contains(edit.key)) {
      reading.warnings.push_back(
          fmt::format("{0} has no effect while {0}_hide is true.", edit.key));
    }
  }
}

// The Playground's own training keys are always written, so that a reader sees the whole setup.
// Any other is written where it differs from the preset's default.
std::string WriteKeys(const Setup& setup, bool playground_only) {
  const Setup defaults = DefaultsOf(setup.preset);
  Texts pieces;
  if (setup.preset != Preset::kPlayground) {
    pieces.push_back("preset=" + PresetName(setup.preset));
  }
  for (const Setting& setting : SettingsOf(setup.preset)) {
    if (playground_only && !setting.playground) continue;
    const std::string value = setting.field.write(setup);
    const bool usual = value == setting.field.write(defaults);
    const bool main = setting.playground && setting.role != Setting::Role::kDisplay &&
                      setting.applies(setup) && value != "false";
    if (main || (!usual && !value.empty())) pieces.push_back(setting.key + "=" + value);
  }
  for (const std::string& control : setup.hidden_controls) {
    pieces.push_back(fmt::format("{}{}=true", control, kHideSuffix));
  }
  return "#" + Join(pieces, "&");
}

}  // namespace

Reading ReadLinkLeniently(std::string_view link, const Edits& edits) {
  PastedLink pasted = TakeApart(link);
  Values& values = pasted.values;
  Reading reading = {.warnings = std::move(pasted.warnings)};
  CheckVersion(values);
  TranslateForks(values, edits, reading);
  for (const Edit& edit : edits) {
    // An edit can rescue a link from a value that would be an error.
    values.erase(edit.key);
    if (edit.key == "preset") values[edit.key] = edit.value;
  }
  BoundNoise(values, reading);
  reading.setup = DefaultsOf(TakePreset(values, reading));
  const bool seeded =
      (values.contains("seed") && !values["seed"].empty()) ||
      std::any_of(edits.begin(), edits.end(), [](const Edit& edit) { return edit.key == "seed"; });
  if (!seeded && link.find("://") != std::string_view::npos) {
    reading.warnings.push_back(
        fmt::format("The link has no seed, so it gets seed {}.", reading.setup.seed));
  }
  ApplyValues(values, reading);
  ApplyEdits(edits, reading);
  return reading;
}

Reading ReadLink(std::string_view link, const Edits& edits) {
  Reading reading = ReadLinkLeniently(link, edits);
  if (!reading.errors.empty()) throw InputError("{}", Join(reading.errors, "\n"));
  return reading;
}

// The version stands last, so that punctuation after a pasted link cannot be taken for the seed's.
std::string WriteLink(const Setup& setup) {
  return fmt::format("{}&{}={}", WriteKeys(setup, false), kVersionKey, kLinkVersion);
}

std::optional<std::string> PlaygroundAddress(const Setup& setup) {
  if (setup.preset != Preset::kPlayground) return std::nullopt;
  for (const Edit& edit : Differences(DefaultsOf(setup.preset), setup)) {
    const Setting& setting = SettingFor(setup.preset, edit.key);
    if (edit.key == "epochs" || edit.key == "updates") continue;  // There, one presses pause.
    const bool unknown_word =
        !setting.field.choices.empty() && !Contains(setting.PlaygroundMenu(), edit.value);
    if (!setting.playground || unknown_word) return std::nullopt;
  }
  return "https://playground.tensorflow.org/" + WriteKeys(setup, true) + "&collectStats=false";
}

}  // namespace nnlab
