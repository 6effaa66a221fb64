// The kinds of value that a setting can hold, each with its way to and from text.
#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "nnlab/setup/setup.h"
#include "nnlab/setup/text.h"

namespace nnlab {

using Texts = std::vector<std::string>;

struct Field {
  enum class Kind { kFlag, kChoice, kNumber, kInteger, kList, kText };

  Kind kind = Kind::kText;
  std::string allowed;  // In words, for messages and the reference.
  Texts choices;        // The words that a choice or a list of choices takes.
  std::function<std::string(const Setup&)> write;
  std::function<bool(Setup&, std::string_view)> read;  // False for a value that is not allowed.
  // For a value that is not allowed, the one that was most likely meant.
  std::function<std::optional<std::string>(std::string_view)> nearest;
};

struct Range {
  double lowest = 0;
  double highest = 0;
  bool whole = false;

  std::optional<double> Read(std::string_view text) const;
  std::optional<std::string> Nearest(std::string_view text) const;
  std::string InWords() const;
};

std::optional<bool> ReadFlag(std::string_view text);
std::optional<size_t> ReadChoice(std::string_view text, const Texts& choices);

// Below, `member` is a pointer to a member of Setup, or a function from a Setup to a reference.

// A field from a pair of conversions: `parse` gives an optional value, and `format` its text.
template <class Member, class Parse, class Format>
Field MakeField(Field::Kind kind, std::string allowed, Member member, Parse parse, Format format) {
  using Value = std::remove_reference_t<std::invoke_result_t<Member, Setup&>>;
  Field field = {.kind = kind,
                 .write = [=](const Setup& setup) { return format(std::invoke(member, setup)); },
                 .read =
                     [=](Setup& setup, std::string_view text) {
                       const auto value = parse(text);
                       if (value) std::invoke(member, setup) = static_cast<Value>(*value);
                       return value.has_value();
                     }};
  field.allowed = std::move(allowed);
  return field;
}

template <class Member>
Field FlagField(Member member) {
  Field field = MakeField(Field::Kind::kFlag, "true or false", member, ReadFlag,
                          [](bool on) { return std::string(on ? "true" : "false"); });
  field.choices = {"true", "false"};
  return field;
}

// `choices` names the values of an enumeration, in order.
template <class Member>
Field ChoiceField(Member member, const Texts& choices) {
  Field field = MakeField(
      Field::Kind::kChoice, ListInWords(choices, "or"), member,
      [=](std::string_view text) { return ReadChoice(text, choices); },
      [=](auto value) { return choices[static_cast<size_t>(value)]; });
  field.choices = choices;
  field.nearest = [=](std::string_view text) { return Closest(text, choices); };
  return field;
}

template <class Member>
Field NumberField(Member member, Range range) {
  Field field = MakeField(
      range.whole ? Field::Kind::kInteger : Field::Kind::kNumber, range.InWords(), member,
      [=](std::string_view text) { return range.Read(text); }, FormatNumber);
  field.nearest = [=](std::string_view text) { return range.Nearest(text); };
  return field;
}

Field SeedField();
Field DurationField(Duration::Unit unit);
Field ShapeField();
Field ActivationsField();
Field WiresField(std::vector<Wire> Setup::*member);

std::optional<std::vector<int>> ReadShape(std::string_view text);
std::string FormatShape(const std::vector<int>& shape);

}  // namespace nnlab
