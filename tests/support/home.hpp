#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>

#include "support/process.hpp"

namespace test {

using Json = nlohmann::json;

[[nodiscard]] std::string source(const std::string& path);
[[nodiscard]] std::string built(const std::string& path);
[[nodiscard]] std::string program(const std::string& name);
[[nodiscard]] Arguments pegtool(Arguments arguments);
[[nodiscard]] Arguments pegboard(const std::string& frontends, Arguments flags = {});

[[nodiscard]] std::string read_file(const std::filesystem::path& file);
[[nodiscard]] std::vector<std::string> split(const std::string& text, char separator);
[[nodiscard]] std::vector<std::vector<std::string>> read_table(const std::string& file);
/// A board file for a full square, with one hole empty.
[[nodiscard]] std::string full_board(std::size_t side);
/// The same for a triangle.
[[nodiscard]] std::string triangle(std::size_t side);

/// Whether `holds` comes true within a generous time.
[[nodiscard]] bool eventually(const std::function<bool()>& holds);

/// An empty home folder, removed afterwards.
class Home {
public:
    Home();
    Home(const Home&) = delete;
    Home& operator=(const Home&) = delete;
    ~Home();

    [[nodiscard]] std::string operator/(const std::string& name) const { return (folder_ / name).string(); }
    /// Returns the file's path.
    std::string write(const std::string& name, const std::string& text) const;
    [[nodiscard]] Environment environment() const { return {{"HOME", folder_.string()}}; }

private:
    std::filesystem::path folder_;
};

/// The game, played through the jsonl front end.
class Script {
public:
    Script(const Arguments& command, const Environment& environment);
    explicit Script(const Home& home, const Arguments& flags = {})
        : Script(pegboard("jsonl", flags), home.environment()) {}

    /// Returns the answer.
    Json ask(const Json& command);
    /// Plays jumps written as "d2-d4 f3-d3", and returns the last answer.
    Json play(const std::string& jumps);
    /// Reads on to the next event of this name.
    Json next(const std::string& name);

    Process process;
    Json board;
    Json state;

private:
    Json read();
};

inline const std::string dead_end = "d2-d4 d5-d3 d7-d5 b4-d4 e4-c4 g4-e4";

}  // namespace test
