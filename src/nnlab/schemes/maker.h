// Seeded strings from schemes.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "nnlab/schemes/scheme.h"
#include "nnlab/schemes/script.h"
#include "nnlab/setup/string_choices.h"

namespace nnlab {

struct LabelledString {
  std::string text;
  size_t scheme = 0;  // Its place in the list of schemes.
  bool operator==(const LabelledString&) const = default;
};

// It can be used from several threads at once.
class StringMaker {
 public:
  // Throws an InputError unless the names are distinct and every script is well formed.
  explicit StringMaker(const Schemes& schemes, int length = kUsualStringLength);

  const std::vector<std::string>& names() const { return names_; }
  size_t length() const { return length_; }

  // Strings `first` to `first + count` of the endless sequence that a stream stands for. Each has a
  // scheme drawn uniformly, and does not depend on those before it. Letters that the scheme leaves
  // unchanged are drawn again. Throws an InputError if a script fails, or changes nothing in
  // limits::kRedraws draws.
  std::vector<LabelledString> Draw(const Stream& stream, size_t count, size_t first = 0) const;

 private:
  std::string Make(size_t scheme, script::Interpreter& interpreter, Stream& random) const;

  std::vector<std::string> names_;
  std::vector<std::vector<Script>> scripts_;
  size_t length_;
};

// What a scheme does, for its editor.
struct SchemePreview {
  struct Pair {
    std::string before;
    std::string after;
  };
  std::vector<std::optional<ScriptError>> errors;  // One for each transform.
  std::vector<Pair> pairs;                         // None if there is an error.
  double changed = 0;                              // The share of draws, over more than the pairs.
};

SchemePreview PreviewScheme(const Scheme& scheme, int length, std::string_view seed, size_t pairs);

}  // namespace nnlab
