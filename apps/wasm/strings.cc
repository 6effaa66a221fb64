// The strings lab. A model is {link, edits}, and a scheme is {name, transforms}.
#include "nnlab/report/strings.h"

#include "nnlab/report/race.h"
#include "nnlab/report/string_lab.h"
#include "nnlab/schemes/encoding.h"
#include "nnlab/setup/link.h"
#include "nnlab/setup/setting_rows.h"
#include "wasm/api.h"

namespace nnlab::wasm {
namespace {

constexpr size_t kPreviewPairs = 50;

Scheme SchemeFrom(const Json& json) { return {json["name"], json["transforms"]}; }

Schemes SchemesFrom(const Json& json) {
  Schemes schemes;
  for (const Json& scheme : json) schemes.push_back(SchemeFrom(scheme));
  return schemes;
}

Json SchemesJson(const Schemes& schemes) {
  Json json = Json::array();
  for (const Scheme& scheme : schemes)
    json.push_back({{"name", scheme.name}, {"transforms", scheme.transforms}});
  return json;
}

Setup StringModelFrom(const Json& model) {
  Edits edits;
  for (const Json& edit : model["edits"]) edits.push_back({edit["key"], edit["value"]});
  return ReadLink(model["link"].get<std::string>(), edits).setup;
}

// The last network is kept, so that a new string or a later step needs no training from the start.
StringNetwork& StringNetworkFor(const Json& request) {
  static std::optional<StringNetwork> network;
  const Setup setup = StringModelFrom(request);
  if (!network || network->experiment().setup() != setup) network.emplace(setup);
  network->GoTo(request["step"]);
  return *network;
}

// A link as its schemes, its task, and how its model differs from the preset.
Json TakeStringLinkApart(const Json& request) {
  const Reading reading = ReadLink(request["link"].get<std::string>());
  const Setup& setup = reading.setup;
  if (!LearnsStrings(setup.preset)) throw InputError("This link is not one for strings.");
  const Schemes schemes = SchemesOfText(setup.strings.schemes);
  const std::string text = TextOfSchemes(schemes);
  Json json = {{"preset", PresetName(setup.preset)},
               {"schemes", SchemesJson(schemes)},
               {"built_in", SchemesNamed(text) ? Json(text) : Json()},
               {"edits", Json::object()},
               {"warnings", reading.warnings}};
  for (const char* key : {"examples", "stringLength", "seed"}) json["task"][key] = Get(setup, key);
  for (const Edit& edit : Differences(DefaultsOf(setup.preset), setup)) {
    if (edit.key != "schemes" && !json["task"].contains(edit.key))
      json["edits"][edit.key] = edit.value;
  }
  return json;
}

struct RaceSoFar {
  Race race;
  std::vector<RaceCurve> curves;
};

void RunStringRace(const Json& request, Runner& runner, RaceSoFar& so_far) {
  so_far.race = {.trials = request["trials"], .best_rates = request["best_rates"]};
  for (const Json& model : request["models"]) so_far.race.models.push_back(StringModelFrom(model));
  RunRace(so_far.race, runner, so_far.curves);
}

Json ShowStringRace(const RaceSoFar& so_far) {
  Json json = RaceJson(so_far.race, so_far.curves);
  json["csv"] = RaceCsv(so_far.curves);
  return json;
}

const Work kStringRace("strings.race", RunStringRace, ShowStringRace);

const Call kStringLink("strings.link", TakeStringLinkApart);

const Call kStringBasics("strings.basics", [](const Json& /*request*/) {
  return Json{{"built_in", SchemesJson(BuiltInSchemes())}, {"methods", ScriptHelpJson()}};
});

const Call kStringPreview("strings.preview", [](const Json& request) {
  const std::string seed = request["seed"].dump();
  return ToJson(
      PreviewScheme(SchemeFrom(request["scheme"]), request["length"], seed, kPreviewPairs));
});

const Call kStringImport("strings.import", [](const Json& /*request*/) {
  return SchemesJson(ReadSchemeFile(TakeBytes()));
});

const Call kStringExport("strings.export", [](const Json& request) {
  return Json(WriteSchemeFile(SchemesFrom(request["schemes"])));
});

const Call kStringSample("strings.sample", [](const Json& request) {
  const StringMaker maker(SchemesFrom(request["schemes"]), request["length"]);
  const Stream stream = StringStream(request["seed"].get<std::string>(), Part::kTrain);
  const size_t format =
      ReadChoice(request["format"].get<std::string>(), {"csv", "json", "mldata"}).value();
  return Json(WriteStrings(maker.Draw(stream, request["count"]), maker.names(),
                           static_cast<StringsFormat>(format)));
});

// One of the model's test strings.
const Call kStringDraw("strings.draw", [](const Json& request) {
  const Setup setup = StringModelFrom(request);
  const StringMaker maker(SchemesOfText(setup.strings.schemes), setup.strings.length);
  const LabelledString string =
      maker.Draw(StringStream(setup.seed, Part::kTest), 1, request["index"]).front();
  return Json{{"text", string.text}, {"scheme", maker.names()[string.scheme]}};
});

const Call kStringNetwork("strings.network", [](const Json& request) {
  return StringNetworkJson(StringNetworkFor(request));
});

const Call kStringProbe("strings.probe", [](const Json& request) {
  return ToJson(StringNetworkFor(request).Probe(request["text"].get<std::string>()));
});

const Call kStringWeights("strings.weights", [](const Json& request) {
  return InputWeightsJson(StringNetworkFor(request), request["layer"], request["first"],
                          request["count"]);
});

}  // namespace
}  // namespace nnlab::wasm
