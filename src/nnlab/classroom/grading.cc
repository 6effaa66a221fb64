#include "nnlab/classroom/grading.h"

#include <map>

#include "nnlab/search/round.h"
#include "nnlab/setup/error.h"
#include "nnlab/setup/limits.h"
#include "nnlab/setup/link.h"

namespace nnlab {
namespace {

// One answer must not hold up the class. In the unit of WorkOf, the Playground's largest is 20.
constexpr double kAnswerWorkAlwaysAllowed = 100;
constexpr double kAnswerWorkOverStart = 50;

ExperimentPtr ExperimentOfChanges(const Challenge& challenge, Review& review) {
  try {
    const Experiment start(challenge.setup);
    ExperimentPtr experiment = start.Variant(With(challenge.setup, review.changes));
    for (const Goal& goal : challenge.goals) CheckGoal(goal, *experiment);
    if (WorkOf(*experiment) <=
        std::max(kAnswerWorkAlwaysAllowed, kAnswerWorkOverStart * WorkOf(start))) {
      return experiment;
    }
    review.rules_broken.push_back(
        fmt::format("It is over {} times as much work to train as the challenge's setup.",
                    kAnswerWorkOverStart));
  } catch (const InputError& error) {
    review.rules_broken.push_back(fmt::format("It cannot be run. {}", error.what()));
  }
  return nullptr;
}

Showing ShowingOf(const Challenge& challenge, std::span<const Outcome> outcomes) {
  Showing showing = {.median = MedianOf(outcomes)};
  for (const Outcome& outcome : outcomes) showing.runs.push_back(outcome.metrics);
  for (const Goal& goal : challenge.goals) {
    showing.passes = CountPasses(goal, outcomes);
    const bool met = challenge.pass_share ? showing.passes.passed >= challenge.PassesNeeded()
                                          : goal.MetBy(outcomes.front().metrics);
    showing.goals_met += met ? 1 : 0;
  }
  return showing;
}

Grade GradeBeforeRunning(const Challenge& challenge, const Submission& submission) {
  Grade grade = {.submission = submission, .error = submission.error};
  try {
    if (grade.error.empty()) grade.answer = ReadAnswer(submission.link);
  } catch (const InputError& error) {
    grade.error = error.what();
  }
  std::string& explanation = grade.answer.explanation;
  if (!submission.explanation.empty() && submission.explanation != explanation) {
    explanation += (explanation.empty() ? "" : "\n\n") + submission.explanation;
  }
  if (!grade.error.empty()) return grade;
  grade.review = ReviewAnswer(challenge, grade.answer);
  grade.points.causes = PointsForCauses(challenge, grade.answer.causes);
  return grade;
}

void AwardFix(const Challenge& challenge, Showing showing, Grade& grade) {
  if (grade.review.rules_broken.empty()) {
    grade.solved = showing.goals_met == challenge.goals.size();
    grade.points.fix = challenge.points.fix * static_cast<double>(showing.goals_met) /
                       static_cast<double>(challenge.goals.size());
  }
  grade.showing = std::move(showing);
}

void NoteRepeatedNames(std::vector<Grade>& grades) {
  std::map<std::string, size_t> last_lines;
  for (Grade& grade : grades) {
    if (grade.submission.name.empty()) continue;
    size_t& line = last_lines[Lower(grade.submission.name)];
    if (line != 0) grade.review.notes.push_back(fmt::format("The name is also on line {}.", line));
    line = grade.submission.line;
  }
}

// Answers that make the same changes share their runs.
void RunGrades(const Challenge& challenge, std::span<Grade> grades, Runner& runner,
               const Stage& stage) {
  if (challenge.goals.empty()) return;
  Round round;
  std::map<std::string, size_t> groups;
  for (const Grade& grade : grades) {
    const ExperimentPtr& experiment = grade.review.experiment;
    if (!experiment) continue;
    const auto [group, fresh] = groups.try_emplace(WriteLink(experiment->setup()));
    if (fresh) group->second = round.Add(TrialsOf(experiment, challenge.seeds));
  }
  round.Run(runner, stage);
  for (Grade& grade : grades) {
    if (!grade.review.experiment) continue;
    const size_t group = groups.at(WriteLink(grade.review.experiment->setup()));
    AwardFix(challenge, ShowingOf(challenge, round.Of(group)), grade);
  }
}

Grade GradeOfSetup(const Challenge& challenge, const Setup& setup) {
  return GradeBeforeRunning(challenge, {.link = WriteLink(setup)});
}

}  // namespace

Review ReviewAnswer(const Challenge& challenge, const Answer& answer) {
  const Setup& start = challenge.setup;
  Setup setup = answer.setup;
  if (!answer.states_duration) setup.duration = start.duration;
  Review review = {.notes = answer.warnings};
  if (!answer.challenge.empty() && answer.challenge != FingerprintOf(challenge)) {
    review.notes.emplace_back("It was handed in for a challenge with another starting setup.");
  }
  if (setup.preset == start.preset) review.changes = ChangesBetween(start, setup);
  for (const Edit& change : review.changes) {
    if (!answer.unstated.contains(change.key)) continue;
    review.notes.push_back(fmt::format(
        "The link leaves out {}, which so changes to its default, {}. It may be cut short.",
        change.key, change.value));
  }
  if (challenge.goals.empty()) return review;

  review.rules_broken = RulesBroken(challenge.rules, start, setup);
  if (setup.preset != start.preset) return review;
  if (setup.seed != start.seed) {
    review.notes.push_back(
        fmt::format("Its seed is {}. It is graded on the challenge's.", Quote(setup.seed)));
  }
  review.experiment = ExperimentOfChanges(challenge, review);
  return review;
}

double PointsForCauses(const Challenge& challenge, const std::set<Cause>& picked) {
  if (challenge.causes.empty()) return 0;
  double parts = 0;
  for (const Cause cause : picked) parts += challenge.causes.contains(cause) ? 1 : -1;
  return challenge.points.causes * std::max(parts, 0.0) /
         static_cast<double>(challenge.causes.size());
}

void GradeAnswers(const Challenge& challenge, const Sheet& sheet, Runner& runner, Grading& so_far) {
  if (!challenge.goals.empty() && sheet.submissions.size() * challenge.seeds > limits::kRuns) {
    throw InputError("{} answers on {} seeds are more than the limit of {} runs. Split the table.",
                     sheet.submissions.size(), challenge.seeds, limits::kRuns);
  }
  so_far = {
      .challenge = challenge, .other_headings = sheet.other_headings, .warnings = sheet.warnings};
  if (challenge.points.causes > 0 && challenge.causes.empty()) {
    so_far.warnings.emplace_back(
        "This copy of the challenge has no answer key, so the causes get no points. Grade with "
        "the teacher's file or link, or mark them yourself.");
  }
  for (const Submission& submission : sheet.submissions) {
    so_far.grades.push_back(GradeBeforeRunning(challenge, submission));
  }
  NoteRepeatedNames(so_far.grades);
  RunGrades(challenge, so_far.grades, runner, {"Grading"});
  so_far.finished = true;
}

void ConfirmChallenge(const Challenge& challenge, size_t budget, Runner& runner,
                      Confirmation& so_far) {
  if (challenge.goals.empty()) throw InputError("The challenge has no goal to confirm.");
  Grade given = GradeOfSetup(challenge, challenge.setup);
  RunGrades(challenge, {&given, 1}, runner, {"Running it as given", 0, 0});
  so_far = {.given = std::move(given)};
  if (!so_far.given->solved) {
    FindFixes(std::make_shared<const Experiment>(challenge.setup),
              {.goal = challenge.goals.back(), .rules = challenge.rules, .budget = budget}, runner,
              so_far.repair);
    // Repair asks for a fix that works often. The challenge asks for one on its own seeds.
    std::vector<Fix> fixes = so_far.repair.fixes;
    if (so_far.repair.closest) fixes.push_back(*so_far.repair.closest);
    std::vector<Grade> grades;
    grades.reserve(fixes.size());
    for (const Fix& fix : fixes) {
      grades.push_back(GradeOfSetup(challenge, fix.measured.experiment->setup()));
    }
    RunGrades(challenge, grades, runner, {"Grading the fixes", 1, 1});
    const auto first =
        std::find_if(grades.begin(), grades.end(), [](const Grade& grade) { return grade.solved; });
    if (first != grades.end()) so_far.solution = std::move(*first);
  }
  so_far.finished = true;
}

std::string SummaryOf(const Confirmation& confirmation) {
  if (!confirmation.finished) return "Searching for a fix within the rules.";
  if (confirmation.given->solved) {
    return "The setup meets the goal as it stands. Break it further, or tighten the goal.";
  }
  if (confirmation.solution) {
    const size_t changes = confirmation.solution->review.changes.size();
    return fmt::format("It fails as given, and can be solved with {}.", Counted(changes, "change"));
  }
  if (confirmation.repair.verdict == Repair::Verdict::kAlreadyMet) {
    return "The setup fails here only by bad luck: it meets the goal on most other seeds. Break it "
           "further, or tighten the goal.";
  }
  return "It fails as given, and the search found no answer that would pass. Loosen the goal or "
         "the rules, or ask for fewer seeds to pass.";
}

std::string SummaryOf(const Grading& grading) {
  std::map<std::string, size_t> counts;
  for (const Grade& grade : grading.grades) ++counts[VerdictOf(grading.challenge, grade)];
  Texts parts;
  for (const auto& [verdict, count] : counts)
    parts.push_back(fmt::format("{}: {}", verdict, count));
  return fmt::format("{} ({}).", Counted(grading.grades.size(), "answer"), Join(parts, ", "));
}

std::string VerdictOf(const Challenge& challenge, const Grade& grade) {
  if (!grade.error.empty()) return "error";
  if (challenge.goals.empty()) return "to mark";
  if (!grade.review.rules_broken.empty()) return "breaks a rule";
  if (!grade.showing) return "waiting";
  if (grade.solved) return "solved";
  if (grade.showing->goals_met == 0) return "misses the goal";
  return fmt::format("level {} of {}", grade.showing->goals_met, challenge.goals.size());
}

}  // namespace nnlab
