#include "nnlab/setup/string_choices.h"

#include <algorithm>

namespace nnlab {
namespace {

InputGroup GroupOf(Encoding encoding, size_t first, size_t length) {
  constexpr float kChance = 1.0F / kLetters;
  const auto letters = static_cast<float>(length);
  switch (encoding) {
    case Encoding::kPositionLetter:
      return {encoding, first, length * kLetters, kChance};
    case Encoding::kLetterCounts:
      return {encoding, first, kLetters, letters * kChance};
    case Encoding::kSameLetterPairs:
      return {encoding, first, length * (length - 1) / 2, kChance};
    default:
      const float pairs = std::max(0.0F, letters - static_cast<float>(PairDistance(encoding)));
      return {encoding, first, kLetters * kLetters, pairs * kChance * kChance};
  }
}

}  // namespace

std::vector<InputGroup> InputGroups(const StringChoices& choices) {
  std::vector<InputGroup> groups;
  for (const Encoding encoding : kEncodings) {
    if (!choices.encodings[static_cast<size_t>(encoding)]) continue;
    groups.push_back(GroupOf(encoding, groups.empty() ? 0 : groups.back().end(), choices.length));
  }
  return groups;
}

}  // namespace nnlab
