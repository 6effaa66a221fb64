// A user's table as the source of a run's examples.
#pragma once

#include <memory>

#include "nnlab/data/attachments.h"
#include "nnlab/data/source.h"

namespace nnlab {

// Throws an InputError if the table is missing, or is not the one that the setup names.
std::unique_ptr<Source> SourceOfTable(const Setup& setup, const Attachments& attachments);

}  // namespace nnlab
