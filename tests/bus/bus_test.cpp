#include "bus/bus.hpp"

#include "support/catch.hpp"

using namespace pegboard;

TEST_CASE("Messages from many threads reach every subscriber in one order") {
    struct Recorder {
        void on(const Request& request) { seen.emplace_back(request.sender.frontend, std::stoi(request.sender.id)); }
        std::vector<std::pair<std::size_t, int>> seen;
    } first, second;
    Bus bus;
    bus.subscribe(first, second);
    const std::jthread posting([&] {
        {
            std::vector<std::jthread> threads;
            for (std::size_t sender = 1; sender <= 4; ++sender) {
                threads.emplace_back([&bus, sender] {
                    for (int i = 0; i < 2000; ++i) bus.post(Request{Redo{}, {sender, std::to_string(i)}});
                });
            }
        }
        bus.post(Request{Quit{}, {0, "0"}});
    });
    bus.run();
    REQUIRE(first.seen.size() == 8001);
    CHECK(first.seen == second.seen);
    std::map<std::size_t, int> next;
    CHECK(std::ranges::all_of(first.seen, [&](const auto& each) { return each.second == next[each.first]++; }));
}

TEST_CASE("A reply comes after what caused it and before the next command") {
    Bus bus;
    std::string trace;
    struct Replier {
        void on(const Request& /*request*/) {
            its_trace += '(';
            its_bus.post(Advice{});
            its_trace += ')';
        }
        void on(const Advice& /*advice*/) { its_trace += 'a'; }
        Bus& its_bus;
        std::string& its_trace;
    } replier{bus, trace};
    bus.subscribe(replier);
    bus.schedule([&] { bus.post(Request{Quit{}}); }, std::chrono::milliseconds(500));
    bus.post(Request{Undo{}});
    bus.post(Request{Redo{}});
    bus.run();
    CHECK(trace == "()a()a()a");
}
