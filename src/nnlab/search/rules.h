// What may be changed in a setup, by a repair or by the answer to a challenge.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "nnlab/setup/settings.h"

namespace nnlab {

// The settings of the task (data set, noise, problem, seed, epochs) may never change, and a setting
// may always keep the value that it starts with. Those that set the unit of the loss (`head`, and
// `scale` in regression) may change only if `allowed` lists them.
struct Rules {
  // The values of a setting that `allowed` does not list.
  enum class Menus {
    kUsual,    // The Playground's menus if it can express the starting setup, and otherwise ours.
    kAll,      // Our menus, with any shape, cut links and skip links.
    kAnyValue  // Whatever a link can hold. A search still tries only the menus.
  };

  std::set<std::string> locked;
  std::map<std::string, Texts> allowed;
  std::set<std::string> required_inputs;  // Keys such as xTimesY.
  std::optional<size_t> most_changes;
  bool keeps_depth = false;  // Whether the number of hidden layers must stay.
  Menus menus = Menus::kUsual;

  bool operator==(const Rules&) const = default;
};

// The same rules, with each value as a link writes it (8-8 becomes 8,8), which the functions below
// expect. Throws an InputError for a key or a value that the setup cannot have.
Rules CheckRules(Rules rules, const Setup& start);

bool IsInputKey(std::string_view key);

// A change is one setting of the method: each input is one, and so is the whole shape. Settings of
// the task, and those without effect in `to`, are left out. The presets must be the same.
Edits ChangesBetween(const Setup& from, const Setup& to);

// What the rules leave open for one setting.
struct Freedom {
  Texts values;           // Empty if it is locked. For the shape, a selection.
  bool complete = false;  // Whether every allowed value is among them.
};
Freedom FreedomOf(const Rules& rules, const Setup& start, const Setting& setting);

// A sentence for each rule that `answer` breaks. Another seed breaks none.
Texts RulesBroken(const Rules& rules, const Setup& start, const Setup& answer);

// "Learning rate from 3 to 0.03", or "Add the input x₁".
std::string InWords(const Setup& start, const Edit& change);

// A setting's value for people: "8-8" for a shape, and "none" for an empty list.
std::string ShowValue(const Setting& setting, std::string value);

}  // namespace nnlab
