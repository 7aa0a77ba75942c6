#include "bus/bus.hpp"

#include <thread>

#include "platform/native/loop.hpp"
#include "support/catch.hpp"

using namespace pegboard;

namespace {

using Toy = Bus<int, std::string>;

struct Echo {
    void on(const int& number) {
        trace += '(';
        bus.post(std::to_string(number));
        trace += ')';
    }
    void on(const std::string& text) { trace += text; }

    Toy& bus;
    std::string trace{};
};

struct OnlyLongs {
    void on(const long& number);
};

template <class Subscriber>
concept TakesInts = requires(Toy bus, Subscriber subscriber) { bus.on<int>(subscriber); };

static_assert(TakesInts<Echo> && !TakesInts<OnlyLongs> && !TakesInts<std::string>);

}  // namespace

TEST_CASE("The bus delivers in order and never within another delivery") {
    Toy bus;
    Echo echo{bus};
    bus.on<int, std::string>(echo);
    bus.post(1);
    bus.post(2);
    std::vector<Toy::Message> delivered;
    bus.drain(delivered);
    CHECK(echo.trace == "()()12");
    CHECK((delivered == std::vector<Toy::Message>{1, 2, "1", "2"}));
}

TEST_CASE("Tasks from many threads keep the order of each") {
    Loop loop;
    std::vector<int> next(4);
    bool in_order = true;
    std::vector<std::jthread> threads;
    for (int& expected : next) {
        threads.emplace_back([&] {
            for (int i = 0; i < 2000; ++i) loop.after({}, [&, i] { in_order = expected++ == i && in_order; });
        });
    }
    for (int i = 0; i < 8000; ++i) loop.run_next();
    CHECK(in_order);
    CHECK(next == std::vector(4, 2000));
}

TEST_CASE("A worker hands back its results on the loop and survives a job that throws") {
    Loop loop;
    WorkerThread worker(loop);
    std::optional<int> failed = 1;
    std::optional<std::thread::id> where;
    worker.run([]() -> int { throw std::bad_alloc(); }, [&](auto result) { failed = result; });
    worker.run([] { return std::this_thread::get_id(); }, [&](auto result) { where = result; });
    while (!where) loop.run_next();
    CHECK(!failed);
    CHECK((where != std::this_thread::get_id()));
}
