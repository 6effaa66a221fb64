// Challenges and their grades as JSON and CSV.
#pragma once

#include "nnlab/classroom/grading.h"
#include "nnlab/setup/json.h"

namespace nnlab {

// Its file, its two links, and its goal and rules in words.
Json ToJson(const Challenge& challenge);

Json ReviewJson(const Challenge& challenge, const Review& review);
Json GradeJson(const Challenge& challenge, const Grade& grade);
Json ToJson(const Grading& grading);
Json ToJson(const Confirmation& confirmation, const Challenge& challenge);

// A row for each answer, with an empty column for the explanation's points.
std::string GradesCsv(const Grading& grading);

// The figure that stands beside a verdict: the goal's metric on the seed that decides, or its
// median where many do. `HeadlineOf` names it: "median test loss".
double HeadlineValue(const Challenge& challenge, const Grade& grade);
std::string HeadlineOf(const Challenge& challenge);
Metric GoalMetricOf(const Challenge& challenge);

Texts ChangesInWords(const Challenge& challenge, const Review& review);

}  // namespace nnlab
