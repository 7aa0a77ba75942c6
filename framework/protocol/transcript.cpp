#include "protocol/transcript.hpp"

#include <utility>

namespace pegboard {

Json Event::as_answer() const {
    Json answer = json;
    if (!answers.id.empty()) answer["id"] = Json::parse(answers.id);
    answer["answer"] = true;
    return answer;
}

std::vector<Event> Transcript::events_for(const Message& message) {
    using enum Event::Audience;
    if (const auto* it = std::get_if<Preferences>(&message)) language_ = it->language;
    if (const auto* it = std::get_if<State>(&message)) return of(*it);
    if (const auto* it = std::get_if<Notice>(&message)) return of(*it);
    if (const auto* it = std::get_if<Recap>(&message))
        return {{json_of(it->state, language()), sender, it->state.answers}};
    if (const auto* it = std::get_if<Rejected>(&message))
        return {{json_of(*it, variant_->board, language()), sender, it->answers}};
    if (const auto* it = std::get_if<Hinted>(&message)) return {{json_of(*it, variant_->board), all, it->answers}};
    if (const auto* it = std::get_if<Outlook>(&message)) return {{json_of(*it, language()), all}};
    if (const auto* it = std::get_if<Made>(&message))
        return {{Json{{"event", "file"}, {"name", it->name}, {"text", it->text}}, viewers}};
    if (const auto* it = std::get_if<Look>(&message)) return {{json_of(*it), viewers}};
    if (const auto* it = std::get_if<Menus>(&message)) return {{json_of(*it), viewers}};
    if (const auto* it = std::get_if<Panel>(&message)) return {{json_of(*it), viewers}};
    return {};
}

std::vector<Event> Transcript::of(const State& state) {
    std::vector<Event> events;
    const VariantPtr& shown = state.sheet ? state.sheet->draft.canvas : state.play.variant;
    if (variant_ != shown || variant_language_ != language().code()) events.push_back({json_of(*shown, language())});
    variant_ = shown;
    variant_language_ = language().code();
    events.push_back({json_of(state, language()), Event::Audience::all, state.answers});
    for (Event& notice : std::exchange(early_, {})) events.push_back(std::move(notice));
    return events;
}

std::vector<Event> Transcript::of(const Notice& notice) {
    early_.push_back({json_of(notice, language())});
    return variant_ ? std::exchange(early_, {}) : std::vector<Event>{};
}

}  // namespace pegboard
