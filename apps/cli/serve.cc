#include <fmt/format.h>

#include <optional>

#include "cli/commands.h"
#include "cli/terminal.h"
#include "server/page.h"
#include "server/site.h"

namespace nnlab::cli {
namespace {

struct ServeCommand {
  static constexpr int kUsualPort = 8765;
  static constexpr int kSparePorts = 100;

  server::HttpServer::Options options;
  std::optional<int> port;

  void Declare(CLI::App& command) {
    command.add_option("--port", port, "0 is any free one; by default 8765, or the next free one")
        ->check(CLI::Range(0, 65535).description(""))
        ->type_name("N");
    command.add_option("--host", options.host, "0.0.0.0 lets other machines in")
        ->type_name("H")
        ->capture_default_str();
  }

  Exit Run() {
    options.port = port.value_or(kUsualPort);
    options.spare_ports = port ? 0 : kSparePorts;
    server::HttpServer http(options);
    if (server::PageFiles().empty()) Warn("This nnlab was built without its page.");
    fmt::print("The lab is at {}\nPress Ctrl-C to stop.\n", http.Address());
    std::fflush(stdout);
    http.Run({[](const server::Request&) { return server::HttpServer::kSmallBodyBytes; },
              [](const server::Request& request, const server::Reply& reply) {
                reply(server::ServeFile(request, true));
              }});
    return Exit::kDone;
  }
};

}  // namespace

void AddServe(CLI::App& app) {
  AddCommand<ServeCommand>(app, "serve", "Serve the lab, and studies of people");
}

}  // namespace nnlab::cli
