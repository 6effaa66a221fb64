#pragma once

#include "cli/command.h"

namespace nnlab::cli {

void AddServe(CLI::App& app);
void AddTrain(CLI::App& app);
void AddSweep(CLI::App& app);
void AddDiagnose(CLI::App& app);
void AddRepair(CLI::App& app);
void AddData(CLI::App& app);
void AddMeasure(CLI::App& app);
void AddLesson(CLI::App& app);
void AddChallenge(CLI::App& app);
void AddGrade(CLI::App& app);
void AddStrings(CLI::App& app);
void AddStudy(CLI::App& app);
void AddExport(CLI::App& app);
void AddPredict(CLI::App& app);
void AddMerge(CLI::App& app);
void AddSettings(CLI::App& app);

}  // namespace nnlab::cli
