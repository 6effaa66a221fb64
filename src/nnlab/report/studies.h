// The human test's end screen, and the results of a study of many people.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "nnlab/classroom/human_test.h"
#include "nnlab/setup/json.h"

namespace nnlab {

// One person's go at a test, finished or not.
struct Sitting {
  std::string participant;  // The id in their address, if it had one.
  std::string code;         // Given when they finish.
  int64_t started_at = 0;   // In milliseconds since 1970.
  std::vector<HumanAnswer> answers;
  std::vector<AnswerMarks> networks;  // See NetworkMarks.
};

std::string IsoTime(int64_t milliseconds);

// The schemes' names, the length and the stopping rule, but none of the schemes' rules.
Json OutlineJson(const HumanTest& test);

// `guessing` is the PassChance of pure guessing.
Json EndScreenJson(const HumanTest& test, double guessing, const Sitting& sitting);

// Counts, the pass rate, the learning curves, and a line for each sitting, with its answers or not.
Json StudyResultsJson(const HumanTest& test, std::span<const Sitting> sittings, bool with_answers);

std::string SittingsCsv(const HumanTest& test, std::span<const Sitting> sittings);
std::string AnswersCsv(const HumanTest& test, std::span<const Sitting> sittings);

}  // namespace nnlab
