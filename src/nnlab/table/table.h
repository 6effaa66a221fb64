// A user's file, held once however many runs and ways of reading it there are.
#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "nnlab/table/encoding.h"

namespace nnlab {

class Table {
 public:
  // Throws an InputError if the text is not UTF-8, or is past the limit.
  Table(std::string name, std::string text);

  const std::string& name() const { return name_; }
  const std::string& hash() const { return hash_; }
  std::string_view text() const { return std::string_view(text_).substr(start_); }

  // Each reads the text only if its result is not at hand. Any thread may call them.
  std::shared_ptr<const Survey> SurveyFor(const TableChoices& choices) const;
  std::shared_ptr<const Dataset> DatasetFor(const Setup& setup) const;

 private:
  struct Key {
    FormatChoices format;
    ColumnChoices columns;
    Problem problem = Problem::kClassification;
    bool operator==(const Key&) const = default;
  };

  std::string name_;
  std::string text_;
  size_t start_;  // After the byte-order mark.
  std::string hash_;

  mutable std::recursive_mutex mutex_;
  mutable Key surveyed_;
  mutable std::shared_ptr<const Survey> survey_;
  mutable std::shared_ptr<const Dataset> last_dataset_;
  mutable std::vector<std::pair<Key, std::weak_ptr<const Dataset>>> datasets_;  // Those in use.
};

}  // namespace nnlab
