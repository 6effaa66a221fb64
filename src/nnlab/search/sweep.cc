#include "nnlab/search/sweep.h"

#include <set>

#include "nnlab/search/round.h"
#include "nnlab/search/rules.h"
#include "nnlab/setup/error.h"
#include "nnlab/setup/limits.h"
#include "nnlab/setup/link.h"

namespace nnlab {
namespace {

constexpr Range kRowCounts = {1, kMostSweepRows, true};

Texts ExpandRange(const Setting& setting, std::string_view text) {
  std::vector<std::string_view> parts = Split(text, ":");
  const bool logarithmic = parts.size() == 4 && Lower(Trim(parts.back())) == "log";
  const bool formed = parts.size() == 3 || logarithmic;
  parts.resize(3);
  const std::optional<double> from = ParseNumber(Trim(parts[0]));
  const std::optional<double> to = ParseNumber(Trim(parts[1]));
  const std::optional<double> count = kRowCounts.Read(Trim(parts[2]));
  if (!formed || !from || !to || !count) {
    throw InputError(
        "A range is FROM:TO:COUNT or FROM:TO:COUNT:log with a count from 1 to {}, such as "
        "0.001:1:7:log, and {} has {}.",
        kMostSweepRows, setting.key, Quote(text));
  }
  if (logarithmic && (*from <= 0 || *to <= 0)) {
    throw InputError("A log range needs both ends above 0, and {} has {}.", setting.key,
                     Quote(text));
  }
  const bool whole = setting.field.kind != Field::Kind::kNumber;
  Texts values;
  for (size_t place = 0; place < static_cast<size_t>(*count); ++place) {
    const double along = static_cast<double>(place) / std::max(1.0, *count - 1);
    const double value = logarithmic ? Exp((1 - along) * Log(*from) + along * Log(*to))
                                     : (1 - along) * *from + along * *to;
    values.push_back(whole ? FormatNumber(std::round(value)) : fmt::format("{:.8g}", value));
  }
  return values;
}

Texts ValuesAsTyped(const Setup& setup, const Setting& setting, std::string_view text) {
  if (text.empty()) {
    Texts menu =
        setting.role == Setting::Role::kMethod ? FreedomOf({}, setup, setting).values : Texts();
    if (menu.size() < 2) menu = setting.Menu();
    if (!menu.empty()) return menu;
    throw InputError("{0} has no menu. Give its values, as in {0}=A,B,C.", setting.key);
  }
  if (text.find(':') != std::string_view::npos) return ExpandRange(setting, text);
  Texts values;
  for (const std::string_view piece : Split(text, ",")) {
    if (!Trim(piece).empty()) values.emplace_back(Trim(piece));
  }
  if (values.empty())
    throw InputError("{0} has no values. Give them as in {0}=A,B,C.", setting.key);
  return values;
}

ExperimentPtr ExperimentAt(const Sweep& sweep, size_t row) {
  const Edits settings = sweep.SettingsAt(row);
  try {
    return sweep.experiment->Variant(With(sweep.experiment->setup(), settings));
  } catch (const InputError& error) {
    Texts pairs;
    for (const Edit& edit : settings) pairs.push_back(edit.key + "=" + edit.value);
    throw InputError("The sweep cannot run {}: {}", ListInWords(pairs, "with"), error.what());
  }
}

SweepRow Summarize(const Goal& goal, std::span<const Outcome> outcomes) {
  SweepRow row = {.passes = CountPasses(goal, outcomes)};
  for (size_t metric = 0; metric < kMetrics.size(); ++metric) {
    row.spreads[metric] = SpreadOf(outcomes, kMetrics[metric]);
  }
  for (const Outcome& outcome : outcomes) row.diverged += outcome.metrics.Diverged() ? 1 : 0;
  return row;
}

}  // namespace

Axis ReadAxis(const Setup& setup, std::string_view text) {
  const size_t equals = std::min(text.find('='), text.size());
  const Setting& setting = SettingFor(setup.preset, Trim(text.substr(0, equals)));
  Axis axis = {setting.key};
  std::set<std::string> seen;
  Setup probe = setup;
  for (const std::string& value :
       ValuesAsTyped(setup, setting, Trim(text.substr(std::min(equals + 1, text.size()))))) {
    Set(probe, setting.key, value);
    const std::string written = setting.field.write(probe);
    if (seen.insert(written).second) axis.values.push_back(written);
  }
  return axis;
}

size_t Sweep::RowCount() const {
  double count = 1;
  for (const Axis& axis : axes) count *= static_cast<double>(axis.values.size());
  if (count <= kMostSweepRows) return static_cast<size_t>(count);
  throw InputError("The sweep has {:.0f} rows, and the limit is {}. Use fewer values.", count,
                   kMostSweepRows);
}

Edits Sweep::SettingsAt(size_t row) const {
  Edits settings(axes.size());
  for (size_t place = axes.size(); place-- > 0;) {
    const Axis& axis = axes[place];
    settings[place] = {axis.key, axis.values[row % axis.values.size()]};
    row /= axis.values.size();
  }
  return settings;
}

Texts CheckSweep(const Sweep& sweep, Shard shard) {
  const size_t rows = shard.RowsOf(sweep.RowCount()).size();
  if (sweep.seeds > limits::kRuns / std::max<size_t>(1, rows)) {
    throw InputError(
        "{} rows of {} seeds are more than the limit of {} runs at once. Use fewer, or shards.",
        rows, sweep.seeds, limits::kRuns);
  }
  std::set<std::string> idle;
  for (const Axis& axis : sweep.axes) {
    if (!idle.insert(axis.key).second) {
      throw InputError("{} is varied twice. Give all its values at once.", axis.key);
    }
  }
  ExperimentAt(sweep, sweep.RowCount() - 1);  // Axes mostly rise, so a limit shows here soonest.
  std::string unmeasured;
  for (size_t row = 0; row < sweep.RowCount(); ++row) {
    const ExperimentPtr experiment = ExperimentAt(sweep, row);
    const Setup& setup = experiment->setup();
    std::erase_if(idle, [&](const std::string& key) {
      const Setting& setting = SettingFor(setup.preset, key);
      const bool no_penalty = key == "regularization" && setup.regularization_rate == 0;
      return setting.applies(setup) && setting.role != Setting::Role::kDisplay && !no_penalty;
    });
    try {
      CheckGoal(sweep.goal, *experiment);
    } catch (const InputError& error) {
      unmeasured = error.what();
    }
  }
  Texts warnings;
  for (const std::string& key : idle) {
    warnings.push_back(fmt::format("{} has no effect with the other settings as they are.", key));
  }
  if (!unmeasured.empty()) warnings.push_back("Some rows cannot meet the goal. " + unmeasured);
  return warnings;
}

void RunSweep(const Sweep& sweep, std::span<const size_t> rows, Runner& runner, size_t runs_a_round,
              const std::function<void(std::span<const SweepRow>)>& take) {
  const auto share = [&](size_t done) {
    return static_cast<double>(done) / static_cast<double>(rows.size());
  };
  for (size_t done = 0; done < rows.size();) {
    Round round;
    Texts links;
    while (done + links.size() < rows.size() && round.runs() < runs_a_round) {
      const ExperimentPtr experiment = ExperimentAt(sweep, rows[done + links.size()]);
      round.Add(TrialsOf(experiment, sweep.seeds));
      links.push_back(WriteLink(experiment->setup()));
    }
    round.Run(runner, {"Sweeping", share(done), share(done + links.size())});
    std::vector<SweepRow> finished;
    for (size_t group = 0; group < links.size(); ++group) {
      SweepRow& row = finished.emplace_back(Summarize(sweep.goal, round.Of(group)));
      row.index = rows[done++];
      row.link = std::move(links[group]);
    }
    take(finished);
  }
}

std::vector<size_t> Shard::RowsOf(size_t row_count) const {
  std::vector<size_t> rows;
  for (size_t row = number - 1; row < row_count; row += count) rows.push_back(row);
  return rows;
}

Shard ReadShard(std::string_view text) {
  const std::vector<std::string_view> parts = Split(text, "/");
  const auto number = parts.size() == 2 ? kRowCounts.Read(Trim(parts[0])) : std::nullopt;
  const auto count = parts.size() == 2 ? kRowCounts.Read(Trim(parts[1])) : std::nullopt;
  if (!number || !count || *number > *count) {
    throw InputError(
        "A shard is I/N with I from 1 to N and N at most {}, such as 2/4, and this is {}.",
        kMostSweepRows, Quote(text));
  }
  return {static_cast<size_t>(*number), static_cast<size_t>(*count)};
}

}  // namespace nnlab
