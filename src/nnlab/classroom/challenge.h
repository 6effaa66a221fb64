// A challenge: a setup that fails, a question about it, and the rules for putting it right.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "nnlab/search/causes.h"
#include "nnlab/search/goal.h"
#include "nnlab/search/rules.h"

namespace nnlab {

constexpr int kChallengeVersion = 1;
constexpr size_t kMostChallengeSeeds = 1024;

struct Marks {
  double causes = 0;
  double explanation = 0;
  double fix = 0;

  bool operator==(const Marks&) const = default;
  double Sum() const { return causes + explanation + fix; }
};

struct Challenge {
  std::string title;
  std::string text;
  Setup setup;
  // Rising levels, each worth an equal part of the fix's points. None if there is no fix part.
  std::vector<Goal> goals;
  size_t seeds = 16;
  // The share of the seeds that must meet a goal. Without it, the setup's own seed decides.
  std::optional<double> pass_share;
  Rules rules;
  Texts hints;
  bool doctor = false;  // Whether students may ask for a diagnosis and a repair.
  Marks points;
  std::set<Cause> causes;  // The answer key, which the students' copy leaves out.
  Texts warnings;          // About the setup's link as it was given. They are not stored.

  bool operator==(const Challenge&) const = default;
  size_t PassesNeeded() const;  // Of `seeds`, where there is a pass share.
};

// Takes a challenge's file or link, a lesson's file, or a crash-course link that states a goal.
// Throws an InputError.
Challenge ReadChallenge(std::string_view text);

std::string WriteChallenge(const Challenge& challenge);      // The file.
std::string WriteChallengeLink(const Challenge& challenge);  // "#challenge=..."

Challenge StudentsCopy(Challenge challenge);

// The same for the teacher's and the students' copy, and after a change of wording.
std::string FingerprintOf(const Challenge& challenge);

// "Reach a test loss under 0.1 after 1000 epochs, on at least 8 of 16 seeds."
std::string GoalInWords(const Challenge& challenge);
Texts RulesInWords(const Challenge& challenge);

Texts NamesOf(const std::set<Cause>& causes);

}  // namespace nnlab
