#include "nnlab/classroom/parcel.h"

#include <cstdint>

namespace nnlab {
namespace {

constexpr std::string_view kParcelDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

}  // namespace

std::string PackParcel(std::string_view bytes) {
  std::string text;
  uint32_t bits = 0;
  int held = 0;
  for (const char byte : bytes) {
    bits = bits << 8 | static_cast<uint8_t>(byte);
    for (held += 8; held >= 6; held -= 6) text += kParcelDigits[bits >> (held - 6) & 63];
  }
  if (held > 0) text += kParcelDigits[bits << (6 - held) & 63];
  return text;
}

std::optional<std::string> UnpackParcel(std::string_view text) {
  std::string bytes;
  uint32_t bits = 0;
  int held = 0;
  for (const char letter : text) {
    const size_t digit = kParcelDigits.find(letter);
    if (digit == std::string_view::npos) return std::nullopt;
    bits = bits << 6 | static_cast<uint32_t>(digit);
    held += 6;
    if (held < 8) continue;
    held -= 8;
    bytes += static_cast<char>(bits >> held);
  }
  return bytes;
}

}  // namespace nnlab
