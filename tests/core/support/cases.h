// Recorded cases, and short ways to set up runs in tests.
#pragma once

#include <gmock/gmock.h>

#include <fstream>
#include <sstream>
#include <string>

#include "nnlab/setup/error.h"
#include "nnlab/setup/link.h"
#include "nnlab/training/threads.h"

namespace nnlab {

// `path` starts at the project's root.
inline std::string ReadProjectFile(const std::string& path) {
  const std::ifstream file(NNLAB_SOURCE_FOLDER "/" + path);
  if (!file) throw std::runtime_error("No file " + path);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

inline std::string ReadCases(const std::string& name) {
  return ReadProjectFile("tests/cases/" + name);
}

inline ExperimentPtr ExperimentOf(std::string_view link) {
  return std::make_shared<const Experiment>(ReadLink(link).setup);
}

inline std::vector<Outcome> RunSeeds(std::string_view link, size_t seeds, Wanted wanted = {}) {
  return ThreadRunner({.count = 2}).Run(TrialsOf(ExperimentOf(link), seeds, wanted), {});
}

// Matches a function that throws an InputError with these words in it.
inline auto RefusesWith(const std::string& words) {
  return testing::ThrowsMessage<InputError>(testing::HasSubstr(words));
}

}  // namespace nnlab
