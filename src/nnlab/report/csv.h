#pragma once

#include <string>
#include <string_view>

namespace nnlab {

// Builds CSV that is safe to open in a spreadsheet: no text can become a formula.
class CsvWriter {
 public:
  CsvWriter& Text(std::string_view text);
  CsvWriter& Number(double number);  // An empty cell if it is not finite.
  CsvWriter& Float(float number);    // The same, in the fewest digits that give the float.
  void EndRow();

  void Reserve(size_t bytes) { csv_.reserve(bytes); }
  std::string Finish() { return std::move(csv_); }

 private:
  void StartCell();

  std::string csv_;
  bool in_row_ = false;
};

}  // namespace nnlab
