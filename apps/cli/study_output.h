// Studies as tables for the terminal. Each takes the JSON that server::Studies gives.
#pragma once

#include "nnlab/setup/json.h"

namespace nnlab::cli {

void PrintStudyList(const Json& list);
void PrintStudy(const Json& study);
void PrintStudyResults(const Json& results);

}  // namespace nnlab::cli
