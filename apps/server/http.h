// An HTTP/1.1 server on one thread. It knows nothing of what it serves.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace nnlab::server {

struct Request {
  std::string method;  // HEAD is given as GET.
  std::string path;    // As it was sent, without the query.
  std::string authorization;
  std::string peer;  // The client's IP address.
  bool takes_gzip = false;
  std::string body;
};

struct Response {
  unsigned status = 200;
  std::string_view type = "text/plain; charset=utf-8";
  std::string body;
  std::string_view lasting_body;  // In place of `body`, for bytes that outlive the server.
  std::string_view caching = "no-store";
  bool may_be_framed = false;
  bool gzipped = false;
};

// To be called once, from any thread.
using Reply = std::function<void(Response)>;

struct Handler {
  std::function<size_t(const Request&)> body_limit;  // Asked before the body is read.
  std::function<void(Request, Reply)> handle;        // Must not block.
};

class HttpServer {
 public:
  static constexpr size_t kHeaderBytes = size_t{16} * 1024;
  static constexpr size_t kSmallBodyBytes = size_t{4} * 1024;

  struct Options {
    std::string host = "127.0.0.1";
    int port = 0;         // 0 is any free one.
    int spare_ports = 0;  // How many of the following ports to try if it is busy.
    // For a whole request to arrive, and for a client to take more of a response.
    int idle_seconds = 30;
    // One more drops the connection that has waited longest, so stalled ones keep nobody out.
    size_t connections = 4096;
  };

  // Listens at once. Throws an InputError if it cannot.
  explicit HttpServer(const Options& options);
  ~HttpServer();

  std::string Address() const;  // Such as "http://127.0.0.1:8765/".

  // Until SIGINT or SIGTERM. Whatever holds a Reply must go before the server does.
  void Run(Handler handler);

 private:
  struct Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace nnlab::server
