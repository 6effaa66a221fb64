#include <fmt/format.h>

#include "cli/commands.h"
#include "cli/link_options.h"
#include "cli/terminal.h"
#include "nnlab/report/tables.h"
#include "nnlab/table/table_link.h"

namespace nnlab::cli {
namespace {

constexpr size_t kListedCategories = 6;

std::string ValuesInWords(const Json& column) {
  if (column.contains("categories")) {
    Texts names;
    for (const auto& category : column["categories"].items()) {
      if (names.size() < kListedCategories) names.push_back(category.key());
    }
    const size_t more = column["categories"].size() - names.size();
    return Join(names, ", ") + (more > 0 ? fmt::format(" and {} more", more) : "");
  }
  if (!column.contains("lowest")) return "";
  return fmt::format("{:.7g} to {:.7g}", column["lowest"].get<double>(),
                     column["highest"].get<double>());
}

void PrintColumns(const Json& columns) {
  std::vector<Texts> rows = {{"", "column", "use", "missing", "values"}};
  for (const Json& column : columns) {
    rows.push_back({column["number"].dump(), column["name"], column["use"],
                    column["missing"] == 0 ? "" : column["missing"].dump(),
                    column["use"] == "left out" ? column["reason"].get<std::string>()
                                                : ValuesInWords(column)});
  }
  PrintTable(rows, "><<><");
}

void PrintReading(const Json& table) {
  const Json& format = table["format"];
  fmt::print("{} rows and {} columns\n", table["rows"].dump(), table["columns"].size());
  fmt::print("separator={}  decimal={}  header={}  titleLines={}  gaps={}  scale={}\n\n",
             format["separator"].get<std::string>(), format["decimal"].get<std::string>(),
             format["header"] ? "yes" : "no", format["title_lines"].dump(),
             table["gaps"].get<std::string>(), table["scale"].get<std::string>());
  PrintColumns(table["columns"]);
  fmt::print("\nThe label is {}, for problem={}.\n", Quote(table["label"].get<std::string>()),
             table["problem"].get<std::string>());
  if (!table["classes"].empty() && table["obstacle"].is_null()) {
    std::vector<Texts> rows = {{"class", "rows"}};
    for (const auto& each : table["classes"].items())
      rows.push_back({each.key(), each.value().dump()});
    fmt::print("\n");
    PrintTable(rows, "<>");
  }
  fmt::print("\n");
  PrintParagraph(
      "Change any of this with --label or --set, as in --set header=no, --set leaveOut=1,3, --set "
      "asCategory=2 or --set asNumber=4.");
}

struct DataCommand {
  TableOptions file;
  Texts sets;
  bool json = false;

  void Declare(CLI::App& command) {
    file.DeclareWithLabel(command, "FILE");
    DeclareSets(command, sets);
    command.add_flag("--json", json, "Print one JSON document");
  }

  Exit Run() const {
    Edits edits;
    for (const std::string& text : sets) edits.push_back(ReadAssignment("--set", text));
    file.AddEdits(edits);
    const std::shared_ptr<const Table> table = file.Read();
    const Json reading = TableJson(*table, ReadTableLink("", edits, *table).setup);
    for (const Json& warning : reading["warnings"]) Warn(warning.get<std::string>());
    if (!reading["obstacle"].is_null()) Warn(reading["obstacle"].get<std::string>());
    json ? PrintJson(reading) : PrintReading(reading);
    return Exit::kDone;
  }
};

}  // namespace

void AddData(CLI::App& app) { AddCommand<DataCommand>(app, "data", "Say how a table is read"); }

}  // namespace nnlab::cli
