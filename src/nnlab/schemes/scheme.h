// Schemes as people write and store them. A scheme turns random letters into one of its strings.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace nnlab {

struct Scheme {
  std::string name;
  std::vector<std::string> transforms;  // Scripts, which run in this order.
  bool operator==(const Scheme&) const = default;
};

using Schemes = std::vector<Scheme>;

// A to D of the Human Intuition Challenge.
Schemes BuiltInSchemes();

// The built-in schemes that a list such as "A,B" names, if it names nothing else.
std::optional<Schemes> SchemesNamed(std::string_view names);

// Reads a JSON array of {name, transforms: [{script}]}, or a JSON string that holds one, as the
// Human Intuition Challenge writes it. Throws an InputError. The scripts are not checked.
Schemes ReadSchemeFile(std::string_view bytes);
std::string WriteSchemeFile(std::span<const Scheme> schemes, int indent = 2);

// Schemes as the value of a setting: the names of built-in ones, or else a scheme file on one line.
Schemes SchemesOfText(std::string_view text);
std::string TextOfSchemes(const Schemes& schemes);

}  // namespace nnlab
