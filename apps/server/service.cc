#include "server/service.h"

#include <limits>

#include "nnlab/setup/text.h"
#include "server/store.h"

namespace nnlab::server {
namespace {

constexpr std::string_view kOwnerPaths = "/api/owner/";
constexpr std::string_view kEndingPath = "/api/ending";
constexpr size_t kOwnerBodyBytes = 2 * limits::kSchemeFileBytes;  // A scheme file as a string.

// The fields of a request's body. One that is null counts as left out.
class Fields {
 public:
  explicit Fields(const Request& request)
      : json_(nlohmann::json::parse(request.body, nullptr, false)) {
    if (!json_.is_object()) throw InputError("The request's body is not a JSON object.");
  }

  std::string Text(const char* key) const {
    const nlohmann::json* value = Find(key);
    if (value == nullptr) return "";
    if (!value->is_string()) throw InputError("The field {} takes text.", key);
    return value->get<std::string>();
  }

  std::optional<int> Whole(const char* key) const {
    const nlohmann::json* value = Find(key);
    if (value == nullptr) return std::nullopt;
    if (!value->is_number_integer() ||
        std::abs(value->get<double>()) > std::numeric_limits<int>::max()) {
      throw InputError("The field {} takes a whole number of up to nine digits.", key);
    }
    return value->get<int>();
  }

 private:
  const nlohmann::json* Find(const char* key) const {
    const auto found = json_.find(key);
    return found == json_.end() || found->is_null() ? nullptr : &*found;
  }

  nlohmann::json json_;  // Not the ordered kind, which copies by recursion.
};

Response JsonResponse(const Json& json) { return {.type = "application/json", .body = Dump(json)}; }

Response CsvResponse(std::string csv) {
  return {.type = "text/csv; charset=utf-8", .body = std::move(csv)};
}

Response NoSuchCall() { return ErrorResponse(404, "There is no such call."); }

Response ServeParticipant(Sessions& sessions, const Request& request) {
  if (request.method != "POST") return NoSuchCall();
  const Fields body(request);
  if (request.path == "/api/answer") {
    return JsonResponse(sessions.Answer(body.Text("token"), body.Whole("number").value_or(0),
                                        body.Whole("choice").value_or(-1),
                                        body.Whole("milliseconds")));
  }
  if (request.path == "/api/start") {
    return JsonResponse(sessions.Start(body.Text("study"), body.Text("token"),
                                       body.Text("participant"), request.peer));
  }
  if (request.path == "/api/outline") return JsonResponse(sessions.Introduce(body.Text("study")));
  if (request.path == kEndingPath) return JsonResponse(sessions.EndScreen(body.Text("token")));
  return NoSuchCall();
}

StudyPlan PlanIn(const Request& request) {
  const Fields body(request);
  return {body.Text("name"), body.Text("code"),
          MakeHumanTest(SchemesOfText(body.Text("schemes")),
                        {body.Whole("length"), body.Whole("window"), body.Whole("threshold"),
                         body.Whole("questions")})};
}

// The path is studies, studies/ID or studies/ID/PART.
Response ServeOwner(Studies& studies, const Request& request) {
  const auto steps = Split(std::string_view(request.path).substr(kOwnerPaths.size()), "/");
  if (steps.empty() || steps.size() > 3 || steps[0] != "studies") return NoSuchCall();
  if (steps.size() == 1) {
    if (request.method == "GET") return JsonResponse(studies.List());
    return request.method == "POST" ? JsonResponse(studies.Create(PlanIn(request))) : NoSuchCall();
  }
  const std::string id(steps[1]);
  const std::string call = request.method + (steps.size() == 3 ? " " + std::string(steps[2]) : "");
  if (call == "GET") return JsonResponse(studies.Results(id, false));
  if (call == "PUT") return JsonResponse(studies.Edit(id, PlanIn(request)));
  if (call == "POST open") return JsonResponse(studies.SetOpen(id, true));
  if (call == "POST close") return JsonResponse(studies.SetOpen(id, false));
  if (call == "GET study.json") return JsonResponse(studies.Results(id, true));
  if (call == "GET answers.csv") return CsvResponse(studies.Csv(id, StudyTable::kAnswers));
  if (call == "GET participants.csv")
    return CsvResponse(studies.Csv(id, StudyTable::kParticipants));
  if (call != "DELETE") return NoSuchCall();
  studies.Delete(id);
  return JsonResponse(Json::object());
}

}  // namespace

StudyService::StudyService(const std::string& store_path)
    : answer_store_(OpenStore(store_path)),
      ending_store_(OpenStore(store_path)),
      owner_store_(OpenStore(store_path)),
      secret_store_(OpenStore(store_path)),
      answer_desk_(answer_store_, Desk::Commits::kTogether,
                   [this](const Request& request) { return ServeParticipant(answers_, request); }),
      ending_desk_(ending_store_, Desk::Commits::kByTask,
                   [this](const Request& request) { return ServeParticipant(endings_, request); }),
      owner_desk_(owner_store_, Desk::Commits::kByTask,
                  [this](const Request& request) { return ServeOwner(studies_, request); }) {}

// The secret is read anew, since `study secret --renew` may have changed it. The time taken does
// not depend on where the two differ, and the secret's length is no secret.
bool StudyService::IsOwner(const Request& request) try {
  if (request.authorization.empty()) return false;
  const std::string expected = "Bearer " + OwnerSecret(secret_store_);
  if (request.authorization.size() != expected.size()) return false;
  volatile int difference = 0;
  for (size_t at = 0; at < expected.size(); ++at) {
    difference = difference | (request.authorization[at] ^ expected[at]);
  }
  return difference == 0;
} catch (const DatabaseError& error) {
  LogFailure(error);
  return false;
}

size_t StudyService::BodyLimit(const Request& request) {
  return IsOwner(request) ? kOwnerBodyBytes : HttpServer::kSmallBodyBytes;
}

void StudyService::Handle(Request request, Reply reply) {
  Desk* desk = request.path == kEndingPath ? &ending_desk_ : &answer_desk_;
  if (request.path.starts_with(kOwnerPaths)) {
    if (!IsOwner(request)) return reply(ErrorResponse(401, "That is not the owner's secret."));
    desk = &owner_desk_;
  }
  desk->Add(std::move(request), std::move(reply));
}

}  // namespace nnlab::server
