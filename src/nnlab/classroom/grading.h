// Judges answers to a challenge. An answer gives only its changes: they are applied to the
// challenge's own setup, and run on its seeds for its epochs.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "nnlab/classroom/answer.h"
#include "nnlab/classroom/sheet.h"
#include "nnlab/search/repair.h"

namespace nnlab {

// What can be said of a setup without running it.
struct Review {
  Edits changes;
  Texts rules_broken;
  Texts notes;
  ExperimentPtr experiment;  // The challenge's setup with the changes. Null if it cannot be run.
};

Review ReviewAnswer(const Challenge& challenge, const Answer& answer);

// How a setup did on the challenge's seeds.
struct Showing {
  std::vector<Metrics> runs;  // The first is on the challenge's own seed.
  Metrics median;
  Passes passes;  // Of the highest goal.
  size_t goals_met = 0;
};

struct Grade {
  Submission submission;
  std::string error;  // Why the row could not be graded, if it could not.
  Answer answer;
  Review review;
  std::optional<Showing> showing;
  bool solved = false;  // Every goal is met, and no rule is broken.
  Marks points;         // The explanation's are for the teacher to give.
};

struct Grading {
  Challenge challenge;
  std::vector<Grade> grades;  // In the order of the sheet.
  Texts other_headings;
  Texts warnings;
  bool finished = false;
};

// Long work. A row that cannot be graded gets an error, and the rest are graded.
void GradeAnswers(const Challenge& challenge, const Sheet& sheet, Runner& runner, Grading& so_far);

// Each right cause earns an equal part of the points, and each wrong one takes such a part away.
double PointsForCauses(const Challenge& challenge, const std::set<Cause>& picked);

// Whether a challenge is worth setting.
struct Confirmation {
  Repair repair;
  std::optional<Grade> given;     // The setup as it stands, graded.
  std::optional<Grade> solution;  // Of the repair's fixes, the smallest that earns full marks.
  bool finished = false;
};

// Long work. `budget` is as in RepairOptions.
void ConfirmChallenge(const Challenge& challenge, size_t budget, Runner& runner,
                      Confirmation& so_far);

std::string SummaryOf(const Confirmation& confirmation);
std::string SummaryOf(const Grading& grading);

// "solved", "breaks a rule", "misses the goal", "level 1 of 3", "to mark", "waiting" or "error".
std::string VerdictOf(const Challenge& challenge, const Grade& grade);

}  // namespace nnlab
