#include "nnlab/search/rules.h"

#include <algorithm>

#include "nnlab/setup/error.h"
#include "nnlab/setup/link.h"

namespace nnlab {
namespace {

constexpr std::string_view kShapeKey = "networkShape";
constexpr size_t kPlaygroundLayers = 6;
constexpr int kPlaygroundWidth = 8;
constexpr size_t kMostAllowedValues = 100;

bool IsListed(const Texts& values, const std::string& value) {
  return std::find(values.begin(), values.end(), value) != values.end();
}

bool KeepsToPlayground(const Rules& rules, const Setup& start) {
  return rules.menus == Rules::Menus::kUsual && PlaygroundAddress(start).has_value();
}

// With another output, or a label on another scale, a lower loss would not mean a better network.
bool SetsUnitOfLoss(const Setup& start, const Setting& setting) {
  return setting.key == "head" || (setting.key == "scale" && start.problem == Problem::kRegression);
}

bool FitsPlayground(const std::vector<int>& shape) {
  return shape.size() <= kPlaygroundLayers &&
         std::all_of(shape.begin(), shape.end(),
                     [](int width) { return width <= kPlaygroundWidth; });
}

// Even shapes, and the starting shape with a layer more, a layer fewer, or twice as wide.
Texts ShapeSelection(const Setup& start, bool playground, bool keeps_depth) {
  std::vector<std::vector<int>> shapes = {{}, {4, 2}, {8, 4}, {8, 8, 8, 8}, {8, 8, 8, 8, 8, 8}};
  for (const int width : {2, 3, 4, 6, 8, 16, 32}) {
    for (size_t depth = 1; depth <= (width < 4 || width > 16 ? 2U : 3U); ++depth) {
      shapes.emplace_back(depth, width);
    }
  }
  if (!start.shape.empty()) {
    shapes.emplace_back(start.shape).push_back(start.shape.back());
    shapes.emplace_back(start.shape).pop_back();
    for (int& width : shapes.emplace_back(start.shape)) width *= 2;
  }
  Texts values;
  for (std::vector<int>& shape : shapes) {
    if (keeps_depth) shape.resize(start.shape.size(), shape.empty() ? 1 : shape.back());
    std::string value = FormatShape(shape);
    Setup probe;
    if ((!playground || FitsPlayground(shape)) && !IsListed(values, value) &&
        SettingFor(start.preset, kShapeKey).field.read(probe, value)) {
      values.push_back(std::move(value));
    }
  }
  return values;
}

// Why a change breaks the rules, if it does.
std::optional<std::string> Objection(const Rules& rules, const Setup& start, const Setup& answer,
                                     const Edit& change) {
  const Setting& setting = SettingFor(start.preset, change.key);
  if (setting.role == Setting::Role::kTask) return "that is part of the task";
  const Freedom freedom = FreedomOf(rules, start, setting);
  if (change.key == kShapeKey && rules.keeps_depth && answer.shape.size() != start.shape.size()) {
    return "the number of hidden layers may not change";
  }
  if (IsListed(freedom.values, change.value)) return std::nullopt;
  if (freedom.complete) {
    if (freedom.values.empty()) return "that may not change";
    Texts shown;
    for (const std::string& value : freedom.values) shown.push_back(ShowValue(setting, value));
    return "it must be " + ListInWords(shown, "or");
  }
  if (change.key == kShapeKey && KeepsToPlayground(rules, start) && !FitsPlayground(answer.shape)) {
    return fmt::format("the most is {} layers of {} neurons", kPlaygroundLayers, kPlaygroundWidth);
  }
  return std::nullopt;
}

}  // namespace

bool IsInputKey(std::string_view key) {
  return std::find(kFeatureKeys.begin(), kFeatureKeys.end(), key) != kFeatureKeys.end();
}

Rules CheckRules(Rules rules, const Setup& start) {
  for (const std::string& key : rules.locked) SettingFor(start.preset, key);
  for (const std::string& key : rules.required_inputs) {
    if (!IsInputKey(SettingFor(start.preset, key).key)) {
      throw InputError("{} is not an input, so it cannot be required. Lock it instead.", key);
    }
  }
  for (auto& [key, values] : rules.allowed) {
    if (SettingFor(start.preset, key).role != Setting::Role::kMethod) {
      throw InputError("{} is not part of how the network learns, so a fix cannot change it.", key);
    }
    if (values.size() > kMostAllowedValues) {
      throw InputError("{} values of {} are allowed, and the limit is {}.", values.size(), key,
                       kMostAllowedValues);
    }
    Texts written;
    for (const std::string& value : values) {
      std::string text = Get(With(start, {{key, value}}), key);
      if (!IsListed(written, text)) written.push_back(std::move(text));
    }
    values = std::move(written);
  }
  return rules;
}

Edits ChangesBetween(const Setup& from, const Setup& to) {
  Edits changes = Differences(from, to);
  std::erase_if(changes, [&](const Edit& edit) {
    return SettingFor(to.preset, edit.key).role != Setting::Role::kMethod;
  });
  return changes;
}

Freedom FreedomOf(const Rules& rules, const Setup& start, const Setting& setting) {
  const bool removed = IsInputKey(setting.key) && start.hidden_controls.contains(setting.key);
  if (setting.role != Setting::Role::kMethod || rules.locked.contains(setting.key) || removed) {
    return {{}, true};
  }
  if (const auto listed = rules.allowed.find(setting.key); listed != rules.allowed.end()) {
    return {listed->second, true};
  }
  const bool playground = KeepsToPlayground(rules, start);
  if ((playground && !setting.playground) || SetsUnitOfLoss(start, setting)) return {{}, true};
  if (setting.key == kShapeKey)
    return {ShapeSelection(start, playground, rules.keeps_depth), false};
  if (playground) return {setting.PlaygroundMenu(), true};
  if (setting.Menu().empty()) {
    const std::string usual = setting.field.write(DefaultsOf(start.preset));
    return {{usual}, false};
  }
  const bool fixed_words =
      setting.field.kind == Field::Kind::kFlag || setting.field.kind == Field::Kind::kChoice;
  return {setting.Menu(), fixed_words || rules.menus != Rules::Menus::kAnyValue};
}

Texts RulesBroken(const Rules& rules, const Setup& start, const Setup& answer) {
  if (answer.preset != start.preset) return {"It is a setup of another kind (preset)."};
  Texts broken;
  for (const Edit& change : Differences(start, answer)) {
    if (change.key == "seed") continue;
    if (const auto objection = Objection(rules, start, answer, change)) {
      broken.push_back(fmt::format("{}: {}.", InWords(start, change), *objection));
    }
  }
  for (const std::string& key : rules.required_inputs) {
    if (Get(answer, key) != "true" || answer.hidden_controls.contains(key)) {
      broken.push_back(
          fmt::format("The input {} is required.", SettingFor(start.preset, key).label));
    }
  }
  const size_t changes = ChangesBetween(start, answer).size();
  if (rules.most_changes && changes > *rules.most_changes) {
    broken.push_back(fmt::format("It makes {}, and the most is {}.", Counted(changes, "change"),
                                 *rules.most_changes));
  }
  return broken;
}

std::string ShowValue(const Setting& setting, std::string value) {
  if (setting.key == kShapeKey) ReplaceAll(value, ",", "-");
  return value.empty() ? "none" : value;
}

std::string InWords(const Setup& start, const Edit& change) {
  const Setting& setting = SettingFor(start.preset, change.key);
  const bool on = change.value == "true";
  if (IsInputKey(change.key)) {
    return fmt::format("{} the input {}", on ? "Add" : "Remove", setting.label);
  }
  if (setting.field.kind == Field::Kind::kFlag) {
    return fmt::format("{} {}", setting.label, on ? "on" : "off");
  }
  return fmt::format("{} from {} to {}", setting.label,
                     ShowValue(setting, setting.field.write(start)),
                     ShowValue(setting, change.value));
}

}  // namespace nnlab
