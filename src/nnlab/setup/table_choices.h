// How a user's table is read and turned into examples. Whatever is left automatic is decided from
// the file alone, so the choices and the file together fix every number.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace nnlab {

enum class Separator { kAuto, kComma, kSemicolon, kTab, kBar, kSpaces };
enum class Header { kAuto, kYes, kNo };
enum class DecimalMark { kAuto, kPoint, kComma };
enum class Gaps { kFill, kDrop };
enum class Scale { kStandardize, kStretch, kNone };

struct FormatChoices {
  Separator separator = Separator::kAuto;
  Header header = Header::kAuto;
  DecimalMark decimal_mark = DecimalMark::kAuto;
  std::optional<size_t> title_lines;
  bool operator==(const FormatChoices&) const = default;
};

// A column is given by its name, or by its number from 1.
struct ColumnChoices {
  std::string label;  // Empty for the last column.
  std::vector<std::string> numbers;
  std::vector<std::string> categories;
  std::vector<std::string> left_out;
  Gaps gaps = Gaps::kFill;
  bool operator==(const ColumnChoices&) const = default;
};

struct TableChoices {
  std::string file;
  std::string hash;  // Empty when any file will do.
  FormatChoices format;
  ColumnChoices columns;
  Scale scale = Scale::kStandardize;
  // Whether the inputs are two numbers, from which the seven features can be made. No link holds
  // this: an Experiment finds it out from the file.
  bool plane = true;
  bool operator==(const TableChoices&) const = default;
};

}  // namespace nnlab
