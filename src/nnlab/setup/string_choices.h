// The settings that only the networks for letter strings have.
#pragma once

#include <array>
#include <string>
#include <vector>

namespace nnlab {

constexpr int kUsualStringLength = 7;
constexpr size_t kLetters = 26;

// The groups of inputs that can be made from a string, in the order that the network takes them.
enum class Encoding {
  kPositionLetter,
  kLetterCounts,
  kAdjacentPairs,
  kSpacedPairs,
  kSameLetterPairs
};
inline constexpr std::array kEncodings = {Encoding::kPositionLetter, Encoding::kLetterCounts,
                                          Encoding::kAdjacentPairs, Encoding::kSpacedPairs,
                                          Encoding::kSameLetterPairs};
inline constexpr std::array kEncodingKeys = {"positionLetter", "letterCounts", "adjacentPairs",
                                             "spacedPairs", "sameLetterPairs"};

// How far apart the two letters of a pair stand.
constexpr size_t PairDistance(Encoding pairs) { return pairs == Encoding::kSpacedPairs ? 2 : 1; }

enum class Centring { kNone, kFixed, kRunning };

struct StringChoices {
  std::string schemes = "A,B";  // As TextOfSchemes writes them, so a link holds its own rules.
  int length = kUsualStringLength;
  int train_count = 43;
  int test_count = 1000;
  std::array<bool, kEncodings.size()> encodings = {true};
  Centring centring = Centring::kNone;
  bool group_gains = false;  // See network/grouping.h.

  bool operator==(const StringChoices&) const = default;
};

// The inputs of one encoding.
struct InputGroup {
  Encoding encoding;
  size_t first = 0;
  size_t count = 0;
  float mean = 0;  // Of each input, over random letters.

  size_t end() const { return first + count; }
};

std::vector<InputGroup> InputGroups(const StringChoices& choices);

}  // namespace nnlab
