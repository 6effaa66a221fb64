#include "nnlab/schemes/scheme.h"

#include <algorithm>

#include "nnlab/schemes/limits.h"
#include "nnlab/setup/error.h"
#include "nnlab/setup/json.h"
#include "nnlab/setup/limits.h"
#include "nnlab/setup/text.h"

namespace nnlab {
namespace {

constexpr int kSchemeFileVersion = 1;
constexpr std::string_view kSchemeFileShape =
    R"([{"name": "Mine", "transforms": [{"script": "cursor.set('Z');"}]}, ...])";

using FileJson = nlohmann::json;

FileJson ParseSchemeJson(std::string_view text) try {
  return ParseJson(text, "the scheme file", limits::kSchemeFileBytes);
} catch (const InputError& error) {
  throw InputError("{} It should look like {}", error.what(), kSchemeFileShape);
}

const FileJson* FieldOf(const FileJson& object, const char* key) {
  const auto found = object.find(key);
  return found == object.end() ? nullptr : &*found;
}

Scheme SchemeOf(const FileJson& object, size_t number) {
  const FileJson* version = FieldOf(object, "version");
  if (version != nullptr && version->is_number() && *version > kSchemeFileVersion) {
    throw InputError("Scheme {} was saved by a newer nnlab. Update this one to open it.", number);
  }
  const FileJson* name = FieldOf(object, "name");
  const FileJson* transforms = FieldOf(object, "transforms");
  if (name == nullptr || !name->is_string() || transforms == nullptr || !transforms->is_array()) {
    throw InputError("Scheme {} needs a name and a list of transforms, as in {}", number,
                     kSchemeFileShape);
  }
  Scheme scheme = {std::string(Trim(name->get<std::string>()))};
  for (const FileJson& transform : *transforms) {
    const FileJson* script = transform.is_string() ? &transform : FieldOf(transform, "script");
    if (script == nullptr || !script->is_string()) {
      throw InputError("Transform {} of scheme {} has no script.", scheme.transforms.size() + 1,
                       Quote(scheme.name));
    }
    scheme.transforms.push_back(script->get<std::string>());
  }
  return scheme;
}

}  // namespace

std::optional<Schemes> SchemesNamed(std::string_view names) {
  const Schemes built_in = BuiltInSchemes();
  Schemes named;
  for (const std::string_view name : Split(names, ",/-")) {
    const auto found = std::find_if(built_in.begin(), built_in.end(), [&](const Scheme& scheme) {
      return Lower(scheme.name) == Lower(Trim(name));
    });
    if (found == built_in.end() || named.size() == limits::kClasses) return std::nullopt;
    named.push_back(*found);
  }
  if (named.empty()) return std::nullopt;
  return named;
}

Schemes ReadSchemeFile(std::string_view bytes) {
  if (bytes.size() > limits::kSchemeFileBytes) {
    throw InputError("The schemes take {} bytes, and the limit is {} KB.", bytes.size(),
                     limits::kSchemeFileBytes / 1024);
  }
  FileJson json = ParseSchemeJson(bytes);
  if (json.is_string()) json = ParseSchemeJson(json.get<std::string>());
  if (!json.is_array() || json.empty()) {
    throw InputError("A scheme file holds a list of schemes, as in {}", kSchemeFileShape);
  }
  if (json.size() > limits::kClasses) {
    throw InputError("There are {} schemes, and the limit is {}.", json.size(), limits::kClasses);
  }
  Schemes schemes;
  for (const FileJson& object : json) schemes.push_back(SchemeOf(object, schemes.size() + 1));
  return schemes;
}

std::string WriteSchemeFile(std::span<const Scheme> schemes, int indent) {
  Json file = Json::array();
  for (const Scheme& scheme : schemes) {
    Json transforms = Json::array();
    for (const std::string& script : scheme.transforms) transforms.push_back({{"script", script}});
    file.push_back(
        {{"version", kSchemeFileVersion}, {"name", scheme.name}, {"transforms", transforms}});
  }
  return Dump(file, indent);
}

Schemes SchemesOfText(std::string_view text) {
  if (std::optional<Schemes> named = SchemesNamed(text)) return std::move(*named);
  if (Trim(text).starts_with('[') || Trim(text).starts_with('"')) return ReadSchemeFile(text);
  throw InputError("{} is not a list of the built-in schemes A, B, C and D, such as A,B.",
                   Quote(text));
}

std::string TextOfSchemes(const Schemes& schemes) {
  std::vector<std::string> names;
  for (const Scheme& scheme : schemes) names.push_back(scheme.name);
  const std::string list = Join(names, ",");
  return SchemesNamed(list) == schemes ? list : WriteSchemeFile(schemes, -1);
}

}  // namespace nnlab
