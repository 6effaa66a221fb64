#include "nnlab/report/csv.h"

#include <gtest/gtest.h>

#include <cmath>

namespace nnlab {
namespace {

TEST(CsvWriter, KeepsTextAsText) {
  CsvWriter csv;
  csv.Text("=1+1").Text(" @a").Text("-3").Text("-3+x").Text("a,\"b\"").Text("a;=b");
  csv.Number(-0.5).Number(INFINITY).EndRow();
  EXPECT_EQ(csv.Finish(), "'=1+1,' @a,-3,'-3+x,\"a,\"\"b\"\"\",\"a;=b\",-0.5,\n");
}

}  // namespace
}  // namespace nnlab
