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

// Random letters, and what a scheme's scripts make of them.
struct SchemeDraw {
  script::Letters before;
  script::Letters after;
  size_t done = 0;  // The transforms that ran to their end. With an error, the next one failed.
  std::optional<ScriptError> error;
};

SchemeDraw DrawThrough(std::span<const Script> scripts, size_t length,
                       script::Interpreter& interpreter, Stream& random) {
  const script::Letters letters = RandomLetters(length, random);
  SchemeDraw draw = {letters, letters};
  interpreter.StartDraw();
  try {
    for (; draw.done < scripts.size(); ++draw.done)
      scripts[draw.done].Run(interpreter, draw.after, random);
  } catch (const ScriptError& error) {
    draw.error = error;
  }
  return draw;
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
  for (int attempt = 0; attempt < limits::kRedraws; ++attempt) {
    const SchemeDraw draw = DrawThrough(scripts_[scheme], length_, interpreter, random);
    if (draw.error) {
      throw InputError("Scheme {}, transform {}, {} The draw began as {}.", Quote(names_[scheme]),
                       draw.done + 1, draw.error->what(),
                       std::string_view(draw.before.data(), length_));
    }
    if (draw.after != draw.before) return {draw.after.data(), length_};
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
  for (size_t index = 0; index < kPreviewDraws; ++index) {
    Stream random = StreamOfString(Stream(seed, "preview"), index);
    const SchemeDraw draw = DrawThrough(scripts, size, interpreter, random);
    if (draw.error) {
      preview.errors[draw.done] = draw.error;
      preview.pairs.clear();
      return preview;
    }
    changed += draw.after != draw.before ? 1 : 0;
    if (index < pairs)
      preview.pairs.push_back({{draw.before.data(), size}, {draw.after.data(), size}});
  }
  preview.changed = static_cast<double>(changed) / kPreviewDraws;
  return preview;
}

}  // namespace nnlab
