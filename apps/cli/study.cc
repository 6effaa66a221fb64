#include <fmt/format.h>

#include <filesystem>
#include <iostream>

#include "cli/commands.h"
#include "cli/files.h"
#include "cli/scheme_options.h"
#include "cli/store_option.h"
#include "cli/study_output.h"
#include "cli/terminal.h"
#include "nnlab/setup/text.h"
#include "server/studies.h"

namespace nnlab::cli {
namespace {

// Gives each study command its store, and the options that they share.
template <class Action>
struct StudyCommand {
  Action action;
  StoreOption store;
  bool json = false;

  void Declare(CLI::App& command) {
    action.Declare(command);
    store.Declare(command);
    command.add_flag("--json", json, "Print one JSON document");
  }

  Exit Run() {
    constexpr bool kMayMakeStore = requires { Action::kMakesStore; };
    if (!kMayMakeStore && !store.given.empty() && !std::filesystem::exists(store.given)) {
      throw InputError("There is no database at {}.", store.given);
    }
    ProtectInput(store.Path());
    server::Database database = server::OpenStore(store.Path());
    action.Run(database, json);
    return Exit::kDone;
  }
};

struct OneStudy {
  std::string id;

  void Declare(CLI::App& command) {
    command.add_option("id", id, "As nnlab study list shows it")->required()->type_name("");
  }
};

struct StudyPlanOptions {
  std::optional<std::string> schemes;
  std::optional<std::string> code;
  HumanTestChoices choices;

  void Declare(CLI::App& command) {
    command.add_option("--schemes", schemes, "A scheme file, or built-in schemes (A,B)")
        ->type_name("FILE|NAMES");
    command.add_option("--length", choices.length, "Letters in a string (7)")->type_name("N");
    command.add_option("--window", choices.window, "Answers that a score covers (10 a scheme)")
        ->type_name("N");
    command.add_option("--threshold", choices.threshold, "The score that passes, in percent (80)")
        ->type_name("N");
    command.add_option("--questions", choices.questions, "The most that are asked (40 a scheme)")
        ->type_name("N");
    command.add_option("--code", code, "One completion code for all, in place of one each");
  }
};

void ShowPlannedStudy(const Json& study, bool json) {
  for (const Json& warning : study["warnings"]) Warn(warning.get<std::string>());
  json ? PrintJson(study) : PrintStudy(study);
}

struct CreateStudy {
  [[maybe_unused]] static constexpr bool kMakesStore = true;
  std::string name;
  StudyPlanOptions options;

  void Declare(CLI::App& command) {
    command.add_option("name", name, "Participants see it")->required()->type_name("");
    options.Declare(command);
  }

  void Run(server::Database& store, bool json) const {
    const HumanTest test =
        MakeHumanTest(OpenSchemes(options.schemes.value_or("A,B")), options.choices);
    ShowPlannedStudy(server::Studies(store).Create({name, options.code.value_or(""), test}), json);
  }
};

struct EditStudy : OneStudy {
  std::optional<std::string> name;
  StudyPlanOptions options;

  void Declare(CLI::App& command) {
    OneStudy::Declare(command);
    command.add_option("--name", name, "Participants see it");
    options.Declare(command);
  }

  void Run(server::Database& store, bool json) const {
    const server::Study old = server::LoadStudy(store, id);
    const HumanTestChoices& given = options.choices;
    const HumanTest test = MakeHumanTest(
        options.schemes ? OpenSchemes(*options.schemes) : old.test.schemes,
        {given.length.value_or(old.test.length), given.window.value_or(old.test.rule.window),
         given.threshold.value_or(old.test.rule.threshold),
         given.questions.value_or(old.test.rule.questions)});
    const server::StudyPlan plan = {name.value_or(old.name), options.code.value_or(old.code), test};
    ShowPlannedStudy(server::Studies(store).Edit(id, plan), json);
  }
};

struct ListStudies {
  static void Declare(CLI::App& /*command*/) {}

  static void Run(server::Database& store, bool json) {
    const Json list = server::Studies(store).List();
    json ? PrintJson(list) : PrintStudyList(list);
  }
};

template <bool kOpen>
struct SetStudyOpen : OneStudy {
  void Run(server::Database& store, bool json) const {
    const Json study = server::Studies(store).SetOpen(id, kOpen);
    json ? PrintJson(study) : PrintStudy(study);
  }
};

struct ShowStudyResults : OneStudy {
  void Run(server::Database& store, bool json) const {
    const Json results = server::Studies(store).Results(id, false);
    json ? PrintJson(results) : PrintStudyResults(results);
  }
};

struct ExportStudy : OneStudy {
  bool participants = false;
  std::string path = "-";

  void Declare(CLI::App& command) {
    OneStudy::Declare(command);
    command.add_flag("--participants", participants, "A row for each participant, not each answer");
    command.add_option("-o,--out,--output", path, "Write to a file; one named *.json gets JSON")
        ->type_name("FILE");
  }

  void Run(server::Database& store, bool json) const {
    using enum server::StudyTable;
    const OutputFile file(path);
    server::Studies studies(store);
    file.Write(json || Lower(path).ends_with(".json")
                   ? Dump(studies.Results(id, !participants), 2) + "\n"
                   : studies.Csv(id, participants ? kParticipants : kAnswers));
  }
};

struct DeleteStudy : OneStudy {
  bool yes = false;

  void Declare(CLI::App& command) {
    OneStudy::Declare(command);
    command.add_flag("--yes", yes, "Do not ask");
  }

  void Run(server::Database& store, bool json) const {
    server::Studies studies(store);
    const Json study = studies.Describe(id);
    if (!yes) {
      fmt::print(stderr, "Delete {} and its {} answers for good? Type yes: ",
                 Quote(study["name"].get<std::string>()), Dump(study["answers"]));
      std::string reply;
      std::getline(std::cin, reply);
      if (Lower(Trim(reply)) != "yes") throw InputError("Nothing was deleted.");
    }
    studies.Delete(id);
    json ? PrintJson({{"deleted", id}}) : fmt::print("Deleted {}.\n", id);
  }
};

struct ShowOwnerSecret {
  [[maybe_unused]] static constexpr bool kMakesStore = true;

  bool renew = false;

  void Declare(CLI::App& command) {
    command.add_flag("--renew", renew, "Replace it. The old one stops working at once");
  }

  void Run(server::Database& store, bool json) const {
    if (renew) server::RenewOwnerSecret(store);
    const std::string secret = server::OwnerSecret(store);
    json ? PrintJson({{"secret", secret}}) : fmt::print("{}\n", secret);
  }
};

struct BackUpStudies {
  std::string path;

  void Declare(CLI::App& command) {
    command.add_option("file", path, "A new file")->required()->type_name("");
  }

  void Run(server::Database& store, bool json) const {
    server::BackUp(store, path);
    json ? PrintJson({{"backup", path}}) : fmt::print("Copied every study to {}.\n", path);
  }
};

}  // namespace

void AddStudy(CLI::App& app) {
  CLI::App& study = *app.add_subcommand("study", "Test people on the strings that networks learn");
  study.require_subcommand(1);
  AddCommand<StudyCommand<CreateStudy>>(study, "create", "Create a study for nnlab serve to run");
  AddCommand<StudyCommand<ListStudies>>(study, "list", "List the studies");
  AddCommand<StudyCommand<ShowStudyResults>>(study, "results", "Compare people and networks");
  AddCommand<StudyCommand<ExportStudy>>(study, "export", "Write every answer as CSV or JSON");
  AddCommand<StudyCommand<EditStudy>>(study, "edit", "Rename a study, or change unused rules");
  AddCommand<StudyCommand<SetStudyOpen<false>>>(study, "close", "Let nobody else start");
  AddCommand<StudyCommand<SetStudyOpen<true>>>(study, "open", "Let people start again");
  AddCommand<StudyCommand<DeleteStudy>>(study, "delete", "Delete a study and its answers");
  AddCommand<StudyCommand<ShowOwnerSecret>>(study, "secret", "Print the owner's page's secret");
  AddCommand<StudyCommand<BackUpStudies>>(study, "backup", "Copy the database, even while it runs");
}

}  // namespace nnlab::cli
