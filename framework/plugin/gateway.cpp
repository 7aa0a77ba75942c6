#include "plugin/gateway.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <cstring>

#include "bus/event_json.hpp"
#include "text/unicode.hpp"

namespace pegboard {

Gateway::Link::Link(Gateway& its_gateway, Plugin its_plugin, std::size_t its_number)
    : pegboard_host{}, gateway(its_gateway), plugin(std::move(its_plugin)), number(its_number) {
    settings = gateway.settings_.c_str();
    event_fd = mailbox.fd();
    send = [](const pegboard_host* host, const char* command) {
        const auto& link = *static_cast<const Link*>(host);
        link.gateway.accept(
            link, command == nullptr ? "" : std::string_view(command, strnlen(command, max_command_size + 1)));
    };
    receive = [](const pegboard_host* host, int timeout_ms) {
        return static_cast<const Link*>(host)->mailbox.take(timeout_ms);
    };
    log = [](const pegboard_host* host, pegboard_log_level level, const char* text) {
        const auto severity =
            std::clamp<int>(spdlog::level::debug + static_cast<int>(level), spdlog::level::debug, spdlog::level::err);
        spdlog::log(static_cast<spdlog::level::level_enum>(severity), "{}: {}",
                    static_cast<const Link*>(host)->plugin.name, printable(text == nullptr ? "" : text));
    };
}

Gateway::Gateway(Bus& bus, LanguagePtr language) : bus_(bus) { state_.language = std::move(language); }

void Gateway::start(const std::vector<Plugin>& plugins, const Strings& settings) {
    settings_ = text_of(settings);
    for (const Plugin& plugin : plugins) links_.emplace_back(*this, plugin, links_.size() + 1);
    for (Link& link : links_) link.thread = std::jthread([this, &link] { run(link); });
}

void Gateway::run(Link& link) {
    int status = 1;
    try {
        status = link.plugin.entry->run(&link);
    } catch (...) {
        // Against the rules, but no reason to lose the game.
    }
    const std::scoped_lock lock(mutex_);
    link.status = status;
    changed_.notify_all();
    if (status != 0 || std::ranges::all_of(links_, [](const Link& each) { return each.status.has_value(); }))
        bus_.post(Request{Quit{}});
}

void Gateway::accept(const Link& link, std::string_view text) {
    constexpr std::size_t max_waiting = 256;
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return commands_waiting_ < max_waiting || finishing_; });
    if (finishing_) return;
    ++commands_waiting_;
    bus_.schedule([this, &link, command = read_command(text, link.number)] {
        const auto* rejected = std::get_if<Rejected>(&command);
        if (rejected != nullptr && !std::exchange(link.has_sent_garbage, true))
            spdlog::warn(
                "{}", state_.language->say(Phrase{"plugin.garbage", {{"name", link.plugin.name}}}.then(rejected->why)));
        std::visit([this](const auto& message) { bus_.post(message); }, command);
        const std::scoped_lock counting(mutex_);
        --commands_waiting_;
        changed_.notify_all();
    });
}

std::optional<int> Gateway::finish() {
    constexpr std::chrono::seconds patience(3);
    broadcast({{"event", "quit"}});
    std::unique_lock lock(mutex_);
    finishing_ = true;
    changed_.notify_all();
    const bool all_ended = changed_.wait_for(lock, patience, [this] {
        return std::ranges::all_of(links_, [](const Link& link) { return link.status.has_value(); });
    });
    int worst = 0;
    for (const Link& link : links_) {
        if (link.status == 0) continue;
        worst = std::max(worst, link.status == 2 ? 2 : 1);
        if (link.status && link.plugin.lacks_display()) continue;  // the host has more to say of that
        spdlog::error(
            "{}", state_.language->say({link.status ? "plugin.failed" : "plugin.stuck", {{"name", link.plugin.name}}}));
    }
    return all_ended ? std::optional(worst) : std::nullopt;
}

void Gateway::broadcast(Json event, const Sender& answers, unsigned to_those_with) {
    const bool is_private = event["event"] == "rejected";
    const std::string text = text_of(event);
    for (const Link& link : links_) {
        if (link.number == answers.frontend) {
            if (!answers.id.empty()) event["id"] = Json::parse(answers.id);
            event["answer"] = true;
            link.mailbox.put(text_of(event));
        } else if (!is_private && (link.plugin.traits & to_those_with) == to_those_with) {
            link.mailbox.put(text);
        }
    }
}

void Gateway::on(const State& state) {
    state_ = state;
    broadcast(json_of(state), state.answers);
    for (const Notice& notice : std::exchange(early_, {})) on(notice);
}

void Gateway::on(const Notice& notice) {
    if (state_.revision == 0) early_.push_back(notice);
    else broadcast(json_of(notice, state_));
}

void Gateway::on(const BoardShown& shown) { broadcast(json_of(shown)); }
void Gateway::on(const Rejected& rejected) { broadcast(json_of(rejected, state_), rejected.answers); }
void Gateway::on(const Hinted& hinted) { broadcast(json_of(hinted, state_), hinted.answers); }
void Gateway::on(const Outlook& outlook) { broadcast(json_of(outlook, state_)); }
void Gateway::on(const Look& look) { broadcast(json_of(look), {}, PEGBOARD_VIEW); }
void Gateway::on(const Menus& menus) { broadcast(json_of(menus), {}, PEGBOARD_VIEW); }
void Gateway::on(const Panel& panel) { broadcast(json_of(panel), {}, PEGBOARD_VIEW); }

}  // namespace pegboard
