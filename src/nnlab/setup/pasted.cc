#include "nnlab/setup/pasted.h"

#include <set>

#include "nnlab/setup/error.h"
#include "nnlab/setup/limits.h"
#include "nnlab/setup/table_rows.h"
#include "nnlab/setup/text.h"

namespace nnlab {
namespace {

constexpr size_t kNowhere = std::string_view::npos;
constexpr const char* kWhiteSpace = "white space";

using Mends = std::set<std::string>;

// The part of the text that holds the settings.
std::string_view Fragment(std::string_view link, std::vector<std::string>& warnings) {
  const size_t hash = link.find('#');
  const size_t equals = link.find('=');
  const size_t slash = link.find('/');
  const bool bare =
      equals != kNowhere && equals < slash && equals < hash && equals < link.find('?');
  if (bare || link.empty()) return link;
  if (hash != kNowhere) return link.substr(hash + 1);
  if (link.find("://") == kNowhere && !link.starts_with("playground.")) {
    throw InputError(
        "{} is not a link. Give an address with settings after its #, or settings alone, such as "
        "'dataset=spiral&networkShape=8,8'.",
        Quote(link));
  }
  warnings.emplace_back("The address has no settings after a #, so it means the default setup.");
  return {};
}

std::string MendText(std::string_view fragment, Mends& mends) {
  // A Markdown link, [address](address), holds its address twice.
  std::string text(fragment.substr(0, fragment.find("](")));
  if (text.size() < fragment.size()) mends.insert("Markdown around it");
  for (const char* gap : {"\r", "\n", "\t", "\u00a0", "\u200b"}) {
    if (ReplaceAll(text, gap, "")) mends.insert(kWhiteSpace);
  }
  for (const char mark : std::string_view("&_=#.,-*()[]")) {
    if (ReplaceAll(text, std::string{'\\', mark}, std::string{mark})) {
      mends.insert("Markdown backslashes");
    }
  }
  for (int depth = 0; depth < 4 && ReplaceAll(text, "&amp;", "&"); ++depth) mends.insert("&amp;");
  // HTML shows "&reg" as a registered sign, which the address bar then encodes.
  for (const std::string sign : {"®", "%C2%AE"}) {
    for (const std::string rest : {"Dataset", "ularization"}) {
      if (ReplaceAll(text, sign + rest, "&reg" + rest)) mends.insert("® where &reg stood");
    }
  }
  const size_t length = text.find_last_not_of(").,]> ") + 1;
  if (length < text.size()) mends.insert("a trailing " + Quote(text.substr(length)));
  text.resize(length);
  return text;
}

std::string MendWord(std::string_view word, Mends& mends) {
  std::string text(word);
  for (const char* space : {" ", "%20", "%0A", "%0D"}) {
    if (ReplaceAll(text, space, "")) mends.insert(kWhiteSpace);
  }
  for (const char* comma : {"%2C", "%2c"}) {
    if (ReplaceAll(text, comma, ",")) mends.insert("%2C");
  }
  return text;
}

// The values of these keys are users' own text, which is never reformatted.
bool HoldsText(std::string_view key) {
  return key == "seed" || key == "schemes" || HoldsTableText(key);
}

}  // namespace

std::string WithoutRedirect(std::string_view link) {
  const size_t hash = link.find("%23");
  const size_t equals = link.rfind('=', hash);
  const bool in_query = link.find("://") < link.find('?') && link.find('?') < link.find('=');
  if (hash == kNowhere || equals == kNowhere || !in_query || link.find('#') < hash) {
    return std::string(link);
  }
  return PercentDecode(link.substr(equals + 1, link.find_first_of("& \t", hash) - equals - 1));
}

PastedLink TakeApart(std::string_view link) {
  if (link.size() > limits::kLinkBytes) {
    throw InputError("The link has {} bytes, and the limit is {} KB.", link.size(),
                     limits::kLinkBytes / 1024);
  }
  PastedLink pasted;
  Mends mends;
  const std::string address = WithoutRedirect(link);
  if (address != link) mends.insert("a redirect around it");
  const std::string text = MendText(Fragment(Trim(address), pasted.warnings), mends);
  for (const std::string_view piece : Split(text, "&")) {
    const std::vector<std::string_view> parts = Split(piece, "=");
    const std::string key = MendWord(parts[0], mends);
    if (key.empty()) continue;
    if (parts.size() == 1 && key == "networkShape") {
      throw InputError(
          "networkShape has no value. Write networkShape=4,2, or networkShape= for no hidden "
          "layer.");
    }
    const std::string_view value = parts.size() > 1 ? parts[1] : "";
    if (Trim(value) != value) mends.insert(kWhiteSpace);
    pasted.values[key] = HoldsText(key) ? std::string(Trim(value)) : MendWord(value, mends);
    if (parts.size() > 2) {
      pasted.warnings.push_back(
          fmt::format("{} ends at its second =, as on the Playground.", Quote(piece)));
    }
  }
  if (!mends.empty()) {
    const std::vector<std::string> listed(mends.begin(), mends.end());
    pasted.warnings.push_back(fmt::format("Mended the link: {}.", ListInWords(listed, "and")));
  }
  return pasted;
}

}  // namespace nnlab
