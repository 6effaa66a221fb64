// The settings and defaults that only the preset for tables has.
#pragma once

#include <string_view>
#include <vector>

#include "nnlab/setup/settings.h"

namespace nnlab {

// For a table of some size. Links are read and written against those for a small one.
Setup TableDefaults(size_t rows = 0);

void AddTableRows(std::vector<Setting>& rows);

// Whether a key's value is a name from the user's file.
bool HoldsTableText(std::string_view key);

// A name as such a value holds it.
std::string EscapeName(std::string_view name);

}  // namespace nnlab
