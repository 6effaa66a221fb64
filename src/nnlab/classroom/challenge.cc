#include "nnlab/classroom/challenge.h"

#include "nnlab/classroom/document.h"
#include "nnlab/classroom/parcel.h"
#include "nnlab/numeric/random.h"
#include "nnlab/setup/error.h"
#include "nnlab/setup/json.h"
#include "nnlab/setup/limits.h"
#include "nnlab/setup/link.h"
#include "nnlab/setup/pasted.h"

namespace nnlab {
namespace {

constexpr const char* kChallengeVersionKey = "nnlab_challenge";
constexpr size_t kMostGoalLevels = 8;
constexpr Range kPointsRange = {0, 1000};

Texts MenusNames() { return {"usual", "all", "any"}; }

Rules RulesIn(Document& document) {
  Rules rules;
  for (const std::string& key : document.List("locked")) rules.locked.insert(key);
  for (const std::string& key : document.List("required_inputs")) rules.required_inputs.insert(key);
  Document allowed = document.Part("allowed");
  for (const std::string& key : allowed.Keys()) rules.allowed[key] = allowed.List(key);
  if (const auto most = document.Number("most_changes", {1, 1000, true})) {
    rules.most_changes = static_cast<size_t>(*most);
  }
  const std::string menus = document.Text("menus");
  const std::optional<size_t> chosen = menus.empty() ? 0 : ReadChoice(menus, MenusNames());
  if (!chosen) {
    throw InputError("menus cannot be {}. It takes {}.", Quote(menus),
                     ListInWords(MenusNames(), "or"));
  }
  rules.menus = static_cast<Rules::Menus>(*chosen);
  return rules;
}

std::set<Cause> AnswerKeyIn(Document& document) {
  std::set<Cause> causes;
  for (const std::string& name : document.List("causes")) {
    const std::optional<Cause> cause = FindCause(name);
    if (!cause) {
      Texts names;
      for (const CauseText& text : AllCauses()) names.emplace_back(text.name);
      throw InputError("There is no cause {}. The causes are {}.", Quote(name),
                       ListInWords(names, "and"));
    }
    causes.insert(*cause);
  }
  return causes;
}

Marks PointsIn(Document& document, const Challenge& challenge) {
  const bool stated = document.Has("points");
  Document points = document.Part("points");
  const Marks marks = {points.Number("causes", kPointsRange).value_or(0),
                       points.Number("explanation", kPointsRange).value_or(0),
                       points.Number("fix", kPointsRange).value_or(0)};
  points.RefuseUnreadKeys();
  if (stated) return marks;
  return {challenge.causes.empty() ? 0.0 : 1.0, 1, challenge.goals.empty() ? 0.0 : 2.0};
}

// A control that the link hides cannot be reached, so its setting may not change.
void LockHiddenControls(Challenge& challenge) {
  const Setup& setup = challenge.setup;
  for (const std::string& control : setup.hidden_controls) {
    const Setting* setting = FindSetting(setup.preset, control);
    if (setting != nullptr && setting->role == Setting::Role::kMethod && !IsInputKey(control)) {
      challenge.rules.locked.insert(control);
    }
  }
  // The crash course hides the buttons that add and remove layers, and leaves those for neurons.
  if (!setup.hidden_controls.contains("numHiddenLayers")) return;
  challenge.rules.keeps_depth = true;
  if (setup.shape.empty()) challenge.rules.locked.insert("networkShape");
}

Challenge CheckedChallenge(Challenge challenge) {
  if (challenge.setup.preset == Preset::kTable) {
    throw InputError(
        "A challenge must fit in a link, and a table does not. Use a built-in data set.");
  }
  if (challenge.goals.size() > kMostGoalLevels) {
    throw InputError("A goal has at most {} levels.", kMostGoalLevels);
  }
  if (challenge.goals.empty() && challenge.points.fix > 0) {
    throw InputError("The fix has points and there is no goal. Set a goal, or give the fix none.");
  }
  if (challenge.pass_share == 0.0) {
    throw InputError("With a pass_share of 0 every answer passes. Raise it, or leave it out.");
  }
  const Experiment experiment(challenge.setup);
  for (const Goal& goal : challenge.goals) CheckGoal(goal, experiment);
  LockHiddenControls(challenge);
  challenge.rules = CheckRules(std::move(challenge.rules), challenge.setup);
  return challenge;
}

Challenge CrashCourseChallenge(std::string_view link) {
  const Reading reading = ReadLink(link);
  Challenge challenge = {.title = "Reach the goal",
                         .text = "Change the setup until its test loss gets under the goal.",
                         .setup = reading.setup,
                         .warnings = reading.warnings};
  for (const double loss : challenge.setup.goal_test_losses) {
    if (loss > 0) challenge.goals.push_back({Metric::kTestLoss, loss, true});
  }
  if (challenge.goals.empty()) {
    throw InputError(
        "This link is a setup with no goal or rules. Give a challenge's file or link, or a "
        "crash-course link with goalTestLossMinThresholdFirst.");
  }
  challenge.points.fix = static_cast<double>(challenge.goals.size());
  return CheckedChallenge(std::move(challenge));
}

// Only what differs from the defaults, so that links stay short.
Json ChallengeDocument(const Challenge& challenge) {
  Json json = {{kChallengeVersionKey, kChallengeVersion}};
  const auto put = [&](const char* key, const auto& value) {
    if (!value.empty()) json[key] = value;
  };
  put("title", challenge.title);
  put("text", challenge.text);
  json["setup"] = WriteLink(challenge.setup);
  for (const Goal& goal : challenge.goals) json["goal"].push_back(WriteGoal(goal));
  if (challenge.goals.size() == 1) json["goal"] = WriteGoal(challenge.goals[0]);
  json["seeds"] = challenge.seeds;
  if (challenge.pass_share) json["pass_share"] = *challenge.pass_share;
  const Rules& rules = challenge.rules;
  put("locked", rules.locked);
  put("allowed", rules.allowed);
  put("required_inputs", rules.required_inputs);
  if (rules.most_changes) json["most_changes"] = *rules.most_changes;
  if (rules.menus != Rules::Menus::kUsual) {
    json["menus"] = MenusNames()[static_cast<size_t>(rules.menus)];
  }
  put("hints", challenge.hints);
  if (challenge.doctor) json["doctor"] = true;
  json["points"] = {{"causes", challenge.points.causes},
                    {"explanation", challenge.points.explanation},
                    {"fix", challenge.points.fix}};
  put("causes", NamesOf(challenge.causes));
  return json;
}

}  // namespace

size_t Challenge::PassesNeeded() const {
  const double needed = std::ceil(pass_share.value_or(0) * static_cast<double>(seeds) - 1e-9);
  return std::max<size_t>(1, static_cast<size_t>(needed));
}

Challenge ChallengeIn(Document document) {
  document.CheckVersion(kChallengeVersionKey, kChallengeVersion);
  if (!document.Has("setup")) throw InputError("The challenge has no setup. Give it a link.");
  const Reading reading = ReadLink(document.Text("setup"));
  Challenge challenge = {.title = document.Text("title"),
                         .text = document.Text("text"),
                         .setup = reading.setup,
                         .warnings = reading.warnings};
  for (const std::string& goal : document.List("goal")) challenge.goals.push_back(ReadGoal(goal));
  if (const auto seeds = document.Number("seeds", {1, kMostChallengeSeeds, true})) {
    challenge.seeds = static_cast<size_t>(*seeds);
  }
  challenge.pass_share = document.Number("pass_share", {0, 1});
  challenge.rules = RulesIn(document);
  challenge.hints = document.List("hints");
  challenge.doctor = document.Flag("doctor");
  challenge.causes = AnswerKeyIn(document);
  challenge.points = PointsIn(document, challenge);
  document.RefuseUnreadKeys();
  return CheckedChallenge(std::move(challenge));
}

Challenge ReadChallenge(std::string_view text) {
  if (text.starts_with("\ufeff")) text.remove_prefix(3);
  // No link holds a zero byte or a key in quotes, so a damaged file is not mistaken for one.
  const bool file = Trim(text).empty() || Trim(text).starts_with('{') ||
                    text.find('\0') != std::string_view::npos ||
                    text.find("\"nnlab_") != std::string_view::npos;
  if (file) {
    Document document = Document::Parse(text, "the challenge");
    if (!document.Has("nnlab_lesson")) return ChallengeIn(std::move(document));
    if (!document.Has("challenge")) throw InputError("This lesson has no challenge in it.");
    return ChallengeIn(document.Part("challenge"));
  }
  const PastedLink pasted = TakeApart(text);
  const auto parcel = pasted.values.find(kChallengeKey);
  if (parcel == pasted.values.end()) return CrashCourseChallenge(text);
  const std::optional<std::string> bytes = UnpackParcel(parcel->second);
  if (!bytes || !nlohmann::json::accept(*bytes)) {
    throw InputError("The challenge's link is cut short or damaged. Copy it again, whole.");
  }
  return ChallengeIn(Document::Parse(*bytes, "the challenge"));
}

std::string WriteChallenge(const Challenge& challenge) {
  return Dump(ChallengeDocument(challenge), 2) + "\n";
}

std::string WriteChallengeLink(const Challenge& challenge) {
  std::string link =
      fmt::format("#{}={}", kChallengeKey, PackParcel(Dump(ChallengeDocument(challenge))));
  // The rest is room for the address of the page.
  if (link.size() + 1024 > limits::kLinkBytes) {
    throw InputError("The challenge does not fit in a link of {} KB. Shorten its text or hints.",
                     limits::kLinkBytes / 1024);
  }
  return link;
}

Challenge StudentsCopy(Challenge challenge) {
  challenge.causes.clear();
  return challenge;
}

std::string FingerprintOf(const Challenge& challenge) {
  return fmt::format("{:08x}", Hash(WriteLink(challenge.setup)) >> 32);
}

Texts NamesOf(const std::set<Cause>& causes) {
  Texts names;
  for (const Cause cause : causes) names.emplace_back(TextOf(cause).name);
  return names;
}

}  // namespace nnlab
