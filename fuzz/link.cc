// Any text as a link: it gives a setup whose own link reads back the same, or an InputError.
#include "nnlab/setup/link.h"

#include "target.h"

void Try(std::string_view text) {
  using namespace nnlab;
  const Setup setup = ReadLinkLeniently(text).setup;
  const Reading again = ReadLinkLeniently(WriteLink(setup));
  Require(again.errors.empty() && again.setup == setup);
  PlaygroundAddress(setup);
}
