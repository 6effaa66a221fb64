#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace nnlab {

// Keys keep their order. A number that is not finite is written as null.
using Json = nlohmann::ordered_json;

// Bytes that are not UTF-8 become the replacement character.
std::string Dump(const Json& json, int indent = -1);

// Call it before parsing text from outside, whose tree could take a hundred times its bytes or
// overflow the stack. Throws an InputError, in which `what` names the text: "the challenge".
void CheckJsonLimits(std::string_view text, std::string_view what, size_t most_values);

// Checks the limits and parses. The InputError says where the text stops being JSON, and why. The
// result is not the ordered kind, which scans its keys to find one.
nlohmann::json ParseJson(std::string_view text, std::string_view what, size_t most_values);

}  // namespace nnlab
