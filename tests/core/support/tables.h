// Short ways to set up tables in tests.
#pragma once

#include <fmt/format.h>

#include "nnlab/table/table_link.h"
#include "support/cases.h"

namespace nnlab {

inline ExperimentPtr ExperimentOnTable(std::string text, std::string_view link = "",
                                       const Edits& edits = {}) {
  const auto table = std::make_shared<const Table>("test.csv", std::move(text));
  return std::make_shared<const Experiment>(ReadTableLink(link, edits, *table).setup,
                                            Attachments{.table = table});
}

// Sixty rows of two numbers, a category and one of three classes, which the first number decides.
inline std::string FlowerTable() {
  constexpr std::array kKinds = {"aster", "daisy", "poppy"};
  constexpr std::array kSoils = {"clay", "sand"};
  Stream random("flowers", "table");
  std::string text = "height,width,soil,kind\n";
  for (size_t row = 0; row < 60; ++row) {
    const double height = Uniform(random, 0, 8) + 10 * static_cast<double>(row % 3);
    const double width = Uniform(random, -2, 2);
    text += fmt::format("{:.2f},{:.1f},{},{}\n", height, width, kSoils[row % 2], kKinds[row % 3]);
  }
  return text;
}

}  // namespace nnlab
