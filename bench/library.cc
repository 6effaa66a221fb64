// Times the public interface, on a usual input and on ten times as much. From the project's folder:
//   c++ -std=c++20 -O2 -Isrc bench/library.cc build/src/libnnlab.a -lfmt -o build/library &&
//   build/library
#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <functional>
#include <map>

#include "nnlab/nnlab.h"

namespace {

using Work = std::function<void(size_t size)>;

// Of the processor: the least of three.
double Seconds(const Work& work, size_t size) {
  double least = 1e9;
  for (int round = 0; round < 3; ++round) {
    const std::clock_t began = std::clock();
    work(size);
    least = std::min(least, static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
  }
  return least;
}

void Report(const char* name, size_t size, const Work& work) {
  const double usual = Seconds(work, size);
  const double large = Seconds(work, 10 * size);
  fmt::print("{:28}{:8} {:10.2f} µs each {:6.1f}x at ten times\n", name, size,
             large * 1e5 / static_cast<double>(size), large / usual);
}

std::string TableOf(size_t rows) {
  std::string text = "a,b,c,label\n";
  for (size_t row = 0; row < rows; ++row) {
    text += fmt::format("{}.5,{},{}.25,k{}\n", row % 97, row % 13, row % 31, row % 97 / 33);
  }
  return text;
}

}  // namespace

int main() {
  const nnlab::Lab lab("dataset=circle&networkShape=7,5&activation=relu&epochs=100");
  const nnlab::TrainedModel model = nnlab::Lab("epochs=1", {"t.csv", TableOf(300)}).Train();
  Report("Run: seeds", 64, [&](size_t seeds) { lab.Run(seeds, 1); });
  Report("With: calls", 100, [&](size_t calls) {
    for (size_t call = 0; call < calls; ++call) lab.With("learningRate", "0.1");
  });
  Report("Train: rows of a table", 20'000, [](size_t rows) {
    nnlab::Lab("epochs=1", {"t.csv", TableOf(rows)}).Train();
  });
  const std::vector<float> inputs(3'000'000);
  Report("Predict: rows", 100'000,
         [&](size_t rows) { model.Predict(std::span(inputs).first(3 * rows)); });
  Report("Predict: calls of one row", 2000, [&](size_t calls) {
    for (size_t call = 0; call < calls; ++call) model.Predict(std::vector<float>(3));
  });
  const std::map<size_t, std::string> tables = {{20'000, TableOf(20'000)},
                                                {200'000, TableOf(200'000)}};
  Report("PredictTable: rows", 20'000, [&](size_t rows) {
    model.PredictTable({"t.csv", tables.at(rows)});
  });
}
