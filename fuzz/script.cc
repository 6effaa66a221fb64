// Any text as a script, or as a scheme file: it gives strings of capitals, or an InputError.
#include "nnlab/schemes/maker.h"
#include "target.h"

void Try(std::string_view text) {
  using namespace nnlab;
  const Schemes schemes = text.starts_with("[{") || text.starts_with("\"[")
                              ? ReadSchemeFile(text)
                              : Schemes{{"Fuzzed", {std::string(text), "cursor.set('Q')"}}};
  const StringMaker maker(schemes, 1 + static_cast<int>(text.size() % limits::kStringLength));
  const LabelledString string = maker.Draw(Stream("1", "fuzz"), 1).front();
  Require(string.text.size() == maker.length());
  Require(string.text.find_first_not_of(script::kAlphabet) == std::string::npos);
}
