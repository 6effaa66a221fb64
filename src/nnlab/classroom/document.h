// Reads the JSON that teachers write, with messages that name the key. For .cc files only.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "nnlab/setup/field.h"

namespace nnlab {

constexpr size_t kDocumentBytes = size_t{256} * 1024;

// One JSON object. A key that is missing or null gives an empty value, and one of the wrong type
// throws an InputError.
class Document {
 public:
  // `what` names it in messages: "the challenge".
  static Document Parse(std::string_view text, const std::string& what);
  Document(nlohmann::json json, std::string what);

  bool Has(const std::string& key) const { return json_.contains(key) && !json_[key].is_null(); }
  Texts Keys() const;
  void CheckVersion(const std::string& key, int newest);

  std::string Text(const std::string& key);
  Texts List(const std::string& key);  // One value stands for a list of one.
  bool Flag(const std::string& key);
  std::optional<double> Number(const std::string& key, Range range);
  Document Part(const std::string& key);
  std::vector<Document> Parts(const std::string& key);

  // A misspelt rule would otherwise be no rule at all.
  void RefuseUnreadKeys() const;

 private:
  const nlohmann::json& At(const std::string& key);
  [[noreturn]] void Refuse(const std::string& key, std::string_view wanted) const;

  nlohmann::json json_;
  std::string what_;
  Texts read_;
};

struct Challenge;
Challenge ChallengeIn(Document document);

}  // namespace nnlab
