#include "cli/table_options.h"

#include <iconv.h>

#include <filesystem>

#include "cli/files.h"
#include "nnlab/setup/error.h"
#include "nnlab/setup/limits.h"
#include "nnlab/setup/table_rows.h"

namespace nnlab::cli {
namespace {

std::string ToUtf8(std::string bytes, const std::string& encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<intptr_t>(converter) == -1) {
    throw InputError("There is no encoding {}. `iconv -l` lists them.", Quote(encoding));
  }
  // Room that is never written takes no memory.
  size_t room = 4 * bytes.size();
  const std::unique_ptr<char[]> text(new char[room + 1]);
  char* in = bytes.data();
  char* out = text.get();
  size_t left = bytes.size();
  iconv(converter, &in, &left, &out, &room);
  iconv_close(converter);
  if (left > 0) {
    throw InputError("Byte {} of the table is not {} text. Try another --encoding.",
                     bytes.size() - left + 1, Quote(encoding));
  }
  return {text.get(), out};
}

}  // namespace

CLI::Option* TableOptions::DeclarePath(CLI::App& command, const std::string& path_option) {
  CLI::Option* file = command.add_option(path_option, path, "A table, such as a CSV or TSV file")
                          ->type_name(path_option.starts_with('-') ? "FILE" : "");
  command.add_option("--encoding", encoding, "The table's encoding, if it is not UTF-8")
      ->type_name("NAME")
      ->needs(file);
  return file;
}

void TableOptions::DeclareWithLabel(CLI::App& command, const std::string& path_option) {
  CLI::Option* file = DeclarePath(command, path_option)->required(!path_option.starts_with('-'));
  command.add_option("--label", label, "The column to predict, counting from 1; else the last")
      ->type_name("NAME_OR_NUMBER")
      ->needs(file);
}

void TableOptions::AddEdits(Edits& edits) const {
  if (label) edits.push_back({"label", EscapeName(*label)});
}

std::shared_ptr<const Table> TableOptions::Read() const {
  std::string text = ReadFile(*path, limits::kTableBytes);
  if (encoding) text = ToUtf8(std::move(text), *encoding);
  return std::make_shared<const Table>(std::filesystem::path(*path).filename(), std::move(text));
}

}  // namespace nnlab::cli
