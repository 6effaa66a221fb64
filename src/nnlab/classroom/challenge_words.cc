// A challenge's goal and rules as sentences, for the page and the command line alike.
#include <fmt/format.h>

#include "nnlab/classroom/challenge.h"
#include "nnlab/setup/link.h"

namespace nnlab {
namespace {

std::string NameInSentence(const Setting& setting) {
  return IsInputKey(setting.key) ? "the input " + setting.label : Lower(setting.label);
}

// Names the settings that are open or those that are locked, whichever are fewer.
void AddLocksInWords(const Challenge& challenge, Texts& sentences) {
  Texts open;
  Texts locked;
  for (const Setting& setting : SettingsOf(challenge.setup.preset)) {
    if (challenge.rules.locked.contains(setting.key)) {
      locked.push_back(NameInSentence(setting));
    } else if (!FreedomOf(challenge.rules, challenge.setup, setting).values.empty()) {
      open.push_back(NameInSentence(setting));
    }
  }
  if (locked.empty()) return;
  if (open.empty()) {
    sentences.emplace_back("No setting may change.");
  } else if (open.size() < locked.size()) {
    sentences.push_back(fmt::format("Change only: {}.", Join(open, ", ")));
  } else {
    sentences.push_back(fmt::format("Leave alone: {}.", Join(locked, ", ")));
  }
}

}  // namespace

std::string GoalInWords(const Challenge& challenge) {
  if (challenge.goals.empty()) return "Explain what is wrong. There is nothing to fix.";

  std::string words = fmt::format(
      "Reach {} after {}, on {}.", InWords(challenge.goals.back()),
      challenge.setup.duration.InWords(),
      challenge.pass_share && challenge.seeds > 1
          ? fmt::format("at least {} of {} seeds", challenge.PassesNeeded(), challenge.seeds)
          : "the challenge's own seed");
  Texts easier;
  for (const Goal& goal : challenge.goals) easier.push_back(InWords(goal));
  easier.pop_back();
  if (!easier.empty()) words += fmt::format(" Part marks for {}.", ListInWords(easier, "or"));
  return words;
}

Texts RulesInWords(const Challenge& challenge) {
  Texts sentences;
  if (challenge.goals.empty()) return sentences;
  const Rules& rules = challenge.rules;
  const Preset preset = challenge.setup.preset;
  if (const auto most = rules.most_changes) {
    sentences.push_back(
        fmt::format("Change at most {}. Each input counts as one, and so does the whole "
                    "shape.",
                    Counted(*most, "setting")));
  }
  AddLocksInWords(challenge, sentences);
  if (rules.keeps_depth && !rules.locked.contains("networkShape")) {
    sentences.emplace_back("Keep the number of hidden layers.");
  }
  for (const std::string& key : rules.required_inputs) {
    sentences.push_back(fmt::format("Use the input {}.", SettingFor(preset, key).label));
  }
  for (const auto& [key, values] : rules.allowed) {
    if (rules.locked.contains(key) || values.empty()) continue;
    const Setting& setting = SettingFor(preset, key);
    Texts shown;
    for (const std::string& value : values) shown.push_back(ShowValue(setting, value));
    sentences.push_back(fmt::format("{} may become {}.", setting.label, ListInWords(shown, "or")));
  }
  if (rules.menus == Rules::Menus::kUsual && PlaygroundAddress(challenge.setup)) {
    sentences.emplace_back("Keep to the settings and values that TensorFlow Playground offers.");
  } else if (rules.menus != Rules::Menus::kAnyValue) {
    sentences.emplace_back("Keep to the values in the menus.");
  }
  sentences.emplace_back("The data, its noise and the length of the run stay as they are.");
  return sentences;
}

}  // namespace nnlab
