// The presets for letter strings, and their rows in the table of settings.
#pragma once

#include <vector>

#include "nnlab/setup/settings.h"

namespace nnlab {

Setup StringDefaults(Preset preset);

void AddStringRows(std::vector<Setting>& rows);
void AddTrackRows(std::vector<Setting>& rows);

}  // namespace nnlab
