// Diagnoses and repairs as JSON. Both may be unfinished.
#pragma once

#include "nnlab/search/diagnosis.h"
#include "nnlab/search/repair.h"
#include "nnlab/setup/json.h"

namespace nnlab {

Json ToJson(const Diagnosis& diagnosis);
Json ToJson(const Repair& repair);

// A remedy in a few words: "Activation from linear to tanh".
std::string RemedyInWords(const Setup& given, const Edits& edits);

}  // namespace nnlab
