// From a link and its files to an experiment.
#pragma once

#include <string_view>

#include "nnlab/table/table_link.h"
#include "nnlab/training/experiment.h"

namespace nnlab {

struct Opened {
  ExperimentPtr experiment;
  Texts warnings;  // Of the link and of the experiment.
};

inline Opened OpenLink(std::string_view link, const Edits& edits, const Attachments& attachments) {
  Reading reading =
      attachments.table ? ReadTableLink(link, edits, *attachments.table) : ReadLink(link, edits);
  Opened opened = {std::make_shared<const Experiment>(reading.setup, attachments),
                   std::move(reading.warnings)};
  const Texts& more = opened.experiment->warnings();
  opened.warnings.insert(opened.warnings.end(), more.begin(), more.end());
  return opened;
}

}  // namespace nnlab
