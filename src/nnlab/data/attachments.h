// The files that a setup names and its link does not hold.
#pragma once

#include <memory>

namespace nnlab {

class Table;

struct Attachments {
  std::shared_ptr<const Table> table;
};

}  // namespace nnlab
