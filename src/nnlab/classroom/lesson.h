// A lesson is data: sections of text, each with a figure whose numbers come from real runs.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "nnlab/classroom/challenge.h"
#include "nnlab/training/runner.h"

namespace nnlab {

constexpr int kLessonVersion = 1;

// What others have measured for a row, to show beside ours.
struct Reference {
  std::optional<double> published;
  Metric published_metric = Metric::kTestLoss;
  std::optional<Interval> middle_half;  // Of the test loss over seeds.
};

struct FigureRow {
  std::string label;
  std::string series;  // In a trend, the line that the row is a point of.
  ExperimentPtr experiment;
  Reference reference;
};

struct Figure {
  enum class Kind { kTable, kCurves, kTrend, kBoundaries, kStep };

  Kind kind = Kind::kTable;
  std::string caption;
  std::string axis;             // What varies along a trend.
  std::vector<Metric> metrics;  // Those that are drawn.
  size_t seeds = 16;
  std::optional<Goal> goal;
  std::vector<FigureRow> rows;

  Wanted wanted() const;
};

const char* NameOf(Figure::Kind kind);

struct Section {
  std::string heading;
  std::string text;  // {1/median/test_loss} stands for that number of the figure's row 1.
  std::optional<Figure> figure;
};

struct Lesson {
  std::string title;
  std::string summary;
  std::string credit;
  std::optional<Challenge> challenge;  // Then the sections are its worked solution.
  std::optional<Setup> solution;
  std::vector<Section> sections;
};

// `seeds`, unless 0, replaces each figure's own number. Throws an InputError.
Lesson ReadLesson(std::string_view text, size_t seeds = 0);

// For each section that is done, the outcomes of each row of its figure.
using FigureOutcomes = std::vector<std::vector<Outcome>>;
using LessonOutcomes = std::vector<FigureOutcomes>;

void RunLesson(const Lesson& lesson, Runner& runner, LessonOutcomes& so_far);  // Long work.

}  // namespace nnlab
