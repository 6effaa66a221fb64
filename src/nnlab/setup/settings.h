// The one table of settings. Links, --set, the page's controls, sweep axes, repair moves and the
// reference in the docs all read it. A new setting is a row in setting_rows.cc plus its effect.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "nnlab/setup/field.h"
#include "nnlab/setup/setup.h"

namespace nnlab {

struct Setting {
  enum class Role {
    kTask,    // What is to be learned, and for how long. Changing it never counts as a fix.
    kMethod,  // How it is learned.
    kDisplay  // No effect on training.
  };

  std::string key;
  std::string label;
  Role role = Role::kMethod;
  Field field;
  Texts menu;               // The values offered. When empty, the field's choices.
  Texts playground_menu;    // What the Playground's own controls offer, where that is less.
  bool playground = false;  // Whether the Playground knows the key.
  // Whether the setting has any effect in a setup.
  bool (*applies)(const Setup&) = [](const Setup&) { return true; };
  std::string help;

  const Texts& Menu() const { return menu.empty() ? field.choices : menu; }
  const Texts& PlaygroundMenu() const { return playground_menu.empty() ? Menu() : playground_menu; }
};

// In the order that links are written.
const std::vector<Setting>& SettingsOf(Preset preset);

const Setting* FindSetting(Preset preset, std::string_view key);

// These throw an InputError for an unknown key, or a value that is not allowed.
const Setting& SettingFor(Preset preset, std::string_view key);
std::string Get(const Setup& setup, std::string_view key);
void Set(Setup& setup, std::string_view key, std::string_view value);

// The names that can stand before _hide in a link.
const Texts& HideableControls();

struct Edit {
  std::string key;
  std::string value;
  bool operator==(const Edit&) const = default;
};
using Edits = std::vector<Edit>;

Setup With(Setup setup, const Edits& edits);

// The edits that make `from` train as `to` does. Both must have the same preset.
Edits Differences(const Setup& from, const Setup& to);

}  // namespace nnlab
