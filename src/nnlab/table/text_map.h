// A hash table with texts as keys, in which a cell can be looked up without copying it.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

namespace nnlab {

struct TextHash : std::hash<std::string_view> {
  using is_transparent = void;  // NOLINT(readability-identifier-naming): the library's name.
};

// Its order differs between standard libraries, so no result may depend on it.
template <class Value>
using TextMap = std::unordered_map<std::string, Value, TextHash, std::equal_to<>>;

}  // namespace nnlab
