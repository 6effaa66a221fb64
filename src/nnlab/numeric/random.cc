#include "nnlab/numeric/random.h"

#include <algorithm>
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
  for (int discarded = 0; discarded < 256; ++discarded) NextByte();
}

uint8_t PlaygroundStream::NextByte() {
  const uint8_t first = state_[++i_];
  j_ += first;
  const uint8_t second = state_[j_];
  state_[i_] = second;
  state_[j_] = first;
  return state_[static_cast<uint8_t>(first + second)];
}

// Reads bytes until the numerator has 53 significant bits, so small draws keep full precision.
double PlaygroundStream::Next() {
  uint64_t numerator = 0;
  for (int byte = 0; byte < 6; ++byte) numerator = numerator * 256 + NextByte();
  double denominator = 0x1p48;
  uint64_t extra = 0;
  while (numerator < (uint64_t{1} << 52)) {
    numerator = (numerator + extra) * 256;
    denominator *= 256;
    extra = NextByte();
  }
  while (numerator >= (uint64_t{1} << 53)) {
    numerator /= 2;
    denominator /= 2;
    extra /= 2;
  }
  return static_cast<double>(numerator + extra) / denominator;
}

}  // namespace nnlab
