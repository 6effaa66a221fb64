// Everything that a script can call. One table serves the binder, the errors and the editor's help.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace nnlab::script {

enum class Type : uint8_t {
  kUnset,  // A `let` or `const` whose declaration has not run.
  kUndefined,
  kBoolean,
  kNumber,
  kText,
  kFunction,
  kCursor,
  kMath,
  kStringClass,
};

// In the order of Methods().
enum class Method : uint8_t {
  kFirst,
  kLast,
  kNext,
  kBack,
  kMoveTo,
  kGet,
  kGetCharAt,
  kGetText,
  kHasChar,
  kIndexOfChar,
  kSet,
  kGetRandomVowel,
  kGetRandomCon,
  kForEach,
  kForEachVowel,
  kForEachCon,
  kCharAt,
  kCharCodeAt,
  kIndexOf,
  kIncludes,
  kSlice,
  kFloor,
  kRandom,
  kAbs,
  kMin,
  kMax,
  kFromCharCode,
};

constexpr size_t kMostArguments = 2;

struct MethodInfo {  // NOLINT(clang-analyzer-optin.performance.Padding): in the order of reading.
  Type owner;
  std::string_view name;
  std::array<Type, kMostArguments> parameters;  // kUnset past the last.
  std::string_view example;
  std::string_view help;
  size_t optional = 0;  // How many of the last arguments may be left out.
};

std::span<const MethodInfo> Methods();

// With its article: "a number".
std::string_view NameOf(Type type);

}  // namespace nnlab::script
