#include "nnlab/report/doctor.h"

#include "nnlab/report/runs.h"
#include "nnlab/setup/link.h"

namespace nnlab {
namespace {

Json ChangeJson(const Setup& given, const Edit& edit) {
  return {{"key", edit.key},
          {"from", Get(given, edit.key)},
          {"to", edit.value},
          {"text", InWords(given, edit)}};
}

Json MedianRunJson(const Runs& runs) {
  return {{"link", WriteLink(runs.experiment->setup())},
          {"median", ToJson(MedianOf(runs.outcomes))}};
}

Json FindingJson(const Diagnosis& diagnosis, const Finding& finding) {
  const Experiment& given = *diagnosis.given.experiment;
  const CauseText& text = TextOf(finding.remedy.cause);
  Json json = {{"cause", text.name},
               {"title", text.title},
               {"explanation", finding.explanation},
               {"evidence", Json::object()},
               {"remedy", RemedyInWords(given.setup(), finding.remedy.edits)},
               {"edits", Json::array()},
               {"without", MedianRunJson(finding.without)},
               {"neurons", Json::array()},
               {"epochs", nullptr}};
  for (const auto& [name, value] : finding.evidence) json["evidence"][name] = value;
  for (const Edit& edit : finding.remedy.edits)
    json["edits"].push_back(ChangeJson(given.setup(), edit));
  for (const Neuron neuron : finding.neurons)
    json["neurons"].push_back(given.wiring().NameOf(neuron));
  if (finding.epochs) json["epochs"] = {finding.epochs->low, finding.epochs->high};
  return json;
}

Json EvidenceJson(const Diagnosis& diagnosis) {
  const Evidence& evidence = diagnosis.evidence;
  const Metrics median = MedianOf(diagnosis.given.outcomes);
  return {{"baseline_loss", evidence.baseline},
          {"gap", median[Metric::kTestLoss] - median[Metric::kTrainLoss]},
          {"saturated_share", ShareIn(evidence.neurons, NeuronState::kSaturated)},
          {"dead_share", ShareIn(evidence.neurons, NeuronState::kDead)},
          {"gradient_by_layer", evidence.gradients},
          {"weight_change", evidence.weight_change},
          {"swing", evidence.swing},
          {"diverged_share", evidence.diverged},
          {"own_seed", ToJson(diagnosis.given.outcomes.front().metrics)},
          {"spread", SpreadsJson(diagnosis.given.outcomes)}};
}

Json MeasuredJson(const Measured& measured) {
  const Interval bounds = measured.passes.Bounds();
  return {{"link", WriteLink(measured.experiment->setup())}, {"pass_rate", measured.passes.Rate()},
          {"pass_interval", {bounds.low, bounds.high}},      {"seeds", measured.passes.runs},
          {"own_seed_passes", measured.own_seed_passes},     {"median", ToJson(measured.median)}};
}

Json FixJson(const Repair& repair, const Fix& fix) {
  Json json = {{"changes", fix.changes.size()}, {"edits", Json::array()}};
  for (const Change& change : fix.changes) {
    Json edit = ChangeJson(repair.given->experiment->setup(), change.edit);
    edit["reason"] = ReasonFor(change, repair.goal);
    edit["without"] = change.without ? MeasuredJson(*change.without) : Json();
    json["edits"].push_back(std::move(edit));
  }
  json.update(MeasuredJson(fix.measured));
  if (const auto address = PlaygroundAddress(fix.measured.experiment->setup())) {
    json["playground"] = *address;
  }
  return json;
}

}  // namespace

std::string RemedyInWords(const Setup& given, const Edits& edits) {
  Texts parts;
  Texts inputs;
  for (const Edit& edit : edits) {
    if (IsInputKey(edit.key) && edit.value == "true") {
      inputs.push_back(SettingFor(given.preset, edit.key).label);
    } else if (Get(given, edit.key) != edit.value) {
      parts.push_back(InWords(given, edit));
    }
  }
  if (!inputs.empty()) parts.push_back("Add " + ListInWords(inputs, "and"));
  return Join(parts, ". ");
}

Json ToJson(const Diagnosis& diagnosis) {
  Json json = {{"findings", Json::array()}, {"summary", diagnosis.summary}};
  if (!diagnosis.given.experiment) return json;
  for (const Finding& finding : diagnosis.findings) {
    json["findings"].push_back(FindingJson(diagnosis, finding));
  }
  json.update(MedianRunJson(diagnosis.given));
  json["evidence"] = EvidenceJson(diagnosis);
  json["mended"] = diagnosis.mended.experiment ? MedianRunJson(diagnosis.mended) : Json();
  json["seeds"] = diagnosis.given.outcomes.size();
  json["runs"] = diagnosis.runs;
  return json;
}

Json ToJson(const Repair& repair) {
  constexpr std::array kVerdicts = {"searching", "already-met", "fixed", "no-fix"};
  Json json = {{"verdict", kVerdicts[static_cast<size_t>(repair.verdict)]},
               {"summary", SummaryOf(repair)},
               {"goal", WriteGoal(repair.goal)},
               {"given", repair.given ? MeasuredJson(*repair.given) : Json()},
               {"fixes", Json::array()},
               {"closest", repair.closest ? FixJson(repair, *repair.closest) : Json()},
               {"exhaustive", repair.exhaustive},
               {"search_runs", repair.search_runs},
               {"runs", repair.runs}};
  for (const Fix& fix : repair.fixes) json["fixes"].push_back(FixJson(repair, fix));
  return json;
}

}  // namespace nnlab
