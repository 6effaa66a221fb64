#pragma once

#include <vector>

#include "nnlab/setup/settings.h"

namespace nnlab {

// Builds a preset's table. Use SettingsOf, which keeps it.
std::vector<Setting> SettingRows(Preset preset);

// The values of the key `preset`, in the order of the enumeration.
const Texts& PresetNames();
inline const std::string& PresetName(Preset preset) {
  return PresetNames()[static_cast<size_t>(preset)];
}

}  // namespace nnlab
