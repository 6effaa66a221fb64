#include "nnlab/classroom/answer.h"

#include "nnlab/classroom/document.h"
#include "nnlab/classroom/parcel.h"
#include "nnlab/setup/error.h"
#include "nnlab/setup/json.h"
#include "nnlab/setup/link.h"
#include "nnlab/setup/pasted.h"

namespace nnlab {
namespace {

constexpr const char* kAnswerVersionKey = "nnlab_answer";

// "Here it is: https://...#...&hideText=false thanks!" A link broken over lines is left whole.
std::string_view WithoutRemarks(std::string_view text) {
  const size_t hash = text.find('#');
  const bool bare = text.find('=') < std::min(hash, text.find_first_of("/?"));
  if (hash == std::string_view::npos || bare) return text;
  text.remove_prefix(hash);
  const size_t last_key = text.rfind('=');
  if (last_key == std::string_view::npos) return text;
  const bool parcel = text.substr(0, last_key).ends_with(kAnswerKey);
  return text.substr(0, text.find_first_of(parcel ? " \t" : " \t\r\n", last_key + 2));
}

// Markdown and mail repeat one link, as in [address](address).
bool HoldsTwoLinks(std::string_view text) {
  std::set<std::string_view> settings;
  for (size_t hash = text.find('#'); hash != std::string_view::npos;
       hash = text.find('#', hash + 1)) {
    const std::string_view own =
        text.substr(hash, text.find_first_of(" \t\r\n])><#", hash + 1) - hash);
    if (own.find('&') != std::string_view::npos)
      settings.insert(own.substr(0, own.find_last_not_of(".,") + 1));
  }
  return settings.size() > 1;
}

// Only what a student may say is read, so nothing else in the parcel has any effect.
void ReadAnswerParcel(std::string_view parcel, Answer& answer) {
  const std::optional<std::string> bytes = UnpackParcel(parcel);
  if (!bytes || !nlohmann::json::accept(*bytes)) {
    answer.warnings.emplace_back(
        "The link is cut short or damaged, and its causes and explanation are lost. Ask for it "
        "again.");
    return;
  }
  Document document = Document::Parse(*bytes, "the answer");
  document.CheckVersion(kAnswerVersionKey, kAnswerVersion);
  answer.challenge = document.Text("challenge");
  answer.explanation = document.Text("explanation");
  answer.hints_seen = static_cast<size_t>(document.Number("hints", {0, 1e6, true}).value_or(0));
  for (const std::string& name : document.List("causes")) {
    const std::optional<Cause> cause = FindCause(name);
    if (!cause) throw InputError("The answer picks {}, which is not a cause.", Quote(name));
    answer.causes.insert(*cause);
  }
}

}  // namespace

Answer ReadAnswer(std::string_view link) {
  const std::string text = WithoutRedirect(link);
  if (Trim(text).empty()) throw InputError("There is no link.");
  if (text.find('=') == std::string::npos) {
    throw InputError("{} is not a link with settings in it.", Quote(text));
  }
  if (HoldsTwoLinks(text)) throw InputError("There are two different links. Ask which is meant.");
  PastedLink pasted = TakeApart(WithoutRemarks(text));
  // The keys that were cut off would take their defaults, which may be the very fix.
  if (text.find("view=answer#") != std::string::npos && !pasted.values.contains(kVersionKey)) {
    throw InputError("The link is cut short before the end of its settings. Ask for it again.");
  }
  if (pasted.values.contains(kChallengeKey)) {
    throw InputError("This is the challenge's own link. The answer is the link under “Hand in”.");
  }
  Answer answer;
  Texts pieces;
  bool sets_anything = false;
  for (const auto& [key, value] : pasted.values) {
    if (key == kAnswerKey) {
      ReadAnswerParcel(value, answer);
    } else {
      pieces.push_back(fmt::format("{}={}", key, value));
      sets_anything |= key == "preset" || FindSetting(Preset::kPlayground, key) != nullptr;
    }
  }
  if (!sets_anything) throw InputError("{} is not a link with settings in it.", Quote(text));
  Reading reading = ReadLink("#" + Join(pieces, "&") + "&");
  answer.setup = std::move(reading.setup);
  answer.states_duration = pasted.values.contains("epochs") || pasted.values.contains("updates");
  if (!pasted.values.contains(kVersionKey)) {
    for (const Setting& setting : SettingsOf(answer.setup.preset)) {
      if (!pasted.values.contains(setting.key)) answer.unstated.insert(setting.key);
    }
  }
  for (const Texts* warnings : {&pasted.warnings, &reading.warnings}) {
    answer.warnings.insert(answer.warnings.end(), warnings->begin(), warnings->end());
  }
  return answer;
}

// The setup stands first, so that a link which is cut short loses its words before its fix.
std::string WriteAnswerLink(const Answer& answer) {
  if (answer.explanation.size() > kExplanationBytes) {
    throw InputError("The explanation has {} bytes, and the limit is {}. Shorten it.",
                     answer.explanation.size(), kExplanationBytes);
  }
  const Json json = {{kAnswerVersionKey, kAnswerVersion},
                     {"challenge", answer.challenge},
                     {"causes", NamesOf(answer.causes)},
                     {"hints", answer.hints_seen},
                     {"explanation", answer.explanation}};
  return fmt::format("{}&{}={}", WriteLink(answer.setup), kAnswerKey, PackParcel(Dump(json)));
}

}  // namespace nnlab
