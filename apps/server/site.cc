#include "server/site.h"

#include "nnlab/setup/text.h"
#include "server/page.h"

namespace nnlab::server {
namespace {

constexpr std::pair<std::string_view, std::string_view> kContentTypes[] = {
    {".html", "text/html; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".mjs", "text/javascript; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".wasm", "application/wasm"},
    {".json", "application/json"},
    {".svg", "image/svg+xml"},
    {".png", "image/png"},
    {".ico", "image/x-icon"},
    {".woff2", "font/woff2"},
    {".csv", "text/csv; charset=utf-8"},
    {".md", "text/markdown; charset=utf-8"},
    {".txt", "text/plain; charset=utf-8"}};

std::string_view ContentTypeOf(std::string_view path) {
  for (const auto& [ending, type] : kContentTypes) {
    if (path.ends_with(ending)) return type;
  }
  return "application/octet-stream";
}

}  // namespace

Response ServeFile(const Request& request, bool with_lab) {
  if (request.method != "GET") return {.status = 405, .body = "Files can only be read.\n"};
  if (PageFiles().empty()) {
    return {.status = 404, .body = "This nnlab was built without its page. Use scripts/run.\n"};
  }
  std::string path = PercentDecode(request.path);
  if (path == "/") path += kLabPage;
  for (const PageFile& file : PageFiles()) {
    if (!path.starts_with('/') || path.compare(1, path.size(), file.path) != 0) continue;
    if (file.path == kLabPage && !with_lab) break;
    // An asset's name holds the hash of its content.
    const bool lasting = file.path.starts_with("assets/");
    return {.type = ContentTypeOf(file.path),
            .lasting_body = request.takes_gzip ? file.gzipped : file.bytes,
            .caching = lasting ? "public, max-age=31536000, immutable" : "no-cache",
            .may_be_framed = file.path != kOwnerPage,
            .gzipped = request.takes_gzip};
  }
  return {.status = 404, .body = "There is no such page.\n"};
}

}  // namespace nnlab::server
