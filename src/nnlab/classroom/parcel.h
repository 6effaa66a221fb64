// A document inside a link, as one key whose value is base64url (RFC 4648, section 5). Nothing
// that mail, chat or a spreadsheet does to punctuation touches it, and hints do not show in it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace nnlab {

constexpr std::string_view kChallengeKey = "challenge";
constexpr std::string_view kAnswerKey = "answer";

std::string PackParcel(std::string_view bytes);
std::optional<std::string> UnpackParcel(std::string_view text);

}  // namespace nnlab
