// What the commands grade, challenge and lesson share.
#pragma once

#include <string>

#include "cli/command.h"
#include "nnlab/classroom/challenge.h"

namespace nnlab::cli {

constexpr size_t kClassroomFileBytes = size_t{256} * 1024;

void DeclareChallenge(CLI::App& command, std::string& challenge);
Challenge OpenChallenge(const std::string& path_or_link);
void PrintChallenge(const Challenge& challenge);

}  // namespace nnlab::cli
