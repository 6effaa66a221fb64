#pragma once

#include "nnlab/training/live_run.h"

namespace nnlab::wasm {

// The run on screen, for calls that the page makes on its live Worker.
LiveRun& RunOnScreen();

}  // namespace nnlab::wasm
