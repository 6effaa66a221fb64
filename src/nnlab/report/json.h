#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace nnlab {

// Keys keep their order. A number that is not finite is written as null.
using Json = nlohmann::ordered_json;

// Bytes that are not UTF-8 become the replacement character.
inline std::string Dump(const Json& json, int indent = -1) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

}  // namespace nnlab
