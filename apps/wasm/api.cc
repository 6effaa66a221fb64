#include "wasm/api.h"

#include <emscripten/bind.h>

#include <map>

#include "nnlab/setup/link.h"
#include "nnlab/table/table.h"

namespace nnlab::wasm {
namespace {

std::string request_bytes;
std::string reply_bytes;
Attachments attachments;

std::map<std::string, std::function<Json(const Json&)>>& Calls() {
  static std::map<std::string, std::function<Json(const Json&)>> calls;
  return calls;
}

template <class Items>
Json PackArray(const char* type, const Items& items) {
  reply_bytes.resize((reply_bytes.size() + 7) / 8 * 8);
  Json place = {{"packed", type}, {"offset", reply_bytes.size()}, {"length", items.size()}};
  reply_bytes.append(reinterpret_cast<const char*>(items.data()), items.size() * sizeof(items[0]));
  return place;
}

emscripten::val ViewOf(const std::string& bytes) {
  return emscripten::val(
      emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const uint8_t*>(bytes.data())));
}

// As a string, the bytes would be copied twice, and once of those a byte at a time.
std::string AnswerCall(const std::string& name, const std::string& request,
                       const emscripten::val& bytes) {
  request_bytes.resize(bytes["length"].as<size_t>());
  ViewOf(request_bytes).call<void>("set", bytes);
  reply_bytes.clear();
  Json reply;
  try {
    reply["value"] = Calls().at(name)(Json::parse(request));
  } catch (const std::exception& error) {
    reply = {{"error", error.what()}};
  }
  return Dump(reply);
}

emscripten::val ReplyBytes() { return ViewOf(reply_bytes); }

const Call kAttach("attach", [](const Json& request) {
  attachments.table = std::make_shared<const Table>(request["name"], TakeBytes());
  return Json{{"hash", attachments.table->hash()}};
});

}  // namespace

Call::Call(const char* name, std::function<Json(const Json&)> answer) {
  Calls()[name] = std::move(answer);
}

std::string TakeBytes() { return std::move(request_bytes); }
Json Bytes(std::string_view bytes) { return PackArray("u8", bytes); }
Json Floats(std::span<const float> floats) { return PackArray("f32", floats); }
Json Doubles(std::span<const double> doubles) { return PackArray("f64", doubles); }

const Attachments& Attached() { return attachments; }

ExperimentPtr OpenExperiment(const std::string& link) {
  return std::make_shared<const Experiment>(ReadLink(link).setup, attachments);
}

EMSCRIPTEN_BINDINGS(nnlab) {
  emscripten::function("answer", AnswerCall);
  emscripten::function("replyBytes", ReplyBytes);
}

}  // namespace nnlab::wasm
