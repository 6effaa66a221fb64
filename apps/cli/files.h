#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace nnlab::cli {

// Throws an InputError if the file cannot be read, or is longer than `most_bytes`. The path "-"
// is standard input.
std::string ReadFile(const std::string& path, size_t most_bytes);

// A file that is written whole or not at all. Opening it ahead of long work finds a bad path early.
// The path "-" is standard output.
class OutputFile {
 public:
  explicit OutputFile(std::string path);
  void Write(std::string_view bytes) const;

 private:
  std::string path_;
};

}  // namespace nnlab::cli
