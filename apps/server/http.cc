#include "server/http.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <sys/resource.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <list>
#include <optional>

#include "nnlab/setup/error.h"
#include "nnlab/setup/text.h"

namespace nnlab::server {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using Clock = std::chrono::steady_clock;
using Error = boost::system::error_code;
using Socket = asio::basic_stream_socket<tcp, asio::io_context::executor_type>;

constexpr auto kSweepPeriod = std::chrono::milliseconds(250);
constexpr size_t kOtherOpenFiles = 64;

// No part of a head comes from a request.
std::string HeadOf(const Response& response, size_t length, bool keep_alive) {
  const auto reason = http::obsolete_reason(http::int_to_status(response.status));
  return fmt::format(
      "HTTP/1.1 {} {}\r\nContent-Type: {}\r\nContent-Length: {}\r\nCache-Control: {}\r\n"
      "Content-Security-Policy: default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; "
      "img-src 'self' data: blob:{}\r\n"
      "X-Content-Type-Options: nosniff\r\nReferrer-Policy: no-referrer\r\n"
      "Vary: Accept-Encoding\r\n{}Connection: {}\r\n\r\n",
      response.status, std::string(reason), response.type, length, response.caching,
      response.may_be_framed ? "" : "; frame-ancestors 'none'",
      response.gzipped ? "Content-Encoding: gzip\r\n" : "", keep_alive ? "keep-alive" : "close");
}

Response TooLarge(unsigned status, std::string_view part, size_t limit) {
  return {.status = status,
          .body = fmt::format("The request's {} is larger than the limit of {} KB.\n", part,
                              limit / 1024)};
}

bool TakesGzip(boost::beast::string_view encodings) {
  for (const auto& [name, parameters] : http::ext_list(encodings)) {
    if (!boost::beast::iequals(name, "gzip")) continue;
    return std::none_of(parameters.begin(), parameters.end(), [](const auto& quality) {
      return ParseNumber({quality.second.data(), quality.second.size()}) == 0.0;
    });
  }
  return false;
}

// Raises the limit on open files if it can, and returns how many connections fit under it.
size_t AffordableConnections(size_t wanted) {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = std::clamp<rlim_t>(wanted + kOtherOpenFiles, files.rlim_cur, files.rlim_max);
  setrlimit(RLIMIT_NOFILE, &files);
  getrlimit(RLIMIT_NOFILE, &files);
  return std::min<size_t>(wanted,
                          std::max<size_t>(files.rlim_cur, kOtherOpenFiles + 1) - kOtherOpenFiles);
}

// For others to reach this machine by. Its name often means nothing to them.
std::string AddressOnNetwork() {
  ifaddrs* first = nullptr;
  getifaddrs(&first);
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> interfaces(first, freeifaddrs);
  for (const ifaddrs* at = first; at != nullptr; at = at->ifa_next) {
    const bool outward = (at->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (!outward || at->ifa_addr == nullptr || at->ifa_addr->sa_family != AF_INET) continue;
    const auto* address = reinterpret_cast<const sockaddr_in*>(at->ifa_addr);
    return asio::ip::address_v4(ntohl(address->sin_addr.s_addr)).to_string();
  }
  return "127.0.0.1";
}

class Connection;
using Connections = std::list<Connection*>;

class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(Socket socket, const Handler& handler, Connections& waiting)
      : socket_(std::move(socket)), handler_(handler), waiting_(waiting) {
    Error unused;
    socket_.set_option(tcp::no_delay(true), unused);
    peer_ = socket_.remote_endpoint(unused).address().to_string();
  }
  ~Connection() { StopWaiting(); }

  Clock::time_point waiting_since() const { return waiting_since_; }

  void Drop() {
    StopWaiting();
    Error unused;
    socket_.close(unused);
  }

  void ReadHead() {
    StartWaiting();
    parser_.emplace();
    parser_->header_limit(HttpServer::kHeaderBytes);
    parser_->body_limit(std::numeric_limits<uint64_t>::max());
    http::async_read_header(socket_, buffer_, *parser_, Then(&Connection::ReadBody));
  }

 private:
  // Every operation ends in this one type, so that Beast's templates are instantiated once.
  struct Next {
    std::shared_ptr<Connection> self;
    void (Connection::*step)(size_t);

    void operator()(const Error& error, size_t bytes) const {
      if (!self->socket_.is_open()) return;
      error ? self->Refuse(error) : (*self.*step)(bytes);
    }
  };
  Next Then(void (Connection::*step)(size_t)) { return {shared_from_this(), step}; }

  void StartWaiting() {
    StopWaiting();
    waiting_since_ = Clock::now();
    place_ = waiting_.insert(waiting_.end(), this);
  }

  void StopWaiting() {
    if (place_) waiting_.erase(*place_);
    place_.reset();
  }

  void ReadBody(size_t head_bytes) {
    // The parser's own limit applies to the first line and to the fields separately.
    if (head_bytes > HttpServer::kHeaderBytes) return Refuse(http::error::header_limit);
    const auto& message = parser_->get();
    const std::string target(message.target());
    only_head_ = message.method() == http::verb::head;
    keep_alive_ = message.keep_alive();
    request_ = {.method = only_head_ ? "GET" : std::string(message.method_string()),
                .path = target.substr(0, target.find('?')),
                .authorization = std::string(message[http::field::authorization]),
                .peer = peer_,
                .takes_gzip = TakesGzip(message[http::field::accept_encoding])};
    body_limit_ = handler_.body_limit(request_);
    if (parser_->content_length().value_or(0) > body_limit_) return Refuse(http::error::body_limit);
    parser_->body_limit(body_limit_);
    if (parser_->is_done()) return Dispatch(0);
    http::async_read(socket_, buffer_, *parser_, Then(&Connection::Dispatch));
  }

  void Dispatch(size_t /*bytes*/) {
    StopWaiting();
    request_.body = std::move(parser_->get().body());
    handler_.handle(std::move(request_), [self = shared_from_this()](Response response) mutable {
      // The connection moves back to the server's thread, which alone may destroy it.
      const auto executor = self->socket_.get_executor();
      asio::post(executor, [self = std::move(self), response = std::move(response)]() mutable {
        self->Send(std::move(response));
      });
    });
  }

  void Refuse(const Error& error) {
    const bool malformed = error.category() == make_error_code(http::error::bad_method).category();
    if (!malformed || error == http::error::end_of_stream) return;
    keep_alive_ = only_head_ = false;
    if (error == http::error::header_limit || error == http::error::buffer_overflow) {
      return Send(TooLarge(431, "header", HttpServer::kHeaderBytes));
    }
    if (error == http::error::body_limit) {
      return Send(TooLarge(413, "body", body_limit_));
    }
    Send({.status = 400, .body = "The request is not HTTP.\n"});
  }

  void Send(Response response) {
    response_ = std::move(response);
    const std::string_view body = response_.body.empty() ? response_.lasting_body : response_.body;
    head_ = HeadOf(response_, body.size(), keep_alive_);
    unsent_ = {asio::buffer(head_), asio::buffer(body.data(), only_head_ ? 0 : body.size())};
    SendRest(0);
  }

  void SendRest(size_t sent) {
    StartWaiting();
    for (asio::const_buffer& part : unsent_) {
      const size_t from_part = std::min(sent, part.size());
      part += from_part;
      sent -= from_part;
    }
    if (asio::buffer_size(unsent_) > 0) {
      return socket_.async_write_some(unsent_, Then(&Connection::SendRest));
    }
    response_ = {};
    if (keep_alive_) return ReadHead();
    Error unused;
    socket_.shutdown(tcp::socket::shutdown_send, unused);
    Drain(0);
  }

  // Closing with bytes unread would reset the connection, and the client might lose the response.
  void Drain(size_t /*bytes*/) {
    buffer_.clear();
    socket_.async_read_some(buffer_.prepare(HttpServer::kHeaderBytes), Then(&Connection::Drain));
  }

  Socket socket_;
  const Handler& handler_;
  Connections& waiting_;
  std::optional<Connections::iterator> place_;
  Clock::time_point waiting_since_;
  std::string peer_;
  boost::beast::flat_buffer buffer_{2 * HttpServer::kHeaderBytes};
  std::optional<http::request_parser<http::string_body>> parser_;
  Request request_;
  size_t body_limit_ = 0;
  bool only_head_ = false;
  bool keep_alive_ = false;
  Response response_;
  std::string head_;
  std::array<asio::const_buffer, 2> unsent_;
};

}  // namespace

struct HttpServer::Loop {
  Options options;
  Handler handler;
  Connections waiting;  // Those that wait for their client, the longest wait first.
  asio::io_context context{1};
  asio::signal_set signals{context, SIGINT, SIGTERM};
  tcp::acceptor acceptor{context};
  asio::steady_timer timer{context};
  bool accepting = false;

  Error Listen(const tcp::endpoint& endpoint) {
    Error error;
    acceptor.close(error);
    acceptor.open(endpoint.protocol(), error);
    if (!error) acceptor.set_option(tcp::acceptor::reuse_address(true), error);
    if (!error) acceptor.bind(endpoint, error);
    if (!error) acceptor.listen(tcp::acceptor::max_listen_connections, error);
    if (!error) acceptor.non_blocking(true, error);
    return error;
  }

  // Takes every connection that is pending, since a busy loop comes round only now and then.
  void Accept() {
    accepting = true;
    acceptor.async_wait(tcp::acceptor::wait_read, [this](Error error) {
      for (size_t count = 0; !error && count < options.connections; ++count) {
        Socket socket(context);
        acceptor.accept(socket, error);
        if (error) break;
        if (waiting.size() >= options.connections) waiting.front()->Drop();
        std::make_shared<Connection>(std::move(socket), handler, waiting)->ReadHead();
      }
      accepting = false;  // If files have run out, the next sweep tries again.
      if (!error || error == asio::error::would_block) Accept();
    });
  }

  void Sweep() {
    const auto too_early = Clock::now() - std::chrono::seconds(options.idle_seconds);
    while (!waiting.empty() && waiting.front()->waiting_since() < too_early) {
      waiting.front()->Drop();
    }
    if (!accepting) Accept();
    timer.expires_after(kSweepPeriod);
    timer.async_wait([this](const Error& /*error*/) { Sweep(); });
  }
};

HttpServer::HttpServer(const Options& options) : loop_(std::make_unique<Loop>()) {
  loop_->options = options;
  loop_->options.connections = AffordableConnections(options.connections);
  Error error;
  const auto found = tcp::resolver(loop_->context).resolve(options.host, "0", error);
  if (error) {
    throw InputError("{} is not an address. Try --host 127.0.0.1, or 0.0.0.0 for everyone.",
                     Quote(options.host));
  }
  for (int port = options.port; port <= options.port + options.spare_ports; ++port) {
    error = loop_->Listen({found.begin()->endpoint().address(), static_cast<uint16_t>(port)});
    if (error != asio::error::address_in_use) break;
  }
  if (error) {
    throw InputError("Cannot listen on {} at port {}: {}. Try another --port or --host.",
                     options.host, options.port, error.message());
  }
}

HttpServer::~HttpServer() = default;

std::string HttpServer::Address() const {
  const asio::ip::address address = loop_->acceptor.local_endpoint().address();
  const int port = loop_->acceptor.local_endpoint().port();
  if (address.is_unspecified()) return fmt::format("http://{}:{}/", AddressOnNetwork(), port);
  if (address.is_v6()) return fmt::format("http://[{}]:{}/", address.to_string(), port);
  return fmt::format("http://{}:{}/", address.to_string(), port);
}

void HttpServer::Run(Handler handler) {
  loop_->handler = std::move(handler);
  loop_->signals.async_wait(
      [this](const Error& /*error*/, int /*signal*/) { loop_->context.stop(); });
  loop_->Sweep();
  loop_->context.run();
}

}  // namespace nnlab::server
