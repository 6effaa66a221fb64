#include "nnlab/setup/table_rows.h"

#include <fmt/format.h>

#include "nnlab/setup/limits.h"

namespace nnlab {
namespace {

template <class Value>
auto InTable(Value TableChoices::*member) {
  return [member](auto& setup) -> auto& { return setup.table.*member; };
}

template <class Value>
auto InFormat(Value FormatChoices::*member) {
  return [member](auto& setup) -> auto& { return setup.table.format.*member; };
}

template <class Value>
auto InColumns(Value ColumnChoices::*member) {
  return [member](auto& setup) -> auto& { return setup.table.columns.*member; };
}

template <class Member>
Field NameField(Member member, std::string allowed) {
  return MakeField(
      Field::Kind::kText, std::move(allowed), member,
      [](std::string_view text) { return std::optional(PercentDecode(text)); }, EscapeName);
}

Field HashField() {
  return MakeField(
      Field::Kind::kText, "16 hexadecimal digits, or any", InTable(&TableChoices::hash),
      [](std::string_view text) -> std::optional<std::string> {
        const std::string hash = Lower(text);
        if (hash.empty() || hash == "any") return "";
        const bool digits = hash.find_first_not_of("0123456789abcdef") == std::string::npos;
        return digits && hash.size() == 16 ? std::optional(hash) : std::nullopt;
      },
      [](const std::string& hash) { return hash; });
}

Field TitleLinesField() {
  using Count = std::optional<size_t>;
  constexpr Range kCounts = {0, limits::kTitleLines, true};
  return MakeField(
      Field::Kind::kText, "auto, or " + kCounts.InWords(), InFormat(&FormatChoices::title_lines),
      [=](std::string_view text) -> std::optional<Count> {
        if (Lower(text) == "auto") return Count();
        const std::optional<double> count = kCounts.Read(text);
        if (!count) return std::nullopt;
        return Count(static_cast<size_t>(*count));
      },
      [](Count count) { return count ? std::to_string(*count) : "auto"; });
}

Field ColumnsField(Texts ColumnChoices::*member) {
  return MakeField(
      Field::Kind::kList, "names or numbers of columns, such as 1,Ticket", InColumns(member),
      [](std::string_view text) {
        Texts names;
        for (const std::string_view piece : Split(text, ",")) {
          if (!Trim(piece).empty()) names.push_back(PercentDecode(Trim(piece)));
        }
        return std::optional(names);
      },
      [](Texts names) {
        for (std::string& name : names) name = EscapeName(name);
        return Join(names, ",");
      });
}

void AddTask(std::vector<Setting>& rows, const char* key, const char* label, Field field,
             const char* help) {
  rows.push_back({.key = key,
                  .label = label,
                  .role = Setting::Role::kTask,
                  .field = std::move(field),
                  .help = help});
}

void AddFileRows(std::vector<Setting>& rows) {
  AddTask(rows, "file", "File", NameField(InTable(&TableChoices::file), "a file's name"),
          "The name of the table that the link was made with. The link does not hold the table.");
  AddTask(rows, "fileHash", "File hash", HashField(),
          "A hash of the table's text, so that the link is never run on another by mistake.");
  AddTask(rows, "separator", "Separator",
          ChoiceField(InFormat(&FormatChoices::separator),
                      {"auto", "comma", "semicolon", "tab", "bar", "spaces"}),
          "What stands between the cells of a row.");
  AddTask(rows, "decimal", "Decimal mark",
          ChoiceField(InFormat(&FormatChoices::decimal_mark), {"auto", "point", "comma"}),
          "Whether one and a half is written 1.5 or 1,5.");
  AddTask(rows, "titleLines", "Title lines", TitleLinesField(),
          "How many lines stand above the table and are skipped.");
  AddTask(rows, "header", "Header",
          ChoiceField(InFormat(&FormatChoices::header), {"auto", "yes", "no"}),
          "Whether the table's first row names the columns.");
}

void AddColumnRows(std::vector<Setting>& rows) {
  AddTask(rows, "label", "Label",
          NameField(InColumns(&ColumnChoices::label), "a column's name, or its number from 1"),
          "The column to predict. Unless one is chosen, it is the last.");
  AddTask(rows, "asNumber", "Columns of numbers", ColumnsField(&ColumnChoices::numbers),
          "Columns to use as numbers, whatever they look like. A word in one is a gap.");
  AddTask(rows, "asCategory", "Columns of categories", ColumnsField(&ColumnChoices::categories),
          "Columns to use as categories, with an input for each, whatever they look like.");
  AddTask(rows, "leaveOut", "Columns left out", ColumnsField(&ColumnChoices::left_out),
          "Columns that the network does not get.");
  AddTask(rows, "gaps", "Missing cells",
          ChoiceField(InColumns(&ColumnChoices::gaps), {"fill", "drop"}),
          "Fills a missing input with the value that scaling turns into 0, by default the mean of "
          "the training rows, or drops its row.");
  rows.push_back(
      {.key = "scale",
       .label = "Scaling",
       .field = ChoiceField(InTable(&TableChoices::scale), {"standardize", "stretch", "none"}),
       .help = "Gives each number mean 0 and deviation 1 over the training rows, stretches its "
               "column to span −6 to 6 as TFMeter does, or leaves it as it is."});
}

}  // namespace

// Many rows need fewer passes, and less of a penalty to keep the network from memorizing them.
Setup TableDefaults(size_t rows) {
  const int64_t epochs = rows <= 5000 ? 100 : rows <= 50'000 ? 30 : rows <= 500'000 ? 10 : 3;
  return {.preset = Preset::kTable,
          .duration = {Duration::Unit::kEpochs, epochs},
          .train_percent = 80,
          .splitting = Splitting::kStratified,
          .shape = {64},
          .activations = {Activation::kRelu},
          .classifier_head = Head::kSoftmax,
          .start = Start::kXavier,
          .learning_rate = 0.003,
          .batch_size = 32,
          .order = Order::kReshuffle,
          .optimizer = Optimizer::kAdam,
          .regularization = Regularization::kL2,
          .regularization_rate = rows <= 5000 ? 0.001 : 0.0001};
}

void AddTableRows(std::vector<Setting>& rows) {
  AddFileRows(rows);
  AddColumnRows(rows);
}

bool HoldsTableText(std::string_view key) {
  return key == "file" || key == "label" || key == "asNumber" || key == "asCategory" ||
         key == "leaveOut";
}

// Whatever separates values, or is mended in a pasted link, is encoded.
std::string EscapeName(std::string_view name) { return PercentEncode(name, "%&=,#\\()[]'"); }

}  // namespace nnlab
