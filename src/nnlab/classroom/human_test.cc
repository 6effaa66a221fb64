#include "nnlab/classroom/human_test.h"

#include <algorithm>
#include <numeric>

#include "nnlab/setup/error.h"
#include "nnlab/training/online.h"

namespace nnlab {
namespace {

constexpr size_t kHumanTestTrialDraws = 1000;
constexpr int kPassChanceAnswers = 4'000'000;

int WindowScore(const StoppingRule& rule, int right) {
  return (200 * right + rule.window) / (2 * rule.window);  // Halves round up.
}

// Calls visit(number, score, passes) for each answer at which the rule looks, while it is true.
template <class AnyMarks, class Visit>
void ForEachWindowScore(const StoppingRule& rule, const AnyMarks& marks, Visit visit) {
  const int last = std::min(static_cast<int>(marks.size()), rule.questions - 1);
  int right = 0;  // Of the window - 1 answers before this one.
  for (int number = 1; number <= last; ++number) {
    const bool mark = marks[number - 1] != 0;
    if (number >= rule.window + 2) {
      const int score = WindowScore(rule, right);
      if (!visit(number, score, mark && score >= rule.threshold)) return;
    }
    right += mark ? 1 : 0;
    if (number >= rule.window && marks[number - rule.window] != 0) --right;
  }
}

// Element c is the chance that at most c of window - 1 answers are right, and that they are enough.
std::vector<double> EnoughRightChances(const StoppingRule& rule, double accuracy) {
  const int answers = rule.window - 1;
  std::vector<double> chances;
  double log_chance = answers * Log(1 - accuracy);
  for (int right = 0; right <= answers; ++right) {
    if (right > 0) log_chance += Log((answers - right + 1) * accuracy / (right * (1 - accuracy)));
    const bool counts = WindowScore(rule, right) >= rule.threshold && log_chance > -700;
    chances.push_back(counts ? Exp(log_chance) : 0);
  }
  std::partial_sum(chances.begin(), chances.end(), chances.begin());
  return chances;
}

void CheckStoppingRule(const StoppingRule& rule) {
  if (rule.window < 2 || rule.window > limits::kHumanQuestions - 3) {
    throw InputError("The window takes 2 to {} answers, not {}.", limits::kHumanQuestions - 3,
                     rule.window);
  }
  if (rule.questions < rule.window + 3 || rule.questions > limits::kHumanQuestions) {
    throw InputError("With a window of {}, a test has {} to {} questions, not {}.", rule.window,
                     rule.window + 3, limits::kHumanQuestions, rule.questions);
  }
  const int best = WindowScore(rule, rule.window - 1);
  if (rule.threshold < 1 || rule.threshold > best) {
    throw InputError(
        "The threshold is a percentage from 1 to {}, the best score in a window of {}, not {}.",
        best, rule.window, rule.threshold);
  }
}

}  // namespace

TestStanding StandingOf(const StoppingRule& rule, const AnswerMarks& marks) {
  TestStanding standing = {.questions = std::min<size_t>(marks.size(), rule.questions)};
  if (static_cast<int>(marks.size()) >= rule.questions) standing.verdict = TestVerdict::kFailed;
  ForEachWindowScore(rule, marks, [&](int number, int score, bool passes) {
    standing.highest_score = std::max(standing.highest_score, score);
    if (passes) {
      standing.verdict = TestVerdict::kPassed;
      standing.questions = number;
    }
    return !passes;
  });
  return standing;
}

// A pass is the union of m equally likely events, "the rule is met at answer n". So its chance is
// m P(one event) E[1 / events that hold | a random one holds], and only the last factor is sampled.
double PassChance(const StoppingRule& rule, double accuracy) {
  const std::vector<double> enough = EnoughRightChances(rule, accuracy);
  if (enough.back() == 0) return 0;
  const int events = rule.questions - rule.window - 2;
  const int samples = kPassChanceAnswers / rule.questions;
  Stream random("", "pass chance");
  std::vector<uint8_t> marks(rule.questions);
  double sum = 0;
  for (int sample = 0; sample < samples; ++sample) {
    for (uint8_t& mark : marks) mark = random.Next() < accuracy ? 1 : 0;
    const int at = rule.window + 1 + sample % events;
    const double drawn = random.Next() * enough.back();
    auto right = std::upper_bound(enough.begin(), enough.end(), drawn) - enough.begin();
    marks[at] = 1;
    for (int left = rule.window - 1; left > 0; --left) {
      marks[at - left] = static_cast<int>(Below(random, left)) < right ? 1 : 0;
      right -= marks[at - left];
    }
    int held = 0;
    ForEachWindowScore(rule, marks, [&](int /*number*/, int /*score*/, bool passes) {
      held += passes ? 1 : 0;
      return true;
    });
    sum += 1.0 / held;
  }
  return std::min(1.0, events * accuracy * enough.back() * sum / samples);
}

HumanTest MakeHumanTest(Schemes schemes, const HumanTestChoices& choices) {
  if (schemes.size() < 2) throw InputError("A test needs two schemes or more to tell apart.");
  const int count = static_cast<int>(schemes.size());
  HumanTest test = {std::move(schemes),
                    choices.length.value_or(kUsualStringLength),
                    {choices.window.value_or(10 * count), choices.threshold.value_or(80),
                     choices.questions.value_or(40 * count)}};
  CheckStoppingRule(test.rule);
  StringMaker(test.schemes, test.length).Draw(Stream("", "trial"), kHumanTestTrialDraws);
  return test;
}

std::vector<std::string> PublicSchemes(const Schemes& schemes) {
  std::vector<std::string> names;
  for (const Scheme& known : BuiltInSchemes()) {
    for (const Scheme& scheme : schemes) {
      if (scheme.transforms == known.transforms) names.push_back(scheme.name);
    }
  }
  return names;
}

AnswerMarks MarksOf(std::span<const HumanAnswer> answers) {
  AnswerMarks marks;
  for (const HumanAnswer& answer : answers) marks.push_back(answer.choice == answer.string.scheme);
  return marks;
}

std::vector<AnswerMarks> NetworkMarks(const HumanTest& test, std::span<const HumanAnswer> answers) {
  std::vector<LabelledString> strings;
  for (const HumanAnswer& answer : answers) strings.push_back(answer.string);
  const std::string schemes = TextOfSchemes(test.schemes);
  std::vector<AnswerMarks> networks;
  for (const Preset preset : kStringPresets) {
    Setup model = DefaultsOf(preset);
    model.strings.schemes = schemes;
    model.strings.length = test.length;
    AnswerMarks& marks = networks.emplace_back();
    for (const size_t guess : PredictOnline(model, strings)) {
      marks.push_back(guess == strings[marks.size()].scheme);
    }
  }
  return networks;
}

}  // namespace nnlab
