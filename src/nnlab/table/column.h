// What a column is taken for, and why.
#pragma once

#include <string>
#include <vector>

#include "nnlab/table/census.h"

namespace nnlab {

enum class Use { kNumber, kCategory, kLeftOut, kLabel };

struct Category {
  std::string name;
  Sighting seen;
};

struct Column {
  std::string name;  // "column 3" where the header gives none. No two are the same.
  ColumnCensus census;
  bool numeric = false;  // Whether it holds numbers, but for stray words.
  Use use = Use::kNumber;
  bool chosen = false;  // Whether the user set its use.
  std::string reason;
  std::vector<Category> categories;  // Of a category or a label; empty if there are too many.
  std::vector<Category> slips;       // Rare spellings, which are counted with a category.
};

bool HoldsNumbers(const ColumnCensus& census);

// Sets the categories, in order, and the slips. The numbers must have been tallied. 2 and 2.0 are
// one category, and a stray word among numbers is none.
void FindCategories(DecimalMark mark, Column& column);

// The same for spellings that differ only in letter case or a final period.
std::string SpellingKey(std::string_view text);

// Sets the use and reason of an input that the user made no choice for.
void ChooseUse(Column& column, bool named, bool first, bool only_input);

// Whether a label's values are better taken for classes than for amounts.
bool LooksLikeClasses(const Column& label);

// About stray words, and categories that look like misspellings.
void AddColumnWarnings(const Column& column, std::vector<std::string>& warnings);

}  // namespace nnlab
