// What a link says, for the page's controls.
#include "nnlab/search/rules.h"
#include "nnlab/setup/error.h"
#include "nnlab/setup/limits.h"
#include "nnlab/setup/link.h"
#include "nnlab/setup/setting_rows.h"
#include "nnlab/table/table_link.h"
#include "wasm/api.h"

namespace nnlab::wasm {
namespace {

Json ControlJson(const Setting& setting, const Setup& setup) {
  constexpr std::array kKinds = {"flag", "choice", "number", "integer", "list", "text"};
  return {{"key", setting.key},
          {"label", setting.label},
          {"kind", kKinds[static_cast<size_t>(setting.field.kind)]},
          {"value", setting.field.write(setup)},
          {"menu", setting.key == "batchSize" && setup.preset == Preset::kPlayground
                       ? setting.PlaygroundMenu()
                       : setting.Menu()},
          {"applies", setting.applies(setup)},
          {"allowed", setting.field.allowed},
          {"help", setting.help}};
}

bool LacksTable(const Setup& setup) {
  const Table* table = Attached().table.get();
  return setup.preset == Preset::kTable &&
         (table == nullptr || (!setup.table.hash.empty() && setup.table.hash != table->hash()));
}

Setup WithoutDisplay(Setup setup) {
  for (const Setting& setting : SettingsOf(setup.preset)) {
    if (setting.role != Setting::Role::kDisplay) continue;
    setting.field.read(setup, setting.field.write(DefaultsOf(setup.preset)));
  }
  std::erase_if(setup.hidden_controls, [](const std::string& key) { return !IsInputKey(key); });
  return setup;
}

Json DescribeLink(const Json& request) {
  const std::string link = request["link"];
  Edits edits;
  for (const Json& edit : request.value("edits", Json::array()))
    edits.push_back({edit["key"], edit["value"]});
  Reading reading = ReadLinkLeniently(link, edits);
  const bool lacks_table = LacksTable(reading.setup);
  if (reading.setup.preset == Preset::kTable && !lacks_table && reading.errors.empty()) {
    reading = ReadTableLink(link, edits, *Attached().table);
  }
  Json json = {{"obstacle", nullptr}};
  try {
    if (!lacks_table) {
      const Experiment experiment(reading.setup, Attached());
      reading.setup = experiment.setup();
      reading.warnings.insert(reading.warnings.end(), experiment.warnings().begin(),
                              experiment.warnings().end());
    }
  } catch (const InputError& error) {
    json["obstacle"] = error.what();
  }
  const Setup& setup = reading.setup;
  for (const Setting& setting : SettingsOf(setup.preset))
    json["settings"][setting.key] = ControlJson(setting, setup);
  json["link"] = WriteLink(setup);
  json["run_link"] = WriteLink(WithoutDisplay(setup));
  json["preset"] = PresetNames()[static_cast<size_t>(setup.preset)];
  json["learns_strings"] = LearnsStrings(setup.preset);
  json["lacks_table"] = lacks_table;
  json["warnings"] = reading.warnings;
  json["errors"] = reading.errors;
  json["shape"] = setup.shape;
  json["most_layers"] = limits::kHiddenLayers;
  json["most_neurons"] = limits::kLayerWidth;
  json["hidden"] = setup.hidden_controls;
  json["hideable"] = HideableControls();
  json["playground_address"] = PlaygroundAddress(setup).value_or("");
  return json;
}

// The settings in which any of the links differ, with each link's value.
Json CompareLinks(const Json& request) {
  std::vector<Setup> setups;
  for (const std::string link : request["links"]) setups.push_back(ReadLink(link).setup);
  Json rows = Json::object();
  for (const Setup& setup : setups) {
    for (const Setting& setting : SettingsOf(setup.preset)) {
      if (setting.role == Setting::Role::kDisplay || !setting.applies(setup)) continue;
      Texts values;
      for (const Setup& other : setups) {
        const Setting* own = FindSetting(other.preset, setting.key);
        values.push_back(
            own != nullptr && own->applies(other) ? ShowValue(*own, own->field.write(other)) : "–");
      }
      if (values != Texts(values.size(), values.front())) rows[setting.label] = values;
    }
  }
  return rows;
}

const Call kDescribe("link.describe", DescribeLink);
const Call kCompare("link.compare", CompareLinks);

}  // namespace
}  // namespace nnlab::wasm
