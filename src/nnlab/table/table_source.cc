#include "nnlab/table/table_source.h"

#include "nnlab/setup/error.h"
#include "nnlab/setup/text.h"

namespace nnlab {

std::unique_ptr<Source> SourceOfTable(const Setup& setup, const Attachments& /*attachments*/) {
  throw InputError("This link needs the table {}.", Quote(setup.table.file));
}

}  // namespace nnlab
