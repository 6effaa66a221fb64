// The class's answers: a table with a name and a link in each row, and any other columns.
#pragma once

#include <string>
#include <vector>

#include "nnlab/setup/field.h"
#include "nnlab/table/table.h"

namespace nnlab {

constexpr size_t kMostAnswers = 20'000;
constexpr size_t kMostSheetColumns = 256;

// Each is a heading or a number from 1. Left empty, the column is found by its cells and heading.
struct SheetChoices {
  std::string name;
  std::string link;
  std::string explanation;
};

struct Submission {
  size_t line = 0;
  std::string name;
  std::string link;
  std::string explanation;  // Written in a column, and not in the link.
  Texts others;             // The cells under Sheet::other_headings.
  std::string error;        // Why the row cannot be read, if it cannot.
};

struct Sheet {
  std::vector<Submission> submissions;
  Texts other_headings;
  Texts warnings;
};

// Throws an InputError if no row holds a link, or if it is not clear which column is meant.
Sheet ReadSheet(const Table& table, const SheetChoices& choices = {});

}  // namespace nnlab
