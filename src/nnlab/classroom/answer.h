// A student's answer. Its link is the link of the changed setup, with one more key for the rest.
#pragma once

#include <set>
#include <string>

#include "nnlab/classroom/challenge.h"

namespace nnlab {

constexpr int kAnswerVersion = 1;
constexpr size_t kExplanationBytes = 16'000;

struct Answer {
  Setup setup;
  std::set<Cause> causes;
  std::string explanation;
  size_t hints_seen = 0;
  std::string challenge;  // Its fingerprint. Empty in a link that was not handed in from the page.
  bool states_duration = true;     // A Playground link does not.
  std::set<std::string> unstated;  // The keys left out of a link that may not be whole.
  Texts warnings;
};

// Takes a hand-in link, or any link to a setup. Throws an InputError.
Answer ReadAnswer(std::string_view link);
std::string WriteAnswerLink(const Answer& answer);

}  // namespace nnlab
