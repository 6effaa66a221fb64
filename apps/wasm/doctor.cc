// The works "diagnose", "repair" and "sweep", and what their forms need.
#include "nnlab/report/illustrated.h"
#include "nnlab/report/sweeps.h"
#include "nnlab/setup/error.h"
#include "wasm/api.h"

namespace nnlab::wasm {
namespace {

constexpr size_t kMostRowsInPage = 1000;

void DiagnoseLink(const Json& request, Runner& runner, Diagnosis& diagnosis) {
  Diagnose(OpenExperiment(request["link"]), 16, runner, diagnosis);
}

void RepairLink(const Json& request, Runner& runner, Repair& repair) {
  const Rules rules = {.locked = request["locked"],
                       .most_changes = request["most_changes"].get<size_t>(),
                       .menus = request["all_menus"] ? Rules::Menus::kAll : Rules::Menus::kUsual};
  const Goal goal = ReadGoal(request["goal"].get<std::string>());
  FindFixes(OpenExperiment(request["link"]), {goal, rules}, runner, repair);
}

void SweepLink(const Json& request, Runner& runner, Json& result) {
  Sweep sweep = {OpenExperiment(request["link"]),
                 {},
                 request["seeds"],
                 ReadGoal(request["goal"].get<std::string>())};
  for (const Json& axis : request["axes"]) {
    sweep.axes.push_back(ReadAxis(sweep.experiment->setup(), axis.get<std::string>()));
  }
  if (sweep.RowCount() > kMostRowsInPage) {
    throw InputError(
        "That is {} combinations, and the page takes {}. Use fewer values, or `nnlab sweep`.",
        sweep.RowCount(), kMostRowsInPage);
  }
  result = SweepJson(sweep, CheckSweep(sweep));
  const size_t runs_a_round = std::max<size_t>(48, sweep.RowCount() * sweep.seeds / 24);
  RunSweep(sweep, Shard().RowsOf(sweep.RowCount()), runner, runs_a_round,
           [&](std::span<const SweepRow> rows) {
             for (const SweepRow& row : rows) result["rows"].push_back(ToJson(sweep, row));
           });
}

// For each setting that matters in a setup: whether a repair may change it, and its menu as an
// axis.
Json DoctorSettings(const Json& request) {
  const ExperimentPtr experiment = OpenExperiment(request["link"]);
  const Setup& setup = experiment->setup();
  const Rules rules = {.menus = request.value("all_menus", false) ? Rules::Menus::kAll
                                                                  : Rules::Menus::kUsual};
  Json settings = Json::array();
  for (const Setting& setting : SettingsOf(setup.preset)) {
    if (setting.role == Setting::Role::kDisplay || !setting.applies(setup)) continue;
    const Texts free = FreedomOf(rules, setup, setting).values;
    Texts menu = setting.Menu().empty() ? free : setting.Menu();
    if (setting.key == "networkShape") {
      menu = setup.preset == Preset::kTable ? Texts{"", "4", "16", "64", "256", "16,16", "64,64"}
                                            : Texts{"", "2", "4", "8", "4,4", "8,8", "8,8,8"};
    }
    if (setting.key == "epochs") menu = {"10", "30", "100", "300", "1000"};
    if (menu.size() < 2 || (setting.role == Setting::Role::kTask &&
                            setup.preset == Preset::kTable && setting.key != "epochs"))
      continue;
    for (std::string& value : menu) value = ShowValue(setting, value);
    settings.push_back({{"key", setting.key},
                        {"label", setting.label},
                        {"free", !free.empty()},
                        {"values", Join(menu, ", ")}});
  }
  return {{"settings", std::move(settings)},
          {"classifies", experiment->classifies()},
          {"goal", WriteGoal(UsualGoal(*experiment))}};
}

const Work kDiagnose(
    "diagnose", DiagnoseLink,
    +[](const Diagnosis& diagnosis) { return IllustratedJson(diagnosis); });
const Work kRepair(
    "repair", RepairLink, +[](const Repair& repair) { return IllustratedJson(repair); });
const Work kSweep(
    "sweep", SweepLink, +[](const Json& sweep) { return sweep; });
const Call kDoctorSettings("doctor.settings", DoctorSettings);
const Call kSweepCsv("sweep.csv", [](const Json& sweep) { return Json(SweepCsv(sweep)); });

}  // namespace
}  // namespace nnlab::wasm
