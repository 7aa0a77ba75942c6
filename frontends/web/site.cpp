#include "web/site.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "web/page_files.hpp"

namespace pegboard::web {
namespace {

std::string as_html(std::string text) {
    boost::replace_all(text, "&", "&amp;");
    boost::replace_all(text, "<", "&lt;");
    return text;
}

}  // namespace

std::string filled(std::string text, const std::string& blank, const std::string& value) {
    boost::replace_all(text, '{' + blank + '}', value);
    return text;
}

Response response_with(http::status status) {
    Response response(status, 11);
    response.keep_alive(false);
    Guard::stamp(response);
    return response;
}

std::optional<Response> Site::refusal(const Request& request, const Tcp::endpoint& local) const {
    // The scripts and styles are the same for everyone, and tell nothing of the game.
    const std::string path = path_of(request);
    const auto status = guard_.refusal(request, local, path.ends_with(".html") || !page_files().contains(path));
    if (!status) return std::nullopt;
    const bool is_for_a_person = status == http::status::forbidden && (path == "/" || path == "/index.html");
    Response response = is_for_a_person ? page_file("/refused.html") : response_with(*status);
    response.result(*status);
    return response;
}

Response Site::answer(const Request& request) const {
    const std::string path = path_of(request);
    if (request.method() != http::verb::post) return page_file(path == "/" ? "/index.html" : path);
    if (path != "/command") return response_with(http::status::not_found);
    if (!plugin::Json::accept(request.body())) return response_with(http::status::bad_request);
    host_.send_text(request.body());
    return response_with(http::status::no_content);
}

Response Site::page_file(const std::string& path) const {
    static const Texts types{
        {".html", "text/html"}, {".css", "text/css"}, {".js", "text/javascript"}, {".svg", "image/svg+xml"}};
    const auto file = page_files().find(path);
    if (file == page_files().end()) return response_with(http::status::not_found);
    Response response = response_with(http::status::ok);
    response.set(http::field::content_type, types.at(path.substr(path.rfind('.'))) + "; charset=utf-8");
    response.body() = file->second;
    // What a page must be able to say when its scripts cannot run.
    if (path.ends_with(".html"))
        for (const auto& [key, text] : texts_) response.body() = filled(response.body(), key, as_html(text));
    return response;
}

}  // namespace pegboard::web
