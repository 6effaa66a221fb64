#include "cli/report_file.h"

#include <fmt/format.h>

#include "cli/files.h"
#include "nnlab/setup/error.h"
#include "nnlab/setup/text.h"
#include "server/page.h"

namespace nnlab::cli {
namespace {

constexpr std::string_view kReportTemplate = R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; font-src data:">
<title>nnlab {kind}</title>
<style>{style}</style>
</head>
<body>
<script id="report" type="application/json">{data}</script>
<script>{script}</script>
</body>
</html>
)";

std::string_view ReportPart(std::string_view path) {
  for (const server::PageFile& file : server::PageFiles()) {
    if (file.path == path) return file.bytes;
  }
  throw InputError(
      "--report needs the page, and this nnlab was built without it. Build with scripts/run.");
}

}  // namespace

void ReportFile::Declare(CLI::App& command) {
  command.add_option("--report", path, "Write the result, with pictures, as one HTML file")
      ->type_name("FILE");
}

void ReportFile::Check() const {
  if (!path) return;
  if (*path == "-") throw InputError("--report takes the name of a file.");
  ReportPart("report.js");
  const OutputFile file(*path);
}

void ReportFile::Write(std::string_view kind, const Json& result) const {
  if (!path) return;
  // Without a '<', no text of the user's can end the element that holds it.
  std::string data = Dump({{"kind", kind}, {"result", result}});
  ReplaceAll(data, "<", "\\u003c");
  OutputFile(*path).Write(fmt::format(
      kReportTemplate, fmt::arg("kind", kind), fmt::arg("data", data),
      fmt::arg("style", ReportPart("report.css")), fmt::arg("script", ReportPart("report.js"))));
}

}  // namespace nnlab::cli
