#include <fmt/format.h>

#include <csignal>
#include <optional>

#include "cli/commands.h"
#include "cli/store_option.h"
#include "cli/terminal.h"
#include "server/page.h"
#include "server/service.h"
#include "server/site.h"

namespace nnlab::cli {
namespace {

struct ServeCommand {
  static constexpr int kUsualPort = 8765;
  static constexpr int kSparePorts = 100;

  server::HttpServer::Options options;
  std::optional<int> port;
  StoreOption store;
  bool no_lab = false;

  void Declare(CLI::App& command) {
    command.add_option("--port", port, "0 is any free one; by default 8765, or the next free one")
        ->check(CLI::Range(0, 65535).description(""))
        ->type_name("N");
    command.add_option("--host", options.host, "0.0.0.0 lets other machines in")
        ->type_name("H")
        ->capture_default_str();
    store.Declare(command);
    command.add_flag("--no-lab", no_lab, "Serve studies alone");
    command.add_option("--idle-seconds", options.idle_seconds, "Drop a client that stalls so long")
        ->check(CLI::Range(1, 3600).description(""))
        ->type_name("N")
        ->capture_default_str();
    command.add_option("--connections", options.connections, "Past these, drop the idlest")
        ->check(CLI::Range(1, 100'000).description(""))
        ->type_name("N")
        ->capture_default_str();
  }

  // Someone who only wants the lab gets it even if their data folder is of no use.
  std::unique_ptr<server::StudyService> OpenService() const {
    try {
      return std::make_unique<server::StudyService>(store.Path());
    } catch (const std::runtime_error& error) {
      if (no_lab || !store.given.empty()) throw;
      Warn(fmt::format("Studies are off. {}", error.what()));
      return nullptr;
    }
  }

  void Announce(const std::string& address, bool with_studies) const {
    if (server::PageFiles().empty()) Warn("This nnlab was built without its page.");
    if (!no_lab) fmt::print("The lab is at {}\n", address);
    if (with_studies) {
      fmt::print("Studies are at {}{} (for its secret, run: nnlab study secret{})\n", address,
                 server::kOwnerPage, store.given.empty() ? "" : " --database " + store.given);
    }
    fmt::print("Press Ctrl-C to stop.\n");
    std::fflush(stdout);
  }

  Exit Run() {
    // A file at its size limit, or a log that nobody reads, fails a write and not the server.
    for (const int signal : {SIGXFSZ, SIGPIPE}) std::signal(signal, SIG_IGN);
    options.port = port.value_or(kUsualPort);
    options.spare_ports = port ? 0 : kSparePorts;
    server::HttpServer http(options);
    const std::unique_ptr<server::StudyService> service = OpenService();
    Announce(http.Address(), service != nullptr);
    const auto body_limit = [&](const server::Request& request) {
      return service ? service->BodyLimit(request) : server::HttpServer::kSmallBodyBytes;
    };
    const auto handle = [&](server::Request request, server::Reply reply) {
      if (!server::StudyService::Takes(request)) return reply(server::ServeFile(request, !no_lab));
      if (!service) return reply(server::ErrorResponse(404, "This server runs no studies."));
      service->Handle(std::move(request), std::move(reply));
    };
    http.Run({body_limit, handle});
    return Exit::kDone;
  }
};

}  // namespace

void AddServe(CLI::App& app) {
  AddCommand<ServeCommand>(app, "serve", "Serve the lab, and studies of people");
}

}  // namespace nnlab::cli
