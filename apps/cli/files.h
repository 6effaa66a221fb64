#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace nnlab::cli {

// Throws an InputError if the file cannot be read, or is longer than `most_bytes`. The path "-"
// is standard input.
std::string ReadFile(const std::string& path, size_t most_bytes);

// For a file that is read by other means. Whichever is named first, no OutputFile can then be this
// file, or one that ReadFile reads: the later of the two throws an InputError.
void ProtectInput(const std::string& path);

// A file that is written whole or not at all. Opening it ahead of long work finds a bad path early.
// The path "-" is standard output.
class OutputFile {
 public:
  explicit OutputFile(std::string path);
  void Write(std::string_view bytes) const;
  std::string ReadBack(size_t most_bytes) const;  // What an earlier command left there.

 private:
  std::string path_;
};

}  // namespace nnlab::cli
