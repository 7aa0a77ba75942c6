#include "storage/record_files.hpp"

namespace pegboard {

RecordFiles::RecordFiles(Writer& writer) : writer_(writer) { read_again(); }

void RecordFiles::read_again() {
    has_any_ = has_any_ || (writer_.keeps && !writer_.platform.folders.files.yaml_in(folder_).empty());
    for (auto& [name, file] : files_) file.read();
}

void RecordFiles::read(const VariantPtr& variant) {
    file_called(daily_name).read();
    file_called(practice_name).read();
    Stored<Records>& file = file_called(records_name(variant->board));
    file.read();
    if (imported_.contains(variant)) return;
    Stored<Records>& by_name = file_called(format_1_name(*variant));  // which is left as it is
    by_name.read();
    if (file.is_being_read() || by_name.is_being_read()) return;
    imported_.insert(variant);
    if (Records all = file.value(); all.import(by_name.value(), *variant)) file.add(all);
}

bool RecordFiles::add(const Play& play) {
    if (play.status() == Status::playing || play.shown) return false;
    if (play.deal.start.goal.is_figure() && play.status() != Status::perfect) return false;  // its pegs are no score
    const Result result = play.result();
    const std::string name = is<DailyPuzzle>(play.deal.id) ? daily_name : records_name(play.board());
    // A day's record says that the day is solved. Its moves are of one position, and an earlier release had another.
    const Deal problem = is<DailyPuzzle>(play.deal.id) ? Deal{CustomGame{}, play.deal.start} : play.deal;
    const auto improves_on = [&](const Deal& deal, bool aided) {
        const auto best = file_called(name).read().best(deal, aided);
        return !best || result.beats(*best);
    };
    if (!improves_on(problem, play.aided) && !improves_on(play.deal, play.aided)) return false;
    const bool is_best = improves_on(problem, false);
    Records news;
    for (const Deal& deal : {play.deal, problem}) news.add(deal, play.aided, result);
    add(name, news);
    return is_best;
}

void RecordFiles::add(const Attempt& attempt) {
    Records news;
    news.add(attempt);
    add(practice_name, news);
}

void RecordFiles::add(const std::string& name, const Records& records) {
    has_any_ = true;
    file_called(name).add(records);
}

const Records& RecordFiles::called(const std::string& name) const {
    static const Records none;
    return files_.contains(name) ? files_.at(name).value() : none;
}

Stored<Records>& RecordFiles::file_called(const std::string& name) {
    return files_.try_emplace(name, writer_, folder_ / name).first->second;
}

}  // namespace pegboard
