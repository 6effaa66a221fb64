#include "nnlab/table/table_link.h"

#include <algorithm>

#include "nnlab/setup/error.h"
#include "nnlab/setup/pasted.h"
#include "nnlab/setup/table_rows.h"
#include "nnlab/table/table_source.h"

namespace nnlab {
namespace {

Setup DefaultsFor(const Survey& survey) {
  if (!survey.IsTfMeterFile()) return TableDefaults(survey.rows);
  Setup playground = DefaultsOf(Preset::kPlayground);
  playground.preset = Preset::kTable;
  playground.table.scale = Scale::kStretch;
  return playground;
}

}  // namespace

Reading ReadTableLink(std::string_view link, Edits edits, const Table& table) {
  const auto edited = [&](std::string_view key) {
    return std::any_of(edits.begin(), edits.end(),
                       [&](const Edit& edit) { return edit.key == key; });
  };
  const PastedLink pasted = TakeApart(link);
  const auto given = [&](std::string_view key) {
    return edited(key) || pasted.values.contains(key);
  };
  edits.push_back({"preset", "table"});
  Reading reading = ReadLink(link, edits);
  Setup& setup = reading.setup;
  CheckIsNamedTable(setup, &table);
  setup.table.file = table.name();
  setup.table.hash = table.hash();

  std::shared_ptr<const Survey> survey;
  try {
    survey = table.SurveyFor(setup.table);
  } catch (const InputError&) {
    return reading;  // Whoever uses the table meets the error, and has a setup in which to mend it.
  }
  if (!given("problem") || (edited("label") && !edited("problem"))) {
    setup.problem = survey->LikelyProblem();
  }
  if (pasted.values.contains("fileHash")) return reading;
  for (const Edit& usual : Differences(DefaultsOf(Preset::kTable), DefaultsFor(*survey))) {
    const bool timed = usual.key == "epochs" && given("updates");
    if (!given(usual.key) && !timed) Set(setup, usual.key, usual.value);
  }
  return reading;
}

}  // namespace nnlab
