// What the libFuzzer targets share. Each defines Try; fuzz/run builds and runs one.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "nnlab/setup/error.h"

// May refuse the text with an InputError. Any other exception is a finding.
void Try(std::string_view text);

inline void Require(bool holds) {
  if (!holds) std::abort();
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t count) {
  try {
    Try({reinterpret_cast<const char*>(bytes), count});
  } catch (const nnlab::InputError& error) {
    Require(*error.what() != '\0');
  }
  return 0;
}
