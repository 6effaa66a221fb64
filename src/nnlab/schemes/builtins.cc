// The methods of cursors, strings and Math.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "nnlab/schemes/interpreter.h"
#include "nnlab/setup/text.h"

namespace nnlab::script {
namespace {

constexpr std::string_view kVowels = "AEIOU";
constexpr std::string_view kConsonants = "BCDFGHJKLMNPQRSTVWXYZ";

// Bit 0 stands for A.
constexpr uint32_t LetterSet(std::string_view letters) {
  uint32_t set = 0;
  for (const char letter : letters) {
    if (IsCapital(Capital(letter))) set |= 1U << (Capital(letter) - 'A');
  }
  return set;
}

double Whole(const Node& node, double position) {
  if (position == std::floor(position)) return position;
  throw Fault{
      node.source.data(),
      std::isnan(position)
          ? "A position must be a whole number, and this is not a number."
          : fmt::format("A position must be a whole number, and this is {}. Use Math.floor.",
                        position)};
}

size_t Clamp(double position, size_t last) {
  return static_cast<size_t>(std::clamp(position, 0.0, static_cast<double>(last)));
}

double IndexIn(std::string_view text, std::string_view part) {
  const size_t index = text.find(part);
  return index == std::string_view::npos ? -1 : static_cast<double>(index);
}

}  // namespace

Interpreter::Value Interpreter::CallMethod(const Node& call, Value owner) {
  const MethodInfo& info = Methods()[static_cast<size_t>(call.method)];
  if (owner.type != info.owner) {
    throw Fault{call.source.data(), fmt::format("{} is a method of {}, but this is {}.", info.name,
                                                NameOf(info.owner), NameOf(owner.type))};
  }
  Arguments arguments;
  for (size_t index = 0; index + 1 < call.children.size(); ++index) {
    const Node& argument = call.children[index + 1];
    arguments[index] = Expect(argument, Evaluate(argument), info.parameters[index]);
  }
  return owner.type == Type::kCursor ? CursorMethod(call, owner, arguments)
                                     : OtherMethod(call, owner, arguments);
}

Interpreter::Value Interpreter::CharAt(const Node& node, std::string_view text, Value position) {
  const double index = Whole(node, position.number);
  const bool inside = index >= 0 && index < static_cast<double>(text.size());
  return Value::Of(inside ? text.substr(static_cast<size_t>(index), 1) : "");
}

Interpreter::Value Interpreter::CursorMethod(const Node& call, Value owner,
                                             const Arguments& arguments) {
  using enum Method;
  Cursor& cursor = cursors_[owner.index];
  const std::string_view text(cursor.letters.data(), length_);
  // A value must not point into a cursor, whose letters change.
  const auto lasting = [](std::string_view letter) {
    return Value::Of(letter.empty() ? "" : kAlphabet.substr(letter.front() - 'A', 1));
  };
  switch (call.method) {
    case kFirst:
      cursor.position = 0;
      break;
    case kLast:
      cursor.position = length_ - 1;
      break;
    case kNext:
      cursor.position = std::min(cursor.position + 1, length_ - 1);
      break;
    case kBack:
      cursor.position = std::max<size_t>(cursor.position, 1) - 1;
      break;
    case kMoveTo:
      cursor.position = Clamp(Whole(call, arguments[0].number), length_ - 1);
      break;
    case kSet:
      Write(call, cursor, arguments[0].text());
      break;
    case kForEach:
      if (arguments[0].index == 1) ForEach(owner, LetterSet(arguments[0].text()), arguments[1]);
      break;
    case kForEachVowel:
    case kForEachCon:
      ForEach(owner, LetterSet(kVowels) ^ (call.method == kForEachCon ? ~0U : 0), arguments[0]);
      break;
    case kGet:
      return lasting(text.substr(cursor.position));
    case kGetCharAt:
      return lasting(CharAt(call, text, arguments[0]).text());
    case kGetText:
      return Keep(call, std::string(text));
    case kHasChar:
      return Value::Truth(IndexIn(text, arguments[0].text()) >= 0);
    case kIndexOfChar: {
      std::string part(arguments[0].text().substr(0, length_ + 1));
      std::transform(part.begin(), part.end(), part.begin(), Capital);
      return Value::Of(IndexIn(text, part));
    }
    default: {
      const std::string_view choices = call.method == kGetRandomVowel ? kVowels : kConsonants;
      return Value::Of(choices.substr(Below(*random_, choices.size()), 1));
    }
  }
  return owner;
}

void Interpreter::Write(const Node& call, Cursor& cursor, std::string_view text) const {
  for (size_t index = 0; index < text.size(); ++index) {
    const char letter = Capital(text[index]);
    if (!IsCapital(letter)) {
      throw Fault{call.source.data(),
                  fmt::format("set takes only the letters A to Z, and got {}.", Quote(text))};
    }
    if (cursor.position + index >= length_) {
      throw Fault{call.source.data(),
                  fmt::format("Writing {} at position {} would make the string longer than {}.",
                              Quote(text), cursor.position, length_)};
    }
    cursor.letters[cursor.position + index] = letter;
  }
}

// The matches are listed first, and each is tested again when its turn comes. The function works on
// a copy, whose letters then replace the owner's.
void Interpreter::ForEach(Value owner, uint32_t letter_set, Value function) {
  const auto matches = [&](size_t position) {
    return (letter_set >> (cursors_[owner.index].letters[position] - 'A')) & 1U;
  };
  uint64_t listed = 0;
  for (size_t position = 0; position < length_; ++position) listed |= matches(position) << position;
  for (size_t position = 0; (listed >> position) != 0; ++position) {
    if (((listed >> position) & matches(position)) == 0) continue;
    const Value child = {Type::kCursor, static_cast<uint32_t>(cursors_.size())};
    cursors_.push_back({cursors_[owner.index].letters, position});
    Call(function, Arguments{child, Value::Of(static_cast<double>(position))}, child);
    cursors_[owner.index].letters = cursors_[child.index].letters;
  }
}

Interpreter::Value Interpreter::OtherMethod(const Node& call, Value owner,
                                            const Arguments& arguments) {
  using enum Method;
  const Value first = arguments[0];
  const Value second = arguments[1];
  switch (call.method) {
    case kCharAt:
      return CharAt(call, owner.text(), first);
    case kCharCodeAt: {
      const std::string_view letter = CharAt(call, owner.text(), first).text();
      return Value::Of(letter.empty() ? std::nan("") : static_cast<uint8_t>(letter.front()));
    }
    case kIndexOf:
    case kIncludes: {
      Spend(call, owner.index / 8);
      const double index = IndexIn(owner.text(), first.text());
      return call.method == kIndexOf ? Value::Of(index) : Value::Truth(index >= 0);
    }
    case kSlice: {
      const auto place = [&](double index) {
        return Clamp(Whole(call, index) < 0 ? index + owner.index : index, owner.index);
      };
      const size_t end = second.type == Type::kUnset ? owner.index : place(second.number);
      return Value::Of(owner.text().substr(0, end).substr(std::min(place(first.number), end)));
    }
    case kFloor:
      return Value::Of(std::floor(first.number));
    case kRandom:
      return Value::Of(random_->Next());
    case kAbs:
      return Value::Of(std::abs(first.number));
    case kMin:
    case kMax: {
      const bool takes_second = (second.number < first.number) == (call.method == kMin);
      return !std::isnan(first.number) && (takes_second || std::isnan(second.number)) ? second
                                                                                      : first;
    }
    default:
      if (Whole(call, first.number) < ' ' || first.number > '~') {
        throw Fault{call.source.data(),
                    fmt::format("No letter has the code {}. A is 65 and Z is 90.", first.number)};
      }
      return Keep(call, std::string(1, static_cast<char>(first.number)));
  }
}

}  // namespace nnlab::script
