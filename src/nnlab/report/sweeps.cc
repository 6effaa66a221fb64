#include "nnlab/report/sweeps.h"

#include <fmt/format.h>

#include "nnlab/report/csv.h"
#include "nnlab/report/runs.h"
#include "nnlab/setup/error.h"
#include "nnlab/setup/link.h"

namespace nnlab {
namespace {

constexpr int kSweepPartVersion = 1;

Json AxisValueJson(const Setting& setting, std::string value) {
  switch (setting.field.kind) {
    case Field::Kind::kFlag:
      return value == "true";
    case Field::Kind::kNumber:
    case Field::Kind::kInteger:
      return Json::parse(value, nullptr, false);
    default:
      break;
  }
  if (setting.key == "networkShape" || setting.key == "activation") ReplaceAll(value, ",", "-");
  return value.empty() ? "none" : value;
}

// The checksum finds a line that was damaged or edited, or that comes from another sweep.
std::string RowChecksum(uint64_t sweep_hash, const Json& row) {
  return fmt::format("{:016x}", Hash(Dump(row), sweep_hash));
}

Json ParsePartLine(std::string_view line) {
  CheckJsonLimits(line, "it", 2 * kMostSweepRows);  // An axis may have a value for each row.
  return Json::parse(line);
}

// Takes the next line off the text.
std::string_view TakeLine(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

void ReadPartHead(const Json& head, SweepPart& part) {
  if (head.at("nnlab_sweep_part") != kSweepPartVersion) {
    throw InputError("It was written by a later nnlab.");
  }
  part.sweep = head.at("sweep");
  part.shard = ReadShard(head.at("shard").get<std::string>());
  if (head.at("checksum") != RowChecksum(0, part.sweep) ||
      part.sweep.at("row_count").get<size_t>() > kMostSweepRows) {
    throw InputError("Its checksum does not match.");
  }
}

}  // namespace

Json SweepJson(const Sweep& sweep, const Texts& warnings) {
  const Setup& setup = sweep.experiment->setup();
  Json axes = Json::array();
  for (const Axis& axis : sweep.axes) {
    const Setting& setting = SettingFor(setup.preset, axis.key);
    Json values = Json::array();
    for (const std::string& value : axis.values) values.push_back(AxisValueJson(setting, value));
    axes.push_back({{"key", axis.key}, {"label", setting.label}, {"values", std::move(values)}});
  }
  return {{"link", WriteLink(setup)},
          {"axes", std::move(axes)},
          {"seeds", sweep.seeds},
          {"goal", WriteGoal(sweep.goal)},
          {"goal_in_words", InWords(sweep.goal)},
          {"row_count", sweep.RowCount()},
          {"warnings", warnings},
          {"rows", Json::array()}};
}

Json ToJson(const Sweep& sweep, const SweepRow& row) {
  Json settings = Json::object();
  for (const Edit& edit : sweep.SettingsAt(row.index)) {
    settings[edit.key] =
        AxisValueJson(SettingFor(sweep.experiment->setup().preset, edit.key), edit.value);
  }
  Metrics median;
  Json spreads;
  for (size_t metric = 0; metric < kMetrics.size(); ++metric) {
    median.values[metric] = row.spreads[metric].median;
    spreads[NameOf(kMetrics[metric])] = ToJson(row.spreads[metric]);
  }
  return {{"index", row.index},
          {"link", row.link},
          {"settings", std::move(settings)},
          {"median", ToJson(median)},
          {"spread", std::move(spreads)},
          {"pass_rate", row.passes.Rate()},
          {"pass_interval", {row.passes.Bounds().low, row.passes.Bounds().high}},
          {"diverged_runs", row.diverged}};
}

std::string AxisText(const Json& value) {
  if (value.is_number()) return FormatNumber(value.get<double>());
  return value.is_string() ? value.get<std::string>() : Dump(value);
}

double FigureOf(const Json& row, Metric metric, const char* quantile) {
  const Json& figure = row.at("spread").at(NameOf(metric)).at(quantile);
  if (figure.is_number() && std::isfinite(figure.get<double>())) return figure.get<double>();
  return IsLoss(metric) && row.at("diverged_runs") != 0 ? std::numeric_limits<double>::infinity()
                                                        : kNoValue;
}

std::string SweepCsv(const Json& sweep) {
  CsvWriter csv;
  for (const Json& axis : sweep.at("axes")) csv.Text(axis.at("key").get<std::string>());
  for (const Metric metric : kMetrics) {
    for (const char* suffix : {"", "_lower_quartile", "_upper_quartile"}) {
      csv.Text(std::string(NameOf(metric)) + suffix);
    }
  }
  csv.Text("pass_rate").Text("diverged_runs").Text("link").EndRow();
  for (const Json& row : sweep.at("rows")) {
    for (const Json& value : row.at("settings")) {
      value.is_number() ? csv.Number(value.get<double>()) : csv.Text(AxisText(value));
    }
    for (const Metric metric : kMetrics) {
      for (const char* quantile : {"median", "lower_quartile", "upper_quartile"}) {
        csv.Number(FigureOf(row, metric, quantile));
      }
    }
    csv.Number(row.at("pass_rate").get<double>()).Number(row.at("diverged_runs").get<double>());
    csv.Text(row.at("link").get<std::string>()).EndRow();
  }
  return csv.Finish();
}

std::string SweepPart::Text() const {
  const Json head = {{"nnlab_sweep_part", kSweepPartVersion},
                     {"shard", fmt::format("{}/{}", shard.number, shard.count)},
                     {"sweep", sweep},
                     {"checksum", RowChecksum(0, sweep)}};
  std::string text = Dump(head) + "\n";
  const uint64_t hash = SweepHash();
  for (const auto& [index, row] : rows) text += SweepPartLine(hash, row);
  return text;
}

uint64_t SweepPart::SweepHash() const { return Hash(Dump(sweep)); }

std::string SweepPartLine(uint64_t sweep_hash, const Json& row) {
  return Dump({{"row", row}, {"checksum", RowChecksum(sweep_hash, row)}}) + "\n";
}

SweepPart ReadSweepPart(std::string_view text, std::string name) {
  SweepPart part = {.name = std::move(name)};
  if (!text.ends_with("\"}")) text = text.substr(0, text.rfind('\n'));
  size_t line = 0;
  const auto refusal = [&](std::string_view why) {
    return line == 0
               ? InputError("{} is not a part that `sweep --shard` wrote. {}", part.name, why)
               : InputError("Line {} of {} is damaged. {} Delete the line and resume the shard.",
                            line + 1, part.name, why);
  };
  try {
    ReadPartHead(ParsePartLine(TakeLine(text)), part);
    const uint64_t hash = part.SweepHash();
    for (line = 1; !text.empty(); ++line) {
      const std::string_view next = TakeLine(text);
      if (Trim(next).empty()) continue;
      Json entry = ParsePartLine(next);
      const auto index = entry.at("row").at("index").get<size_t>();
      if (entry.at("checksum") != RowChecksum(hash, entry["row"]) || !part.shard.Holds(index) ||
          index >= part.sweep["row_count"].get<size_t>()) {
        throw InputError("It is no row of this shard.");
      }
      part.rows[index] = std::move(entry["row"]);
    }
  } catch (const Json::exception&) {
    throw refusal("It is not the JSON that belongs there.");
  } catch (const InputError& error) {
    throw refusal(error.what());
  }
  return part;
}

void CheckSameSweep(const SweepPart& first, const SweepPart& second) {
  for (const char* key : {"link", "axes", "seeds", "goal"}) {
    if (first.sweep.value(key, Json()) == second.sweep.value(key, Json())) continue;
    throw InputError("{} and {} belong to different sweeps: they differ in their {}.", first.name,
                     second.name, key);
  }
  if (first.shard.count != second.shard.count) {
    throw InputError("{} is one of {} shards, and {} is one of {}.", first.name, first.shard.count,
                     second.name, second.shard.count);
  }
}

Json MergeSweepParts(std::vector<SweepPart> parts) {
  const SweepPart& first = parts.front();
  const auto row_count = first.sweep.at("row_count").get<size_t>();
  std::vector<SweepPart*> shards(first.shard.count);
  for (SweepPart& part : parts) {
    CheckSameSweep(first, part);
    if (const SweepPart* twin = std::exchange(shards[part.shard.number - 1], &part)) {
      throw InputError("{} and {} are both shard {}/{}. Give each shard once.", twin->name,
                       part.name, part.shard.number, shards.size());
    }
    const size_t due = part.shard.RowsOf(row_count).size();
    if (part.rows.size() < due) {
      throw InputError("{} has {} of its {} rows. Run shard {}/{} again to resume it.", part.name,
                       part.rows.size(), due, part.shard.number, shards.size());
    }
  }
  Texts missing;
  for (size_t place = 0; place < shards.size(); ++place) {
    if (shards[place] == nullptr) missing.push_back(std::to_string(place + 1));
  }
  if (!missing.empty()) {
    if (missing.size() > 20) {
      missing[19] = fmt::format("{} more", missing.size() - 19);
      missing.resize(20);
    }
    throw InputError("Of {} shards, the parts of these are missing: {}.", shards.size(),
                     ListInWords(missing, "and"));
  }
  Json sweep = first.sweep;
  Json& rows = sweep["rows"] = Json::array();
  for (size_t row = 0; row < row_count; ++row)
    rows.push_back(std::move(shards[row % shards.size()]->rows.at(row)));
  return sweep;
}

}  // namespace nnlab
