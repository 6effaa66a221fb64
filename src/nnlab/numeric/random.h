// Random streams and distributions. The standard library's distributions differ between
// implementations, so a link would not replay with them.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "nnlab/numeric/elementary.h"

namespace nnlab {

// 64-bit FNV-1a. Pass one hash as `start` to continue it with more bytes.
uint64_t Hash(std::string_view bytes, uint64_t start = 0xcbf29ce484222325);

// The TensorFlow Playground's stream: RC4, keyed and read as seedrandom 2.4 does.
class PlaygroundStream {
 public:
  explicit PlaygroundStream(std::string_view seed);
  double Next();  // In [0, 1).

 private:
  uint64_t NextBytes(int count);

  std::array<uint8_t, 256> state_{};
  uint8_t i_ = 0;
  uint8_t j_ = 0;
};

// SplitMix64 (Steele, Lea and Flood, 2014). One seed gives an independent stream for each purpose,
// and any draw can be reached without making those before it.
class Stream {
 public:
  Stream() = default;
  Stream(std::string_view seed, std::string_view purpose)
      : state_(Hash(purpose, Hash(std::string_view("\0", 1), Hash(seed)))) {}

  uint64_t NextBits() {
    state_ += kIncrement;
    uint64_t bits = (state_ ^ (state_ >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }
  double Next() { return static_cast<double>(NextBits() >> 11) * 0x1p-53; }  // In [0, 1).

  uint64_t state() const { return state_; }

  // This stream as it will stand after `draws` more draws.
  Stream After(uint64_t draws) const {
    Stream later = *this;
    later.state_ += draws * kIncrement;
    return later;
  }

 private:
  static constexpr uint64_t kIncrement = 0x9e3779b97f4a7c15;
  uint64_t state_ = 0;
};

template <class Random>
double Uniform(Random& random, double low, double high) {
  return random.Next() * (high - low) + low;
}

template <class Random>
uint32_t Below(Random& random, size_t count) {
  return static_cast<uint32_t>(random.Next() * static_cast<double>(count));
}

// Marsaglia's polar method. The second value is thrown away, as the Playground does.
template <class Random>
double StandardNormal(Random& random) {
  while (true) {
    const double p = 2 * random.Next() - 1;
    const double q = 2 * random.Next() - 1;
    const double s = p * p + q * q;
    if (s <= 1 && s > 0) return std::sqrt(-2 * Log(s) / s) * p;
  }
}

// Fisher-Yates from the back. It draws for the last item too, as the Playground does.
template <class Random, class Item>
void Shuffle(Random& random, std::vector<Item>& items) {
  for (size_t count = items.size(); count > 0; --count) {
    std::swap(items[Below(random, count)], items[count - 1]);
  }
}

}  // namespace nnlab
