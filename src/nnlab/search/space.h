// The setups that a repair may reach, as positions on a row of dials.
#pragma once

#include <optional>
#include <vector>

#include "nnlab/numeric/random.h"
#include "nnlab/search/rules.h"

namespace nnlab {

struct Dial {
  const Setting* setting = nullptr;
  Texts values;  // Those allowed, and the starting one. Amounts and shapes rise.
  bool ordered = false;
  uint32_t start = 0;
  uint32_t usual = 0;  // The value nearest to the preset's default.
};

// For each dial, the index of its value.
using Position = std::vector<uint32_t>;

class Space {
 public:
  Space(Setup start, const Rules& rules);

  const std::vector<Dial>& dials() const { return dials_; }

  // The starting setup, with the inputs that the rules require.
  const Position& origin() const { return origin_; }

  Edits EditsAt(const Position& position) const;
  size_t ChangesAt(const Position& position) const;

  // How far the dials were turned in all; 1 is from one end of a menu to the other.
  double StepAt(const Position& position) const;

  // The same run without the changes that have no effect.
  Position Plain(Position position) const;

  // One setting changed, or one change exchanged for another. Not all are plain.
  std::vector<Position> Neighbours(const Position& position) const;

  // The same, but with each other choice of as many inputs to add. Inputs often help only in sets.
  std::vector<Position> OtherInputs(Position position) const;

  // The same with each activation or optimizer, at the rates around its own, as each has its best.
  std::vector<Position> Retunings(const Position& position) const;

  // A leap towards what most often works, at several rates, so that faults that mask each other
  // can go at once.
  std::vector<Position> Leap(size_t most_changes, Stream& random) const;

  // Every plain position with up to so many changes, unless there are more than `most`, or the
  // rules allow values that are on no dial.
  std::optional<std::vector<Position>> Everything(size_t changes, size_t most) const;

 private:
  using Turn = std::pair<size_t, uint32_t>;  // A dial and a value.

  void AddDial(const Setting& setting, const Rules& rules);
  void AddMoves(size_t dial);

  Setup start_;
  std::vector<Dial> dials_;
  Position origin_;
  std::optional<size_t> rate_;  // The dial of the learning rate.
  bool complete_ = true;
  // A setting that is without effect at the start is turned together with one that gives it some.
  std::vector<std::vector<Turn>> moves_;
};

}  // namespace nnlab
