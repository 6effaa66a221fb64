#include "nnlab/schemes/maker.h"

#include <algorithm>

#include "nnlab/setup/text.h"

namespace nnlab {
namespace {

constexpr size_t kPreviewDraws = 1000;

// Far more draws apart than the limits let one string take.
Stream StreamOfString(const Stream& stream, size_t index) {
  return stream.After(static_cast<uint64_t>(index) << 32);
}

script::Letters RandomLetters(size_t length, Stream& random) {
  script::Letters letters{};
  for (size_t position = 0; position < length; ++position) {
    letters[position] = script::kAlphabet[Below(random, script::kAlphabet.size())];
  }
  return letters;
}

void CheckSizes(const Scheme& scheme, int length) {
  if (length < 1 || length > limits::kStringLength) {
    throw InputError("Strings have 1 to {} letters, not {}.", limits::kStringLength, length);
  }
  if (scheme.transforms.size() > limits::kTransforms) {
    throw InputError("Scheme {} has {} transforms, and the limit is {}.", Quote(scheme.name),
                     scheme.transforms.size(), limits::kTransforms);
  }
}

void CheckName(const std::string& name, const std::vector<std::string>& earlier) {
  if (Trim(name).empty()) throw InputError("Scheme {} needs a name.", earlier.size() + 1);
  if (name.size() > limits::kSchemeNameBytes) {
    throw InputError("The name {} is longer than {} bytes.", Quote(name), limits::kSchemeNameBytes);
  }
  if (std::find(earlier.begin(), earlier.end(), name) != earlier.end()) {
    throw InputError("Two schemes are named {}. Give each a name of its own.", Quote(name));
  }
}

}  // namespace

StringMaker::StringMaker(const Schemes& schemes, int length) : length_(length) {
  if (schemes.empty()) throw InputError("There are no schemes. Add one.");
  for (const Scheme& scheme : schemes) {
    CheckName(scheme.name, names_);
    CheckSizes(scheme, length);
    names_.push_back(scheme.name);
    std::vector<Script>& scripts = scripts_.emplace_back();
    try {
      for (const std::string& source : scheme.transforms) scripts.emplace_back(source);
    } catch (const ScriptError& error) {
      throw InputError("Scheme {}, transform {}, {}", Quote(scheme.name), scripts.size() + 1,
                       error.what());
    }
  }
}

std::vector<LabelledString> StringMaker::Draw(const Stream& stream, size_t count,
                                              size_t first) const {
  script::Interpreter interpreter(length_);
  std::vector<LabelledString> strings;
  strings.reserve(count);
  for (size_t index = first; index < first + count; ++index) {
    Stream random = StreamOfString(stream, index);
    const size_t scheme = Below(random, names_.size());
    strings.push_back({Make(scheme, interpreter, random), scheme});
  }
  return strings;
}

std::string StringMaker::Make(size_t scheme, script::Interpreter& interpreter,
                              Stream& random) const {
  const std::vector<Script>& scripts = scripts_[scheme];
  for (int draw = 0; draw < limits::kRedraws; ++draw) {
    const script::Letters before = RandomLetters(length_, random);
    script::Letters letters = before;
    interpreter.StartDraw();
    for (size_t transform = 0; transform < scripts.size(); ++transform) {
      try {
        scripts[transform].Run(interpreter, letters, random);
      } catch (const ScriptError& error) {
        throw InputError("Scheme {}, transform {}, {} The draw began as {}.", Quote(names_[scheme]),
                         transform + 1, error.what(), std::string_view(before.data(), length_));
      }
    }
    if (letters != before) return {letters.data(), length_};
  }
  throw InputError("Scheme {} changed nothing in {} draws. Give it a rule that applies more often.",
                   Quote(names_[scheme]), limits::kRedraws);
}

SchemePreview PreviewScheme(const Scheme& scheme, int length, std::string_view seed, size_t pairs) {
  CheckSizes(scheme, length);
  SchemePreview preview;
  std::vector<Script> scripts;
  for (const std::string& source : scheme.transforms) {
    std::optional<ScriptError>& error = preview.errors.emplace_back();
    try {
      scripts.emplace_back(source);
    } catch (const ScriptError& found) {
      error = found;
    }
  }
  if (scripts.size() < scheme.transforms.size()) return preview;
  const auto size = static_cast<size_t>(length);
  script::Interpreter interpreter(size);
  size_t changed = 0;
  for (size_t draw = 0; draw < kPreviewDraws; ++draw) {
    Stream random = StreamOfString(Stream(seed, "preview"), draw);
    const script::Letters before = RandomLetters(size, random);
    script::Letters letters = before;
    interpreter.StartDraw();
    for (size_t transform = 0; transform < scripts.size(); ++transform) {
      try {
        scripts[transform].Run(interpreter, letters, random);
      } catch (const ScriptError& error) {
        preview.errors[transform] = error;
        preview.pairs.clear();
        return preview;
      }
    }
    changed += letters != before ? 1 : 0;
    if (draw < pairs) preview.pairs.push_back({{before.data(), size}, {letters.data(), size}});
  }
  preview.changed = static_cast<double>(changed) / kPreviewDraws;
  return preview;
}

}  // namespace nnlab
