#include "nnlab/classroom/document.h"

#include "nnlab/setup/error.h"
#include "nnlab/setup/json.h"

namespace nnlab {
namespace {

std::string ScalarText(const nlohmann::json& value) {
  if (value.is_number()) return FormatNumber(value.get<double>());
  return value.is_string() ? value.get<std::string>() : value.dump();
}

}  // namespace

Document Document::Parse(std::string_view text, const std::string& what) {
  if (text.size() > kDocumentBytes) {
    throw InputError("There are {} bytes in {}, and the limit is {} KB.", text.size(), what,
                     kDocumentBytes / 1024);
  }
  return {ParseJson(text, what, kDocumentBytes), what};
}

Document::Document(nlohmann::json json, std::string what)
    : json_(std::move(json)), what_(std::move(what)) {
  if (json_.is_null()) json_ = nlohmann::json::object();
  if (!json_.is_object()) throw InputError("Write {} as an object, in curly brackets.", what_);
}

Texts Document::Keys() const {
  Texts keys;
  for (const auto& item : json_.items()) keys.push_back(item.key());
  return keys;
}

void Document::CheckVersion(const std::string& key, int newest) {
  if (!Has(key)) throw InputError("The key {} is missing from {}. Set it to 1.", key, what_);
  const double version = *Number(key, {1, 1e6, true});
  if (version > newest) {
    throw InputError("The format of {} is {}, and this nnlab reads up to format {}. Update nnlab.",
                     what_, version, newest);
  }
}

const nlohmann::json& Document::At(const std::string& key) {
  read_.push_back(key);
  return json_[key];
}

void Document::Refuse(const std::string& key, std::string_view wanted) const {
  throw InputError("In {}, {} cannot be {}. It takes {}.", what_, Quote(key),
                   Quote(ScalarText(json_[key])), wanted);
}

std::string Document::Text(const std::string& key) {
  const nlohmann::json& value = At(key);
  if (value.is_structured()) Refuse(key, "a text");
  return value.is_null() ? "" : ScalarText(value);
}

Texts Document::List(const std::string& key) {
  Texts texts;
  if (At(key).is_object()) Refuse(key, "a list");
  for (const nlohmann::json& value : json_[key]) {
    if (value.is_structured()) Refuse(key, "a list of texts");
    texts.push_back(ScalarText(value));
  }
  return texts;
}

bool Document::Flag(const std::string& key) {
  const nlohmann::json& value = At(key);
  if (!value.is_null() && !value.is_boolean()) Refuse(key, "true or false");
  return value == true;
}

std::optional<double> Document::Number(const std::string& key, Range range) {
  if (At(key).is_null()) return std::nullopt;
  const std::optional<double> number = range.Read(ScalarText(json_[key]));
  if (!number) Refuse(key, range.InWords());
  return number;
}

Document Document::Part(const std::string& key) {
  return {At(key), fmt::format("{}'s {}", what_, key)};
}

std::vector<Document> Document::Parts(const std::string& key) {
  if (!At(key).is_null() && !json_[key].is_array()) Refuse(key, "a list");
  std::vector<Document> parts;
  for (const nlohmann::json& value : json_[key]) {
    parts.emplace_back(value, fmt::format("{}'s {}[{}]", what_, key, parts.size()));
  }
  return parts;
}

void Document::RefuseUnreadKeys() const {
  for (const std::string& key : Keys()) {
    if (std::find(read_.begin(), read_.end(), key) != read_.end()) continue;
    const std::optional<std::string> meant = Closest(key, read_);
    throw InputError(
        "There is no key {} in {}. {}", Quote(key), what_,
        meant ? fmt::format("Did you mean {}?", *meant) : "docs/teachers.md lists the keys.");
  }
}

}  // namespace nnlab
