// Seeded random setups that between them use every setting that affects training.
#pragma once

#include <string>

#include "nnlab/numeric/random.h"
#include "nnlab/setup/setup.h"

namespace nnlab {

constexpr size_t kRandomSetups = 200;

// A short run: a few epochs, or a few dozen updates.
Setup RandomSetup(size_t index);

// Changes what may differ between the lanes of one vector. Some rates make the run diverge.
Setup RandomNeighbour(Setup setup, Stream& random);

// The same for letter strings, whose sparse inputs go only within a run.
Setup RandomStringSetup(size_t index);

}  // namespace nnlab
