#include "content/code.hpp"

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <cctype>
#include <set>

#include "content/packs.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace pegboard {
namespace {

constexpr std::string_view version = "p1";
constexpr std::string_view alphabet = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::size_t check_length = 6;
constexpr std::size_t longest_text = 240, most_languages = 3;
/// A step goes from -12 to 12 each way.
constexpr int reach = (max_side - 1) / 2;
constexpr std::size_t step_values = 2 * reach + 1;

[[noreturn]] void refuse() { throw Problem({"rejected.bad_code"}); }

using Number = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

/// Takes off the least digit, in the base `among`.
std::size_t take_digit(Number& number, std::size_t among) {
    const auto digit = static_cast<std::size_t>(number % among);
    number /= among;
    return digit;
}

/// A run of choices, each among so many, as one long number. That wastes no character.
class CodeWriter {
public:
    void put(std::size_t choice, std::size_t among) {
        number_ += place_ * choice;
        place_ *= among;
    }
    void put(const Pegs& holes, const Board& board) {
        for (Hole hole = 0; hole < board.size(); ++hole) put(holes[hole] ? 1 : 0, 2);
    }
    void put(const std::string& whole) {
        const std::string text = printable(whole, longest_text / 4 - 1);
        put(text.size(), longest_text + 1);
        for (const char byte : text) put(static_cast<unsigned char>(byte), 256);
    }

    /// The least digit first.
    [[nodiscard]] std::string text() const {
        std::string text;
        for (Number rest = number_; rest != 0;) text += alphabet[take_digit(rest, alphabet.size())];
        return text;
    }

private:
    Number number_ = 0, place_ = 1;
};

class CodeReader {
public:
    explicit CodeReader(std::string_view text) {
        if (text.find_first_not_of(alphabet) != std::string_view::npos || text.ends_with('0')) refuse();
        for (const char digit : std::string(text.rbegin(), text.rend()))
            number_ = number_ * alphabet.size() + alphabet.find(digit);
    }

    [[nodiscard]] bool is_spent() const { return number_ == 0; }

    std::size_t take(std::size_t among) { return take_digit(number_, among); }
    Pegs take_holes(const Board& board) {
        Pegs holes;
        for (Hole hole = 0; hole < board.size(); ++hole) holes[hole] = take(2) == 1;
        return holes;
    }
    Position take_position(const Board& board) {
        const Pegs pegs = take_holes(board);
        const Position position{pegs, {take_holes(board)}};
        if (pegs.none() || pegs == all_holes(board) || position.goal.holes == all_holes(board)) refuse();
        return position;
    }
    std::string take_text() {
        std::string text(take(longest_text + 1), 0);
        for (char& byte : text) byte = static_cast<char>(take(256));
        return printable(trimmed(text));
    }

private:
    Number number_ = 0;
};

void put_board(CodeWriter& out, const Variant& variant) {
    const Board& board = variant.board;
    out.put(board.directions().lattice == Lattice::triangular ? 1 : 0, 2);
    std::set<std::size_t> steps;
    for (const auto [x, y] : board.directions().steps)
        steps.insert(static_cast<std::size_t>(x + reach) * step_values + static_cast<std::size_t>(y + reach));
    out.put(steps.size(), step_values * step_values);
    for (const std::size_t step : steps) out.put(step, step_values * step_values);
    const Point last{std::ranges::max(board.points(), {}, &Point::x).x, board.points().back().y};
    out.put(static_cast<std::size_t>(last.x), max_side);
    out.put(static_cast<std::size_t>(last.y), max_side);
    for (int y = 0; y <= last.y; ++y)
        for (int x = 0; x <= last.x; ++x) out.put(board.hole_at({x, y}) ? 1 : 0, 2);
    out.put(variant.classic.pegs, board);
    out.put(variant.classic.goal.holes, board);
    out.put(variant.id);
    out.put(variant.name.in(""));
    auto others = variant.name.by_language;
    std::erase_if(others, [&](const auto& each) { return each.second == variant.name.in(""); });
    out.put(std::min(others.size(), most_languages), most_languages + 1);
    for (std::size_t count = 0; const auto& [language, name] : others)
        if (++count <= most_languages)
            for (const std::string& text : {printable(language, 8), name}) out.put(text);
}

VariantPtr take_board(CodeReader& in) {
    Directions directions{in.take(2) == 1 ? Lattice::triangular : Lattice::square, {}};
    for (std::size_t count = in.take(step_values * step_values); count > 0; --count) {
        const std::size_t step = in.take(step_values * step_values);
        directions.steps.push_back(
            {static_cast<int>(step / step_values) - reach, static_cast<int>(step % step_values) - reach});
    }
    const auto last_x = static_cast<int>(in.take(max_side));
    const auto last_y = static_cast<int>(in.take(max_side));
    std::vector<Point> points;
    for (int y = 0; y <= last_y; ++y)
        for (int x = 0; x <= last_x; ++x)
            if (in.take(2) == 1) points.push_back({x, y});
    if (points.empty() || directions.steps.empty() || std::ranges::count(directions.steps, Point{}) > 0) refuse();
    Board board(normalised(std::move(points)), std::move(directions));
    const Position classic = in.take_position(board);
    std::string id = in.take_text();
    Name name{{{"", in.take_text()}}};
    for (std::size_t count = in.take(most_languages + 1); count > 0; --count) {
        const std::string language = folded(in.take_text());
        name.by_language.emplace(language, in.take_text());
        if (language.find(':') != std::string::npos) refuse();
    }
    const auto is_blank = [](const auto& each) { return each.second.empty(); };
    if (id.empty() || std::ranges::any_of(name.by_language, is_blank)) refuse();
    return std::make_shared<const Variant>(Variant{std::move(id), std::move(name), std::move(board), classic});
}

/// The game that `name` means here, if that has the start of `play`, and otherwise a custom one.
GameId true_id(const Folders& folders, Play play, const std::string& name) try {
    play.deal.id = game_id(*play.variant, name);
    if (const auto place = Packs(folders).place_of(play)) return place->deal().id;
    const auto dealt = deal_at_once(*play.variant, play.deal.id);
    return dealt && dealt->start == play.deal.start ? dealt->id : CustomGame{};
} catch (const Problem&) {
    return CustomGame{};
}

std::string check_of(std::string_view body) { return checksum_of(body).substr(8 - check_length); }

}  // namespace

std::string code_of(const Play& play) {
    const Board& board = play.board();
    CodeWriter out;
    if (!play.variant->is_shipped) put_board(out, *play.variant);
    const bool is_classic = is<ClassicGame>(play.deal.id) && play.deal.start == play.variant->classic;
    out.put(is_classic ? 0 : 1, 2);
    if (!is_classic) {
        out.put(play.deal.start.pegs, board);
        out.put(play.deal.start.goal.holes, board);
        out.put(name_of(play.deal.id));
    }
    for (Position position = play.deal.start; const Jump jump : play.game.played()) {
        const Line legal = legal_jumps(board, position);
        if (legal.empty()) break;  // a save that was typed may go on past its figure
        out.put(static_cast<std::size_t>(std::ranges::find(legal, jump) - legal.begin()) + 1, legal.size() + 1);
        position = after(position, jump);
    }
    const std::string body =
        std::string(version) + (play.variant->is_shipped ? play.variant->id : "") + '~' + out.text();
    return body + check_of(body);
}

std::string code_in(std::string_view text) { return trimmed(text.substr(text.rfind('#') + 1)); }

bool looks_like_a_code(std::string_view text) {
    const std::string code = code_in(text);
    const bool has_version = code.size() > 2 && code[0] == 'p' && code[1] >= '0' && code[1] <= '9';
    const bool is_one_word = code.find_first_of(" \n/") == std::string_view::npos;
    return is_one_word && ((has_version && (code.find('~') != std::string_view::npos ||
                                            std::isalpha(static_cast<unsigned char>(code[2])) != 0)) ||
                           text.find("://") != std::string_view::npos);
}

Play read_code(const Folders& folders, std::string_view text) {
    std::string code = code_in(text);
    if (const auto escaped = folded(code).find("%7e"); escaped < code.size())
        code.replace(escaped, 3, "~");  // as some programs pass it on
    if (code.size() > max_code_length) throw Problem({"rejected.code_too_long", {{"limit", max_code_length}}});
    const std::string body = code.substr(0, code.size() - std::min(code.size(), check_length));
    const std::size_t tilde = body.find('~');
    if (tilde == std::string::npos || body + check_of(body) != code) refuse();
    if (!body.starts_with(version)) throw Problem({"rejected.newer_code"});
    const std::string id = body.substr(version.size(), tilde - version.size());
    CodeReader in(std::string_view(body).substr(tilde + 1));
    const VariantPtr variant = id.empty() ? take_board(in) : Packs(folders).boards(true)(id);
    Play play(variant);
    if (in.take(2) == 1) {
        play = {variant, {CustomGame{}, in.take_position(variant->board)}};
        play.deal.id = true_id(folders, play, in.take_text());
    }
    for (Position position = play.deal.start; !in.is_spent();) {
        const Line legal = legal_jumps(variant->board, position);
        const std::size_t choice = in.take(legal.size() + 1);
        if (choice == 0) refuse();
        play.game.play(legal[choice - 1]);
        position = after(position, legal[choice - 1]);
    }
    play.aided = play.shown = play.is_begun();
    return play;
}

}  // namespace pegboard
