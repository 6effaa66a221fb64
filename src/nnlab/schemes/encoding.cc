#include "nnlab/schemes/encoding.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "nnlab/data/running_mean.h"
#include "nnlab/setup/text.h"

namespace nnlab {
namespace {

using script::kAlphabet;

// Calls visit(input, left, right) for each two positions: (0, 1), (0, 2), ..., (1, 2), ...
template <class Visit>
void ForEachTwoPositions(size_t length, Visit visit) {
  size_t input = 0;
  for (size_t left = 0; left < length; ++left) {
    for (size_t right = left + 1; right < length; ++right) visit(input++, left, right);
  }
}

class StringSource : public Source {
 public:
  explicit StringSource(const StringChoices& choices)
      : maker_(SchemesOfText(choices.schemes), choices.length), encoder_(choices) {
    if (maker_.names().size() < 2) {
      throw InputError("A network needs two schemes or more to tell apart, such as A,B.");
    }
    shape_ = {.inputs = encoder_.Inputs(),
              .classes = maker_.names(),
              .train_count = static_cast<size_t>(choices.train_count),
              .test_count = static_cast<size_t>(choices.test_count),
              .offers_features = false,
              .form = choices.centring == Centring::kNone ? InputForm::kSparse
                                                          : InputForm::kSparseCentred};
  }

  Sample Draw(const std::string& seed) const override {
    auto strings = maker_.Draw(StringStream(seed, Part::kTrain), shape_.train_count);
    const auto tests = maker_.Draw(StringStream(seed, Part::kTest), shape_.test_count);
    strings.insert(strings.end(), tests.begin(), tests.end());
    return {encoder_.Encode(strings, shape_.train_count)};
  }

 private:
  StringMaker maker_;
  StringEncoder encoder_;
};

}  // namespace

StringEncoder::StringEncoder(const StringChoices& choices)
    : length_(choices.length),
      centring_(choices.centring),
      groups_(InputGroups(choices)),
      width_(groups_.empty() ? 0 : groups_.back().end()) {}

std::vector<Input> StringEncoder::Inputs() const {
  std::vector<Input> inputs;
  const auto add = [&](std::string label) {
    inputs.push_back({fmt::format("in{}", inputs.size() + 1), std::move(label)});
  };
  for (const InputGroup& group : groups_) {
    if (group.encoding == Encoding::kSameLetterPairs) {
      ForEachTwoPositions(length_, [&](size_t /*input*/, size_t left, size_t right) {
        add(fmt::format("{} same as {}", left, right));
      });
      continue;
    }
    for (size_t input = 0; input < group.count; ++input) {
      const char letter = kAlphabet[input % kLetters];
      if (group.encoding == Encoding::kPositionLetter) {
        add(fmt::format("{} at {}", letter, input / kLetters));
      } else if (group.encoding == Encoding::kLetterCounts) {
        add(fmt::format("count of {}", letter));
      } else {
        const std::string between(PairDistance(group.encoding) - 1, '?');
        add(fmt::format("pair {}{}{}", kAlphabet[input / kLetters], between, letter));
      }
    }
  }
  return inputs;
}

void StringEncoder::AddRow(std::string_view text, Rows& rows) const {
  const auto letter = [&](size_t position) { return static_cast<size_t>(text[position] - 'A'); };
  const size_t start = rows.entries.size();
  for (const InputGroup& group : groups_) {
    // Keeps the row in the order of its inputs, with one entry for each.
    const auto count = [&](size_t index) {
      const auto input = static_cast<uint16_t>(group.first + index);
      size_t place = rows.entries.size();
      while (place > start && rows.entries[place - 1].input > input) --place;
      if (place > start && rows.entries[place - 1].input == input) {
        ++rows.entries[place - 1].value;
      } else {
        rows.entries.insert(rows.entries.begin() + static_cast<ptrdiff_t>(place), {input, 1});
      }
    };
    if (group.encoding == Encoding::kSameLetterPairs) {
      ForEachTwoPositions(length_, [&](size_t input, size_t left, size_t right) {
        if (text[left] == text[right]) count(input);
      });
      continue;
    }
    for (size_t position = 0; position < length_; ++position) {
      if (group.encoding == Encoding::kPositionLetter) {
        count(position * kLetters + letter(position));
      } else if (group.encoding == Encoding::kLetterCounts) {
        count(letter(position));
      } else if (const size_t distance = PairDistance(group.encoding); position >= distance) {
        count(letter(position - distance) * kLetters + letter(position));
      }
    }
  }
  rows.starts.push_back(static_cast<uint32_t>(rows.entries.size()));
}

Examples StringEncoder::Encode(std::span<const LabelledString> strings, size_t train_count) const {
  Rows rows = {.width = width_, .starts = {0}};
  for (const LabelledString& string : strings) {
    if (string.text.size() != length_ ||
        !std::all_of(string.text.begin(), string.text.end(), script::IsCapital)) {
      throw InputError("{} is not {} letters from A to Z.", Quote(string.text), length_);
    }
    AddRow(string.text, rows);
    rows.targets.push_back(static_cast<float>(string.scheme));
  }
  Examples examples = {.rows = std::make_shared<const Rows>(std::move(rows)),
                       .train = std::vector<uint32_t>(train_count),
                       .test = std::vector<uint32_t>(strings.size() - train_count)};
  std::iota(examples.train.begin(), examples.train.end(), 0);
  std::iota(examples.test.begin(), examples.test.end(), train_count);
  if (centring_ == Centring::kNone) return examples;

  Scaling& scaling = examples.scaling;
  for (const InputGroup& group : groups_) scaling.centres.resize(group.end(), group.mean);
  scaling.factors.assign(width_, 1);
  if (centring_ == Centring::kRunning) {
    scaling.running_from = scaling.centres;
    RunningMean().MoveTo(train_count, examples);
  }
  return examples;
}

std::unique_ptr<Source> SourceOfStrings(const Setup& setup) {
  return std::make_unique<StringSource>(setup.strings);
}

Stream StringStream(std::string_view seed, Part part) {
  return {seed, part == Part::kTrain ? "train" : "test"};
}

}  // namespace nnlab
