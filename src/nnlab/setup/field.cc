#include "nnlab/setup/field.h"

#include <fmt/format.h>

#include "nnlab/setup/limits.h"

namespace nnlab {
namespace {

constexpr Range kWidths = {1, limits::kLayerWidth, true};

// Lists take '-' as well as ',', because ',' separates the values of a sweep's axis.
template <class Item, class Parse>
std::optional<std::vector<Item>> ReadLayers(std::string_view text, Parse parse) {
  std::vector<Item> items;
  for (const std::string_view piece : Split(text, ",-")) {
    const auto item = parse(Trim(piece));
    if (!item || items.size() == limits::kHiddenLayers) return std::nullopt;
    items.push_back(static_cast<Item>(*item));
  }
  return items;
}

std::optional<std::string> NearestShape(std::string_view text) {
  Texts widths;
  for (const std::string_view piece : Split(text, ",")) {
    if (ParseNumber(piece) > 0 && widths.size() < limits::kHiddenLayers) {
      widths.push_back(*kWidths.Nearest(piece));
    }
  }
  return Join(widths, ",");
}

bool IsNeuronName(std::string_view name) {
  const auto numbered = [&](std::string_view prefix) {
    return name.starts_with(prefix) && name.size() > prefix.size() &&
           name.find_first_not_of("0123456789.", prefix.size()) == std::string_view::npos;
  };
  return numbered("in") || numbered("h") || numbered("out") ||
         std::find(kFeatureKeys.begin(), kFeatureKeys.end(), name) != kFeatureKeys.end();
}

std::optional<std::vector<Wire>> ReadWires(std::string_view text) {
  std::vector<Wire> wires;
  if (text.empty() || Lower(text) == "none") return wires;
  for (const std::string_view piece : Split(text, ",")) {
    const std::vector<std::string_view> ends = Split(Trim(piece), "-");
    if (ends.size() != 2 || !IsNeuronName(ends[0]) || !IsNeuronName(ends[1])) return std::nullopt;
    wires.push_back({std::string(ends[0]), std::string(ends[1])});
  }
  std::sort(wires.begin(), wires.end(), [](const Wire& first, const Wire& second) {
    return first.from != second.from ? first.from < second.from : first.to < second.to;
  });
  wires.erase(std::unique(wires.begin(), wires.end()), wires.end());
  return wires;
}

std::string FormatWires(const std::vector<Wire>& wires) {
  Texts texts;
  for (const Wire& wire : wires) texts.push_back(wire.from + "-" + wire.to);
  return Join(texts, ",");
}

}  // namespace

std::optional<double> Range::Read(std::string_view text) const {
  const std::optional<double> number = ParseNumber(text);
  const bool fits = number && *number >= lowest && *number <= highest &&
                    (!whole || *number == std::floor(*number));
  return fits ? number : std::nullopt;
}

std::optional<std::string> Range::Nearest(std::string_view text) const {
  const std::optional<double> number = ParseNumber(text);
  if (!number) return std::nullopt;
  return FormatNumber(std::clamp(whole ? std::ceil(*number) : *number, lowest, highest));
}

std::string Range::InWords() const {
  return fmt::format("a {}number from {} to {}", whole ? "whole " : "", FormatNumber(lowest),
                     FormatNumber(highest));
}

std::optional<bool> ReadFlag(std::string_view text) {
  const std::optional<size_t> choice = ReadChoice(text, {"false", "0", "true", "1"});
  return choice ? std::optional(*choice >= 2) : std::nullopt;
}

std::optional<size_t> ReadChoice(std::string_view text, const Texts& choices) {
  const std::string lower = Lower(text);
  for (size_t index = 0; index < choices.size(); ++index) {
    if (Lower(choices[index]) == lower) return index;
  }
  return std::nullopt;
}

// A seed is used as a browser's address bar would hold it. What a link could not carry, or would
// have mended, is encoded too, so that every seed comes back from its link unchanged.
Field SeedField() {
  return MakeField(
      Field::Kind::kText, "any text", &Setup::seed,
      [](std::string_view text) {
        std::string seed = PercentEncode(text, "&=\\");
        ReplaceAll(seed, "](", "]%28");
        return seed.empty() ? std::nullopt : std::optional(seed);
      },
      [](const std::string& seed) { return seed; });
}

// A duration has one unit, so each of its two fields is empty while the other is in use.
Field DurationField(Duration::Unit unit) {
  constexpr Range kCounts = {0, limits::kDuration, true};
  Field field = MakeField(
      Field::Kind::kInteger, kCounts.InWords(), &Setup::duration,
      [=](std::string_view text) {
        const std::optional<double> count = kCounts.Read(text);
        return count ? std::optional(Duration{unit, static_cast<int64_t>(*count)}) : std::nullopt;
      },
      [=](const Duration& duration) {
        return duration.unit == unit ? std::to_string(duration.count) : "";
      });
  field.nearest = [=](std::string_view text) { return kCounts.Nearest(text); };
  return field;
}

std::optional<std::vector<int>> ReadShape(std::string_view text) {
  if (text.empty() || Lower(text) == "none") return std::vector<int>();
  return ReadLayers<int>(text, [](std::string_view width) { return kWidths.Read(width); });
}

std::string FormatShape(const std::vector<int>& shape) {
  return fmt::format("{}", fmt::join(shape, ","));
}

Field ShapeField() {
  Field field = MakeField(Field::Kind::kList,
                          fmt::format("up to {} layer widths from 1 to {}, such as 8,8, or none",
                                      limits::kHiddenLayers, limits::kLayerWidth),
                          &Setup::shape, ReadShape, FormatShape);
  field.nearest = NearestShape;
  return field;
}

Field ActivationsField() {
  const Texts names = {"relu", "tanh", "sigmoid", "linear", "leakyRelu", "elu", "silu", "sine"};
  Field field = MakeField(
      Field::Kind::kList, ListInWords(names, "or") + ", or one for each layer, such as relu,tanh",
      &Setup::activations,
      [=](std::string_view text) {
        auto list = ReadLayers<Activation>(
            text, [&](std::string_view name) { return ReadChoice(name, names); });
        while (list && list->size() > 1 && list->back() == *(list->end() - 2)) list->pop_back();
        return list;
      },
      [=](const std::vector<Activation>& activations) {
        Texts texts;
        for (const Activation each : activations) texts.push_back(names[static_cast<size_t>(each)]);
        return Join(texts, ",");
      });
  field.choices = names;
  field.nearest = [=](std::string_view text) { return Closest(text, names); };
  return field;
}

Field WiresField(std::vector<Wire> Setup::*member) {
  return MakeField(Field::Kind::kList, "links such as x-h1.2,h1.2-out1, or none", member, ReadWires,
                   FormatWires);
}

}  // namespace nnlab
