// Any bytes as a table: it gives examples whose inputs are all numbers, or an InputError.
#include "nnlab/table/table.h"

#include "nnlab/table/table_link.h"
#include "nnlab/table/table_source.h"
#include "target.h"

void Try(std::string_view text) {
  using namespace nnlab;
  constexpr std::string_view kLinks[] = {"", "label=1&gaps=drop", "problem=regression&header=no",
                                         "scale=stretch&asCategory=1&decimal=comma"};
  const auto table = std::make_shared<const Table>("fuzzed.csv", std::string(text));
  const Setup setup = ReadTableLink(kLinks[text.size() % std::size(kLinks)], {}, *table).setup;
  const Examples examples = SourceOfTable(setup, {.table = table})->Draw("1").examples;
  std::vector<float> inputs(examples.rows->width);
  for (uint32_t row = 0; row < examples.rows->size(); ++row) {
    examples.CopyInputs(row, inputs.data());
    for (const float input : inputs) Require(!std::isnan(input));
  }
}
