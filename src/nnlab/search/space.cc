#include "nnlab/search/space.h"

#include <algorithm>
#include <set>

namespace nnlab {
namespace {

bool IsAmount(const Setting& setting) {
  return setting.field.kind == Field::Kind::kNumber || setting.field.kind == Field::Kind::kInteger;
}

// An amount's value, or a shape's number of neurons.
double SizeOfValue(const std::string& value) {
  double size = 0;
  for (const std::string_view piece : Split(value, ",")) size += ParseNumber(piece).value_or(0);
  return size;
}

uint32_t IndexNearest(const Dial& dial, const std::string& value) {
  const auto found = std::find(dial.values.begin(), dial.values.end(), value);
  if (found != dial.values.end()) return static_cast<uint32_t>(found - dial.values.begin());
  if (!dial.ordered) return dial.start;
  uint32_t index = 0;
  while (index + 1 < dial.values.size() && SizeOfValue(dial.values[index]) < SizeOfValue(value)) {
    ++index;
  }
  return index;
}

// Of a long run of amounts, such as every batch size from 1 to 30, a search steps along our menu.
bool IsWorthAMove(const Dial& dial, uint32_t value) {
  const Texts& menu = dial.setting->Menu();
  return !IsAmount(*dial.setting) || dial.values.size() <= menu.size() + 1 || value == dial.start ||
         std::find(menu.begin(), menu.end(), dial.values[value]) != menu.end();
}

uint32_t LeapOf(const Dial& dial, Stream& random) {
  const std::string& key = dial.setting->key;
  const auto count = static_cast<uint32_t>(dial.values.size());
  const double chance = random.Next();
  const uint32_t any = Below(random, count);
  if (IsInputKey(key)) {
    return IndexNearest(
        dial, chance < (dial.values[dial.start] == "true" ? 0.85 : 0.6) ? "true" : "false");
  }
  if (key == "percTrainData") return chance < 0.6 ? count - 1 : dial.start;
  if (key == "networkShape") return chance < 0.5 ? std::max(any, count / 2) : dial.start;
  if (dial.start != dial.usual && chance < 0.7) return dial.usual;
  const double daring = key == "activation" ? 0.3 : 0.08;
  return random.Next() < daring && IsWorthAMove(dial, any) ? any : dial.start;
}

}  // namespace

Space::Space(Setup start, const Rules& rules) : start_(std::move(start)) {
  for (const Setting& setting : SettingsOf(start_.preset)) AddDial(setting, rules);
  for (size_t dial = 0; dial < dials_.size(); ++dial) AddMoves(dial);
}

void Space::AddDial(const Setting& setting, const Rules& rules) {
  const Freedom freedom = FreedomOf(rules, start_, setting);
  complete_ = complete_ && freedom.complete;
  const std::string own = setting.field.write(start_);
  const bool required = rules.required_inputs.contains(setting.key);
  Dial dial = {&setting, freedom.values, IsAmount(setting) || setting.key == "networkShape"};
  if (required) std::erase(dial.values, "false");
  if (std::find(dial.values.begin(), dial.values.end(), own) == dial.values.end()) {
    dial.values.push_back(own);
  }
  if (dial.values.size() < 2) return;
  if (dial.ordered) {
    std::stable_sort(dial.values.begin(), dial.values.end(),
                     [](const std::string& first, const std::string& second) {
                       return SizeOfValue(first) < SizeOfValue(second);
                     });
  }
  dial.start = IndexNearest(dial, own);
  dial.usual = IndexNearest(dial, setting.field.write(DefaultsOf(start_.preset)));
  origin_.push_back(required ? IndexNearest(dial, "true") : dial.start);
  if (setting.key == "learningRate") rate_ = dials_.size();
  dials_.push_back(std::move(dial));
}

void Space::AddMoves(size_t dial) {
  const Setting& setting = *dials_[dial].setting;
  std::vector<Turn> enablers;
  for (size_t other = 0; other < dials_.size() && !setting.applies(start_); ++other) {
    const Dial& choice = dials_[other];
    for (uint32_t value = 0; value < choice.values.size() && !choice.ordered; ++value) {
      if (setting.applies(With(start_, {{choice.setting->key, choice.values[value]}}))) {
        enablers.emplace_back(other, value);
      }
    }
  }
  if (!setting.applies(start_) && enablers.empty()) return;
  for (uint32_t value = 0; value < dials_[dial].values.size(); ++value) {
    if (!IsWorthAMove(dials_[dial], value)) continue;
    moves_.push_back({{dial, value}});
    for (const Turn& enabler : enablers) moves_.push_back({enabler, {dial, value}});
  }
}

Edits Space::EditsAt(const Position& position) const {
  Edits edits;
  for (size_t place = 0; place < dials_.size(); ++place) {
    const Dial& dial = dials_[place];
    if (position[place] != dial.start) {
      edits.push_back({dial.setting->key, dial.values[position[place]]});
    }
  }
  return edits;
}

size_t Space::ChangesAt(const Position& position) const {
  size_t changes = 0;
  for (size_t dial = 0; dial < dials_.size(); ++dial) {
    changes += position[dial] != dials_[dial].start ? 1 : 0;
  }
  return changes;
}

double Space::StepAt(const Position& position) const {
  double step = 0;
  for (size_t place = 0; place < dials_.size(); ++place) {
    const Dial& dial = dials_[place];
    const double turned = std::abs(static_cast<double>(position[place]) - dial.start);
    step += dial.ordered ? turned / static_cast<double>(dial.values.size() - 1)
                         : std::min(turned, 1.0) / 4;
  }
  return step;
}

Position Space::Plain(Position position) const {
  Setup setup = With(start_, EditsAt(position));
  const bool idle_penalty = setup.regularization_rate == 0;
  if (idle_penalty) setup.regularization = start_.regularization;
  for (size_t place = 0; place < dials_.size(); ++place) {
    const Dial& dial = dials_[place];
    const std::string& key = dial.setting->key;
    const bool idle = !dial.setting->applies(setup) || (key == "regularization" && idle_penalty) ||
                      (key == "activation" && setup.shape.empty());
    const bool required = origin_[place] != dial.start;
    if (idle || required) position[place] = origin_[place];
  }
  return position;
}

std::vector<Position> Space::Neighbours(const Position& position) const {
  std::vector<Position> neighbours;
  for (const std::vector<Turn>& move : moves_) {
    Position moved = position;
    for (const auto& [dial, value] : move) moved[dial] = value;
    if (moved == position) continue;
    neighbours.push_back(moved);
    if (ChangesAt(moved) <= ChangesAt(position)) continue;
    for (size_t dial = 0; dial < dials_.size(); ++dial) {
      if (position[dial] != origin_[dial]) neighbours.emplace_back(moved)[dial] = origin_[dial];
    }
  }
  return neighbours;
}

std::vector<Position> Space::OtherInputs(Position position) const {
  std::vector<size_t> inputs;
  std::vector<uint8_t> added;
  for (size_t place = 0; place < dials_.size(); ++place) {
    const Dial& dial = dials_[place];
    if (!IsInputKey(dial.setting->key) || dial.values[origin_[place]] == "true") continue;
    inputs.push_back(place);
    added.push_back(position[place] != origin_[place] ? 1 : 0);
  }
  std::sort(added.begin(), added.end());
  std::vector<Position> others;
  do {
    for (size_t input = 0; input < inputs.size(); ++input) {
      position[inputs[input]] = origin_[inputs[input]] ^ added[input];
    }
    others.push_back(position);
  } while (std::next_permutation(added.begin(), added.end()));
  return others;
}

std::vector<Position> Space::Retunings(const Position& position) const {
  if (!rate_) return {};
  std::vector<Position> choices = {position};
  for (size_t dial = 0; dial < dials_.size(); ++dial) {
    const std::string& key = dials_[dial].setting->key;
    if (key != "activation" && key != "optimizer") continue;
    for (uint32_t value = 0; value < dials_[dial].values.size(); ++value) {
      if (value != position[dial]) choices.emplace_back(position)[dial] = value;
    }
  }
  std::vector<Position> retuned;
  const uint32_t own = position[*rate_];
  for (const Position& choice : choices) {
    for (const uint32_t rate : {own, own + 1, own + 2, own - 1}) {
      if (rate < dials_[*rate_].values.size()) retuned.emplace_back(choice)[*rate_] = rate;
    }
  }
  return retuned;
}

std::vector<Position> Space::Leap(size_t most_changes, Stream& random) const {
  Position position;

  for (const Dial& dial : dials_) {
    position.push_back(rate_ == position.size() ? dial.start : LeapOf(dial, random));
  }
  position = Plain(position);
  while (ChangesAt(position) >= most_changes && position != origin_) {
    const size_t dial = Below(random, dials_.size());
    position[dial] = origin_[dial];
  }
  if (!rate_) return {position};
  std::vector<Position> leaps;
  const Dial& rates = dials_[*rate_];
  const size_t lowest = std::max<size_t>(rates.usual + Below(random, 2), 2) - 2;
  for (size_t value = lowest; value < std::min(lowest + 4, rates.values.size()); ++value) {
    leaps.emplace_back(position)[*rate_] = static_cast<uint32_t>(value);
  }
  return leaps;
}

std::optional<std::vector<Position>> Space::Everything(size_t changes, size_t most) const {
  if (!complete_ && changes > ChangesAt(origin_)) return std::nullopt;
  // A change without effect may gain one from a later change, so such positions are kept too.
  std::vector<Position> reached = {origin_};
  std::set<Position> plain = {origin_};
  for (size_t dial = 0; dial < dials_.size(); ++dial) {
    const size_t earlier = origin_[dial] == dials_[dial].start ? reached.size() : 0;
    for (size_t place = 0; place < earlier; ++place) {
      if (ChangesAt(reached[place]) >= changes) continue;
      for (uint32_t value = 0; value < dials_[dial].values.size(); ++value) {
        if (value == origin_[dial]) continue;
        Position turned = reached[place];
        turned[dial] = value;
        plain.insert(Plain(turned));
        reached.push_back(std::move(turned));
      }
      if (plain.size() > most || reached.size() > 20 * most) return std::nullopt;
    }
  }
  return std::vector(plain.begin(), plain.end());
}

}  // namespace nnlab
