#pragma once

#include "nnlab/classroom/lesson.h"
#include "nnlab/setup/json.h"

namespace nnlab {

// The lesson with its figures, and with their numbers in its text. Sections that are not done yet
// have "…" for each number. Throws an InputError if the text asks for a number that is not there.
Json LessonJson(const Lesson& lesson, const LessonOutcomes& outcomes);

}  // namespace nnlab
