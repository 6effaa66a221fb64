#include "cli/files.h"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>
#include <vector>

#include "nnlab/setup/error.h"

namespace nnlab::cli {
namespace {

namespace fs = std::filesystem;

using File = std::unique_ptr<FILE, int (*)(FILE*)>;

[[noreturn]] void FailOn(std::string_view verb, const std::string& path) {
  throw InputError("Cannot {} {}: {}.", verb, path, std::strerror(errno));
}

bool WriteAll(FILE* file, std::string_view bytes) {
  return file != nullptr && std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() &&
         std::fflush(file) == 0;
}

// A pipe or a device cannot be replaced by renaming.
bool IsStream(const std::string& path) {
  std::error_code ignored;
  return path == "-" || fs::is_other(fs::status(path, ignored));
}

// Those of the one command that a process runs.
std::vector<std::string> input_paths;
std::vector<std::string> output_paths;

void Claim(const std::string& path, std::vector<std::string>& own,
           const std::vector<std::string>& others) {
  if (IsStream(path)) return;
  for (const std::string& other : others) {
    if (std::error_code missing; fs::equivalent(path, other, missing)) {
      throw InputError("{} is read by this command, and would be lost. Write to another file.",
                       path);
    }
  }
  own.push_back(path);
}

std::string ReadAll(const std::string& path, size_t most_bytes) {
  const File file(path == "-" ? fdopen(dup(STDIN_FILENO), "rb") : std::fopen(path.c_str(), "rb"),
                  std::fclose);
  if (!file) FailOn("read", path);
  std::error_code no_size;
  const size_t size = fs::file_size(path, no_size);
  std::string bytes;
  for (size_t more = no_size ? 1 << 16 : size + 1; std::feof(file.get()) == 0; more = 1 << 20) {
    const size_t had = bytes.size();
    if (had > most_bytes || (!no_size && size > most_bytes)) break;
    // Room that is never written costs nothing, where doubling would copy all that has come.
    if (no_size && had > most_bytes / 8) bytes.reserve(most_bytes + more);
    bytes.resize(had + more);
    bytes.resize(had + std::fread(bytes.data() + had, 1, more, file.get()));
    if (std::ferror(file.get()) != 0) FailOn("read", path);
  }
  if (bytes.size() > most_bytes || (!no_size && size > most_bytes)) {
    throw InputError("{} is larger than the limit of {}.", path,
                     most_bytes < 1'000'000 ? fmt::format("{} KB", most_bytes / 1024)
                                            : fmt::format("{} MB", most_bytes / 1'000'000));
  }
  return bytes;
}

}  // namespace

void ProtectInput(const std::string& path) { Claim(path, input_paths, output_paths); }

std::string ReadFile(const std::string& path, size_t most_bytes) {
  ProtectInput(path);
  return ReadAll(path, most_bytes);
}

OutputFile::OutputFile(std::string path) : path_(std::move(path)) {
  if (IsStream(path_)) return;
  Claim(path_, output_paths, input_paths);
  if (fs::is_directory(path_)) throw InputError("{} is a folder. Name a file.", path_);
  if (access(fs::absolute(path_).parent_path().c_str(), W_OK) != 0) FailOn("write", path_);
  // Renaming would replace even a file that is read-only.
  if (access(path_.c_str(), W_OK) != 0 && errno != ENOENT) FailOn("write", path_);
}

std::string OutputFile::ReadBack(size_t most_bytes) const { return ReadAll(path_, most_bytes); }

void OutputFile::Write(std::string_view bytes) const {
  if (IsStream(path_)) {
    const File file(path_ == "-" ? nullptr : std::fopen(path_.c_str(), "wb"), std::fclose);
    if (!WriteAll(path_ == "-" ? stdout : file.get(), bytes)) FailOn("write", path_);
    return;
  }
  const std::string target = fs::weakly_canonical(path_);
  const std::string partial = fmt::format("{}.{}.partial", target, getpid());
  const File file(std::fopen(partial.c_str(), "wbx"), std::fclose);
  std::error_code is_new;
  const fs::perms kept = fs::status(target, is_new).permissions();
  if (file && !is_new) fs::permissions(partial, kept, is_new);
  if (!WriteAll(file.get(), bytes) || fsync(fileno(file.get())) != 0 ||
      std::rename(partial.c_str(), target.c_str()) != 0) {
    const int cause = errno;
    std::remove(partial.c_str());
    errno = cause;
    FailOn("write", path_);
  }
}

}  // namespace nnlab::cli
