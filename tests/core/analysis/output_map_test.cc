#include "nnlab/analysis/output_map.h"

#include "support/cases.h"
#include "support/tables.h"

namespace nnlab {
namespace {

// The label follows `strong` most, then `flag`, which has two values, then `weak`.
std::string TableWithLabel(std::string (*label_of)(double amount)) {
  Stream random("columns", "table");
  std::string text = "flag,noise,weak,soil,strong,label\n";
  for (int row = 0; row < 300; ++row) {
    const double amount = Uniform(random, 0, 10);
    const double noise = Uniform(random, 0, 10);
    const double weak = amount + Uniform(random, -9, 9);
    text += fmt::format("{},{:.2f},{:.2f},{},{:.2f},{}\n", amount > 5 ? 1 : 0, noise, weak,
                        row % 2 == 0 ? "clay" : "sand", -amount, label_of(amount));
  }
  return text;
}

TEST(OutputMap, StartsOnTheColumnsThatSpreadThePointsAndExplainTheLabel) {
  const auto classes = [](double amount) { return std::string(amount > 5 ? "high" : "low"); };
  const auto amounts = [](double amount) { return fmt::format("{:.3f}", 3 * amount); };
  for (const std::string& text : {TableWithLabel(classes), TableWithLabel(amounts)}) {
    EXPECT_THAT(OutputMap::UsualPair(*ExperimentOnTable(text)), testing::ElementsAre(2, 4));
  }
  EXPECT_THAT(OutputMap::UsualPair(*ExperimentOf("dataset=xor")), testing::ElementsAre(0, 1));
}

}  // namespace
}  // namespace nnlab
