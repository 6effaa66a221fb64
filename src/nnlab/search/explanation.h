// Puts a diagnosis into words that a student can follow.
#pragma once

#include "nnlab/search/diagnosis.h"

namespace nnlab {

// Fills in the summary, and each finding's words, numbers and marks.
void Explain(Diagnosis& diagnosis);

}  // namespace nnlab
