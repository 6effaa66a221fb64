#include "nnlab/table/table.h"

#include <cstring>
#include <tao/pegtl/memory_input.hpp>
#include <tao/pegtl/parse.hpp>
#include <tao/pegtl/rules.hpp>
#include <tao/pegtl/utf8.hpp>

#include "nnlab/numeric/random.h"
#include "nnlab/setup/error.h"
#include "nnlab/setup/limits.h"
#include "nnlab/setup/text.h"

namespace nnlab {
namespace {

constexpr std::string_view kByteOrderMark = "\ufeff";

uint64_t WordAt(std::string_view text, size_t offset) {
  uint64_t word = 0;
  std::memcpy(&word, text.data() + offset, sizeof(word));
  return word;
}

void CheckUtf8(std::string_view name, std::string_view text) {
  namespace pegtl = tao::pegtl;
  size_t ascii = 0;
  while (ascii + 8 <= text.size() && (WordAt(text, ascii) & 0x8080808080808080) == 0) ascii += 8;
  pegtl::memory_input<pegtl::tracking_mode::lazy> input(text.data() + ascii, text.size() - ascii,
                                                        "");
  pegtl::parse<pegtl::star<pegtl::utf8::any>>(input);
  // UTF-16 without a byte-order mark is valid UTF-8, with a zero in every other byte.
  const bool wide = text.size() >= 4 && ((text[0] | text[2]) == 0 || (text[1] | text[3]) == 0);
  if (input.empty() && !wide) return;
  if (text.starts_with("PK\3\4")) {
    throw InputError("{} is a workbook or an archive. Save the table in it as CSV.", Quote(name));
  }
  throw InputError(
      "{} is not UTF-8 text (line {}). Name its encoding with --encoding or in the page's menu: "
      "windows-1252 and utf-16 are common.",
      Quote(name), wide ? 1 : LineAt(text, input.current() - text.data()));
}

// FNV-1a takes a byte at a time. This takes eight, and folds the product's high half back in.
uint64_t HashOfText(std::string_view text) {
  uint64_t hash = text.size();
  size_t offset = 0;
  for (; offset + 8 <= text.size(); offset += 8) {
    hash = (hash ^ WordAt(text, offset)) * 0x9e3779b97f4a7c15;
    hash ^= hash >> 32;
  }
  return Hash(text.substr(offset), hash);
}

}  // namespace

Table::Table(std::string name, std::string text)
    : name_(std::move(name)),
      text_(std::move(text)),
      start_(text_.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0) {
  if (text_.size() > limits::kTableBytes) {
    throw InputError("{} is larger than the limit of {} MB.", Quote(name_),
                     limits::kTableBytes / 1'000'000);
  }
  CheckUtf8(name_, text_);
  hash_ = fmt::format("{:016x}", HashOfText(this->text()));
}

std::shared_ptr<const Survey> Table::SurveyFor(const TableChoices& choices) const {
  const std::lock_guard lock(mutex_);
  Key key = {choices.format, choices.columns};
  key.columns.gaps = Gaps::kFill;
  if (!survey_ || key != surveyed_) {
    survey_ = std::make_shared<const Survey>(SurveyOf(text(), key.format, key.columns));
    surveyed_ = std::move(key);
  }
  return survey_;
}

std::shared_ptr<const Dataset> Table::DatasetFor(const Setup& setup) const {
  const std::lock_guard lock(mutex_);
  Key key = {setup.table.format, setup.table.columns, setup.problem};
  for (const auto& [known, dataset] : datasets_) {
    if (known != key) continue;
    if (auto alive = dataset.lock()) return alive;
  }
  last_dataset_.reset();
  std::erase_if(datasets_, [](const auto& entry) { return entry.second.expired(); });
  last_dataset_ = std::make_shared<const Dataset>(
      Encode(text(), *SurveyFor(setup.table), key.problem, key.columns.gaps));
  datasets_.emplace_back(std::move(key), last_dataset_);
  return last_dataset_;
}

}  // namespace nnlab
