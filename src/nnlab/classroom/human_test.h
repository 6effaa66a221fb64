// The test of the Human Intuition Challenge: a person guesses which scheme made each string, is
// told the answer, and goes on until a stopping rule ends the test.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "nnlab/schemes/maker.h"

namespace nnlab {

namespace limits {
constexpr int kHumanQuestions = 10'240;  // The usual number for the most schemes.
}

using AnswerMarks = std::vector<bool>;  // For each answer in turn, whether it was right.

enum class TestVerdict { kGoingOn, kPassed, kFailed };

// The original's rule, oddities and all. The score after an answer is the percentage that the
// window - 1 answers before it make of a whole window. From answer window + 2 on, a right answer
// passes if the score reaches the threshold. The last question fails whatever its answer.
struct StoppingRule {
  int window = 20;
  int threshold = 80;  // In percent.
  int questions = 80;
  bool operator==(const StoppingRule&) const = default;
};

struct TestStanding {
  TestVerdict verdict = TestVerdict::kGoingOn;
  size_t questions = 0;  // Marks after the verdict do not count.
  int highest_score = 0;
};

TestStanding StandingOf(const StoppingRule& rule, const AnswerMarks& marks);

// The chance that someone passes whose every answer is right with this probability. It is an
// estimate with a relative error of about 0.5% at the usual lengths, however small the chance.
double PassChance(const StoppingRule& rule, double accuracy);

struct HumanTest {
  Schemes schemes;
  int length = kUsualStringLength;
  StoppingRule rule;
  bool operator==(const HumanTest&) const = default;

  double chance() const { return 1.0 / static_cast<double>(schemes.size()); }
};

// What is left out takes the original's value: for k schemes, a window of 10k and 40k questions.
struct HumanTestChoices {
  std::optional<int> length;
  std::optional<int> window;
  std::optional<int> threshold;
  std::optional<int> questions;
};

// Throws an InputError if a script fails on a sample of draws, or if nobody could pass.
HumanTest MakeHumanTest(Schemes schemes, const HumanTestChoices& choices);

// The names of the schemes whose rules are those of a built-in one, which anyone can look up.
std::vector<std::string> PublicSchemes(const Schemes& schemes);

struct HumanAnswer {
  LabelledString string;
  size_t choice = 0;
  int64_t answered_at = 0;          // In milliseconds since 1970.
  std::optional<int> milliseconds;  // From the string's showing to the choice, by the page's clock.
};

AnswerMarks MarksOf(std::span<const HumanAnswer> answers);

// How each of kStringPresets does on the same strings: it answers, and only then learns.
std::vector<AnswerMarks> NetworkMarks(const HumanTest& test, std::span<const HumanAnswer> answers);

}  // namespace nnlab
