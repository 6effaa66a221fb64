// The settings and defaults that only the preset for tables has.
#pragma once

#include <string_view>
#include <vector>

#include "nnlab/setup/settings.h"

namespace nnlab {

Setup TableDefaults();
void AddTableRows(std::vector<Setting>& rows);

// Whether a key's value is a name from the user's file.
bool HoldsTableText(std::string_view key);

// A name as such a value holds it.
std::string EscapeName(std::string_view name);

}  // namespace nnlab
