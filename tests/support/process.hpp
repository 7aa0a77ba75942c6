#pragma once

#include <array>
#include <chrono>
#include <csignal>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace test {

using Arguments = std::vector<std::string>;
using Environment = std::map<std::string, std::string>;
using Clock = std::chrono::steady_clock;

struct Result {
    /// 128 plus the number of a signal that ended it.
    int status = 0;
    std::string out, err;
    long peak_kib = 0;
};

/// A running program, with nothing in its environment but PATH, a HOME and what is given. Every wait throws in the end.
class Process {
public:
    explicit Process(Arguments command, Environment environment = {}, int last_signal = SIGTERM);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    void write(std::string_view text);
    void signal(int number) const;
    [[nodiscard]] std::string read_line();
    void await_error(std::string_view text);
    /// Gathers output for this long.
    void listen(Clock::duration span);
    /// Waits for it to exit, having closed its input unless `keep_input`.
    Result finish(bool keep_input = false);

    [[nodiscard]] const std::string& errors() const { return output_[1]; }
    [[nodiscard]] int id() const { return id_; }

private:
    void await(const std::function<bool()>& done);
    void gather(int timeout_ms);

    int last_signal_;
    int id_ = 0;
    int input_ = -1;
    std::array<int, 2> outputs_{};
    std::array<std::string, 2> output_;
};

Result run(const Arguments& command, const Environment& environment = {}, std::string_view input = "");

}  // namespace test
