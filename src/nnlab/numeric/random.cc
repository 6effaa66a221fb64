#include "nnlab/numeric/random.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <numeric>

namespace nnlab {

uint64_t Hash(std::string_view bytes, uint64_t start) {
  for (const char byte : bytes) start = (start ^ static_cast<uint8_t>(byte)) * 0x100000001b3;
  return start;
}

PlaygroundStream::PlaygroundStream(std::string_view seed) {
  assert(!seed.empty());
  std::array<uint8_t, 256> key{};
  unsigned smear = 0;
  for (size_t position = 0; position < seed.size(); ++position) {
    uint8_t& byte = key[position % key.size()];
    smear ^= 19U * byte;
    byte = static_cast<uint8_t>(smear + static_cast<uint8_t>(seed[position]));
  }
  const size_t key_length = std::min(seed.size(), key.size());
  std::iota(state_.begin(), state_.end(), 0);
  uint8_t other = 0;
  for (size_t index = 0; index < state_.size(); ++index) {
    other += state_[index] + key[index % key_length];
    std::swap(state_[index], state_[other]);
  }
  NextBytes(256);
}

// The last eight of them, as one number.
inline uint64_t PlaygroundStream::NextBytes(int count) {
  // Copies, which the stores cannot alias.
  uint8_t i = i_;
  uint8_t j = j_;
  uint64_t bytes = 0;
  for (; count > 0; --count) {
    const uint8_t first = state_[++i];
    j += first;
    const uint8_t second = state_[j];
    state_[i] = second;
    state_[j] = first;
    bytes = bytes << 8 | state_[static_cast<uint8_t>(first + second)];
  }
  i_ = i;
  j_ = j;
  return bytes;
}

// Reads bytes until the numerator has 53 significant bits, so small draws keep full precision, and
// drops the bits after those.
double PlaygroundStream::Next() {
  uint64_t numerator = NextBytes(7);
  double scale = 0x1p-56;
  for (; numerator < uint64_t{1} << 52; scale /= 256) numerator = numerator << 8 | NextBytes(1);
  const int dropped = 11 - std::countl_zero(numerator);
  return static_cast<double>(static_cast<int64_t>(numerator >> dropped << dropped)) * scale;
}

}  // namespace nnlab
