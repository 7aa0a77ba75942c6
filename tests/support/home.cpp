#include "support/home.hpp"

#include <fstream>
#include <random>
#include <sstream>
#include <thread>

namespace test {

std::string source(const std::string& path) { return SOURCE_FOLDER "/" + path; }

std::string built(const std::string& path) {
    const char* other = std::getenv("PEGBOARD_BUILD");
    return (other == nullptr ? BUILD_FOLDER : other) + ('/' + path);
}

std::string program(const std::string& name) { return built(BIN_FOLDER "/" + name); }

Arguments pegtool(Arguments arguments) {
    arguments.insert(arguments.begin(), program("pegtool"));
    return arguments;
}

Arguments pegboard(const std::string& frontends, Arguments flags) {
    flags.insert(flags.begin(), {program("pegboard"), "--frontend", frontends});
    return flags;
}

std::string read_file(const std::filesystem::path& file) {
    std::ostringstream text;
    text << std::ifstream(file, std::ios::binary).rdbuf();
    return text.str();
}

std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> pieces;
    std::istringstream stream(text);
    for (std::string piece; std::getline(stream, piece, separator);) pieces.push_back(piece);
    return pieces;
}

std::vector<std::vector<std::string>> read_table(const std::string& file) {
    std::vector<std::vector<std::string>> rows;
    for (const std::string& line : split(read_file(file), '\n')) rows.push_back(split(line, '\t'));
    if (rows.empty()) throw std::runtime_error("no rows in " + file);
    return rows;
}

std::string full_board(std::size_t side) {
    std::string text = "directions: orthogonal\nlayout: |\n";
    for (std::size_t row = 0; row < side; ++row)
        text += "  " + std::string(side, 'o').replace(3, 1, row == 3 ? "_" : "o") + '\n';
    return text;
}

std::string triangle(std::size_t side) {
    std::string text = "directions: triangular\nlayout: |2\n" + std::string(side + 1, ' ') + "_\n";
    for (std::size_t row = 2; row <= side; ++row) {
        text += std::string(side + 1 - row, ' ');
        for (std::size_t hole = 0; hole < row; ++hole) text += " o";
        text += '\n';
    }
    return text;
}

bool eventually(const std::function<bool()>& holds) {
    for (const auto end = Clock::now() + std::chrono::seconds(30); !holds();
         std::this_thread::sleep_for(std::chrono::milliseconds(15)))
        if (Clock::now() > end) return false;
    return true;
}

Home::Home() {
    for (std::random_device random; folder_.empty() || !create_directory(folder_);)
        folder_ = std::filesystem::temp_directory_path() / ("pegboard-" + std::to_string(random()));
}

Home::~Home() {
    std::error_code ignored;
    remove_all(folder_, ignored);
}

std::string Home::write(const std::string& name, const std::string& text) const {
    create_directories((folder_ / name).parent_path());
    std::ofstream(folder_ / name, std::ios::binary) << text;
    return *this / name;
}

}  // namespace test
