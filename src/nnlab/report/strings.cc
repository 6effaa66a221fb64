#include "nnlab/report/strings.h"

#include <fmt/format.h>

#include "nnlab/report/csv.h"
#include "nnlab/setup/json.h"

// The JSON is written row by row: a tree of a million rows would take gigabytes.
namespace nnlab {
namespace {

std::string StringsCsv(std::span<const LabelledString> strings,
                       std::span<const std::string> names) {
  CsvWriter csv;
  csv.Text("text").Text("scheme").EndRow();
  for (const LabelledString& string : strings) {
    csv.Text(string.text).Text(names[string.scheme]).EndRow();
  }
  return csv.Finish();
}

std::string StringsJson(std::span<const LabelledString> strings,
                        std::span<const std::string> names) {
  std::vector<std::string> endings;
  for (const std::string& name : names) endings.push_back(R"(", "scheme": )" + Dump(name) + "}");
  std::string json = R"({"strings": [)";
  for (const LabelledString& string : strings) {
    if (&string != strings.data()) json += ',';
    json.append("\n  {\"text\": \"").append(string.text).append(endings[string.scheme]);
  }
  return json += "\n]}\n";
}

std::string MlDataJson(std::span<const LabelledString> strings,
                       std::span<const std::string> names) {
  Json labels;
  for (size_t label = 0; label < names.size(); ++label)
    labels[std::to_string(label)] = names[label];
  std::string json = R"({"labelMap":)" + Dump(labels) + R"(,"data":[)";
  for (const LabelledString& string : strings) {
    if (&string != strings.data()) json += ',';
    json.append("\n{\"value\":\"").append(string.text).append(R"(","oneHotValue":[)");
    for (const char letter : string.text) {
      for (const char other : script::kAlphabet) json += letter == other ? "1," : "0,";
    }
    json.pop_back();
    json += fmt::format(R"(],"label":{}}})", string.scheme);
  }
  return json += "\n]}\n";
}

}  // namespace

std::string WriteStrings(std::span<const LabelledString> strings,
                         std::span<const std::string> scheme_names, StringsFormat format) {
  if (format == StringsFormat::kCsv) return StringsCsv(strings, scheme_names);
  return format == StringsFormat::kJson ? StringsJson(strings, scheme_names)
                                        : MlDataJson(strings, scheme_names);
}

}  // namespace nnlab
