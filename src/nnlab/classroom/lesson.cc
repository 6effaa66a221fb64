#include "nnlab/classroom/lesson.h"

#include "nnlab/classroom/document.h"
#include "nnlab/search/round.h"
#include "nnlab/setup/error.h"
#include "nnlab/setup/link.h"
#include "nnlab/setup/pasted.h"

namespace nnlab {
namespace {

constexpr std::array kFigureKindNames = {"table", "curves", "trend", "boundaries", "step"};
constexpr int64_t kLessonCurvePoints = 100;

constexpr Range kLessonLosses = {0, 1e9};

// What the figures so far ask for. Every row's network is built before the first is run.
struct LessonSize {
  static constexpr size_t kMostRows = 1000;
  static constexpr size_t kMostRuns = 100'000;
  static constexpr size_t kMostWeights = 50'000'000;

  size_t rows = 0;
  size_t runs = 0;
  size_t weights = 0;

  void Check() const {
    if (rows <= kMostRows && runs <= kMostRuns && weights <= kMostWeights) return;
    throw InputError(
        "A lesson's figures have at most {} rows, {} runs and {} weights in all. Split the lesson.",
        kMostRows, kMostRuns, kMostWeights);
  }
};

Metric MetricNamed(const std::string& name) {
  for (const Metric metric : kMetrics) {
    if (name == NameOf(metric)) return metric;
  }
  throw InputError("There is no metric {}. Use one such as test_loss.", Quote(name));
}

// `changes` is written as a link is: "learningRate=1&networkShape=8,8".
Setup WithChanges(const Setup& setup, const std::string& changes) {
  Edits edits;
  for (const auto& [key, value] : TakeApart(changes).values) edits.push_back({key, value});
  return With(setup, edits);
}

Setup SetupIn(Document& document, const Setup& otherwise) {
  const std::string link = document.Text("setup");
  return link.empty() ? otherwise : ReadLink(link).setup;
}

Reference ReferenceIn(Document& row) {
  Reference reference = {.published = row.Number("published", kLessonLosses)};
  const std::string metric = row.Text("published_metric");
  if (!metric.empty()) reference.published_metric = MetricNamed(metric);
  const Texts half = row.List("middle_half");
  if (half.empty()) return reference;
  const auto low = kLessonLosses.Read(half.front());
  const auto high = kLessonLosses.Read(half.back());
  if (half.size() != 2 || !low || !high) {
    throw InputError("middle_half takes two losses, such as [0.1, 0.2].");
  }
  reference.middle_half = {*low, *high};
  return reference;
}

Figure FigureIn(Document document, const Setup& lesson_setup, size_t seeds, LessonSize& size) {
  const Texts kinds(kFigureKindNames.begin(), kFigureKindNames.end());
  const std::optional<size_t> kind = ReadChoice(document.Text("kind"), kinds);
  if (!kind) throw InputError("A figure's kind is {}.", ListInWords(kinds, "or"));
  Figure figure = {.kind = static_cast<Figure::Kind>(*kind),
                   .caption = document.Text("caption"),
                   .axis = document.Text("axis")};
  for (const std::string& name : document.List("metrics")) {
    figure.metrics.push_back(MetricNamed(name));
  }
  if (figure.metrics.empty()) figure.metrics = {Metric::kTestLoss};
  const double own_seeds = document.Number("seeds", {1, kMostChallengeSeeds, true}).value_or(16);
  figure.seeds = seeds != 0 ? seeds : static_cast<size_t>(own_seeds);
  if (figure.kind == Figure::Kind::kBoundaries || figure.kind == Figure::Kind::kStep) {
    figure.seeds = 1;
  }
  const std::string goal = document.Text("goal");
  if (!goal.empty()) figure.goal = ReadGoal(goal);

  std::vector<Document> rows = document.Parts("rows");
  size.rows += rows.size();
  size.runs += rows.size() * figure.seeds;
  size.Check();

  // A row's setup also serves the rows after it.
  Setup setup = SetupIn(document, lesson_setup);
  for (Document& row : rows) {
    setup = SetupIn(row, setup);
    figure.rows.push_back({row.Text("label"), row.Text("series"),
                           std::make_shared<const Experiment>(WithChanges(setup, row.Text("set"))),
                           ReferenceIn(row)});
    row.RefuseUnreadKeys();
    size.weights += figure.rows.back().experiment->network().weight_count;
    size.Check();
  }
  document.RefuseUnreadKeys();
  return figure;
}

}  // namespace

const char* NameOf(Figure::Kind kind) { return kFigureKindNames[static_cast<size_t>(kind)]; }

Wanted Figure::wanted() const {
  return {.curve_points = kind == Kind::kCurves ? kLessonCurvePoints : 0};
}

Lesson ReadLesson(std::string_view text, size_t seeds) {
  Document document = Document::Parse(text, "the lesson");
  document.CheckVersion("nnlab_lesson", kLessonVersion);
  Lesson lesson = {document.Text("title"), document.Text("summary"), document.Text("credit")};
  // The page lists the lessons by these two.
  document.Text("group");
  document.Number("order", {0, 1e6});
  if (document.Has("challenge")) lesson.challenge = ChallengeIn(document.Part("challenge"));
  const Setup setup = SetupIn(document, lesson.challenge ? lesson.challenge->setup : Setup());
  const std::string solution = document.Text("solution");
  if (!solution.empty()) lesson.solution = WithChanges(setup, solution);
  LessonSize size;
  for (Document& part : document.Parts("sections")) {
    Section section = {part.Text("heading"), Join(part.List("text"), "\n\n")};
    if (part.Has("figure")) section.figure = FigureIn(part.Part("figure"), setup, seeds, size);
    part.RefuseUnreadKeys();
    lesson.sections.push_back(std::move(section));
  }
  document.RefuseUnreadKeys();
  return lesson;
}

void RunLesson(const Lesson& lesson, Runner& runner, LessonOutcomes& so_far) {
  so_far.clear();
  const auto share = [&](size_t sections) {
    return static_cast<double>(sections) / static_cast<double>(lesson.sections.size());
  };
  for (const Section& section : lesson.sections) {
    const Figure figure = section.figure.value_or(Figure());
    Round round;
    for (const FigureRow& row : figure.rows) {
      round.Add(TrialsOf(row.experiment, figure.seeds, figure.wanted()));
    }
    round.Run(runner, {section.heading, share(so_far.size()), share(so_far.size() + 1)});
    FigureOutcomes& outcomes = so_far.emplace_back();
    for (size_t row = 0; row < figure.rows.size(); ++row) {
      outcomes.emplace_back(round.Of(row).begin(), round.Of(row).end());
    }
  }
}

}  // namespace nnlab
