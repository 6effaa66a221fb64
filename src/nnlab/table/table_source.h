// A user's table as the source of a run's examples.
#pragma once

#include <memory>
#include <span>

#include "nnlab/data/attachments.h"
#include "nnlab/data/source.h"

namespace nnlab {

// Throws an InputError if the table is missing, or is not the one that the setup names.
std::unique_ptr<Source> SourceOfTable(const Setup& setup, const Attachments& attachments);
void CheckIsNamedTable(const Setup& setup, const Table* table);

// Rows of a table's encoded columns as the network takes them. If `plane`, they are two numbers,
// and the network gets the setup's features of them.
Examples ExamplesOfColumns(const Setup& setup, bool plane, Examples columns);

}  // namespace nnlab
