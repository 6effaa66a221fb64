#include "nnlab/engine/steps.h"

#include <algorithm>
#include <limits>

namespace nnlab {
namespace {

struct Shape {
  size_t rows = 0;
  size_t columns = 0;
};

// A rectangle of the result, covered by tiles of one shape.
struct Panel {
  Shape tile;
  size_t first_row = 0;
  size_t first_column = 0;
  size_t rows = 0;
  size_t columns = 0;
};

// Whole tiles, then what they leave along the two edges and in the corner.
std::vector<Panel> Cover(const Product& product, Shape tile) {
  const Shape rest = {product.rows % tile.rows, product.columns % tile.columns};
  const size_t rows = product.rows - rest.rows;
  const size_t columns = product.columns - rest.columns;
  std::vector<Panel> panels = {{tile, 0, 0, rows, columns},
                               {{rest.rows, tile.columns}, rows, 0, rest.rows, columns},
                               {{tile.rows, rest.columns}, 0, columns, rows, rest.columns},
                               {rest, rows, columns, rest.rows, rest.columns}};
  std::erase_if(panels, [](const Panel& panel) { return panel.rows * panel.columns == 0; });
  return panels;
}

// Roughly in cycles. Each term of a tile's sums waits for the slowest of the arithmetic, the
// issue of its instructions, and the latency of one addition.
double Cost(const Product& product, const std::vector<Panel>& panels) {
  constexpr double kCall = 10;
  constexpr double kTileStart = 4;
  double cost = 0;
  for (const Panel& panel : panels) {
    const auto sums = static_cast<double>(panel.tile.rows * panel.tile.columns);
    const auto loads = static_cast<double>(panel.tile.rows + panel.tile.columns);
    const double term = std::max({sums / 2, loads / 2 + 0.5, (2 * sums + loads + 3) / 5.5, 2.0});
    const double tiles = static_cast<double>(panel.rows * panel.columns * product.planes) / sums;
    cost += kCall + tiles * (kTileStart + sums + term * static_cast<double>(product.depth));
  }
  return cost;
}

std::vector<Panel> CheapestCover(const Kernels::TileKernels& kernels, const Product& product) {
  std::vector<Panel> cheapest;
  double least = std::numeric_limits<double>::infinity();
  for (size_t rows = 1; rows <= std::min(kMostTileRows, product.rows); ++rows) {
    for (size_t columns = 1; columns <= std::min(kMostTileColumns, product.columns); ++columns) {
      if (kernels[rows - 1][columns - 1].run == nullptr) break;
      std::vector<Panel> panels = Cover(product, {rows, columns});
      const double cost = Cost(product, panels);
      if (cost < least) {
        least = cost;
        cheapest = std::move(panels);
      }
    }
  }
  return cheapest;
}

Tiles TilesOf(const Product& product, const Panel& panel) {
  Tiles tiles = {.depth = product.depth,
                 .result_row = product.result.row,
                 .start_row = product.start.row,
                 .left_row = product.left.row,
                 .left_column = product.left.column,
                 .right_row = product.right.row,
                 .right_column = product.right.column,
                 .rows = panel.tile.rows,
                 .left_window = product.left.window,
                 .right_window = product.right.window};
  const auto add = [&](size_t down, size_t along, size_t plane) {
    const size_t row = panel.first_row + down * panel.tile.rows;
    const size_t column = panel.first_column + along * panel.tile.columns;
    tiles.list.push_back({product.result.At(row, column, plane),
                          product.start.At(row, column, plane), product.left.At(row, 0, plane),
                          product.right.At(0, column, plane)});
  };
  // The operand that is read again for every strip should be the smaller one.
  const size_t downs = panel.rows / panel.tile.rows;
  const size_t alongs = panel.columns / panel.tile.columns;
  const bool by_rows = product.rows > product.depth;
  for (size_t plane = 0; plane < product.planes; ++plane) {
    for (size_t index = 0; index < downs * alongs; ++index) {
      add(by_rows ? index / alongs : index % downs, by_rows ? index % alongs : index / downs,
          plane);
    }
  }
  return tiles;
}

// Strips of about equal width, as few as the registers allow.
std::vector<Panel> Strips(const Kernels::TileKernels& kernels, const Product& product) {
  const auto& widths = kernels[product.depth - 1];
  const size_t widest = std::count_if(widths.begin(), widths.end(),
                                      [](Kernel<Tiles> kernel) { return kernel.run != nullptr; });
  const size_t count = (product.columns + widest - 1) / widest;
  return Cover(product, {product.rows, (product.columns + count - 1) / count});
}

}  // namespace

void Steps::AddProduct(const Kernels& kernels, Layout layout, const Product& product) {
  if (product.depth <= kMostStripDepth && product.rows >= std::max<size_t>(3, product.depth)) {
    const auto& multiply =
        kernels.multiply_strips[static_cast<size_t>(layout)][product.descends ? 1 : 0];
    for (const Panel& panel : Strips(multiply, product)) {
      Add(multiply[product.depth - 1][panel.tile.columns - 1], TilesOf(product, panel));
    }
    return;
  }
  const bool strided = product.columns > 1 && product.right.column != kernels.lanes;
  const Tiles::Mode mode = product.descends ? Tiles::Mode::kDescend
                           : strided        ? Tiles::Mode::kAddStrided
                                            : Tiles::Mode::kAdd;
  const auto& multiply = kernels.multiply[static_cast<size_t>(layout)][static_cast<size_t>(mode)];
  for (const Panel& panel : CheapestCover(multiply, product)) {
    Add(multiply[panel.tile.rows - 1][panel.tile.columns - 1], TilesOf(product, panel));
  }
}

}  // namespace nnlab
