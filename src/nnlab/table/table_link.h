// Reads a link together with its table.
#pragma once

#include <string_view>

#include "nnlab/setup/link.h"
#include "nnlab/table/table.h"

namespace nnlab {

// As ReadLink, for any link or none. The setup names the table, and has the defaults that suit it
// wherever the link and the edits are silent. A link that already names a table keeps its meaning.
// The table need not be readable under its choices, or fit to train on.
Reading ReadTableLink(std::string_view link, Edits edits, const Table& table);

}  // namespace nnlab
