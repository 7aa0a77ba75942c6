#include "platform/machine.hpp"

#include <algorithm>
#include <future>
#include <vector>

#include "platform/native/system.hpp"

namespace pegboard {

bool has_simd() {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#else
    return false;
#endif
}

void on_threads(std::size_t most, const std::function<void()>& work) {
    static const std::size_t cores = system::count_cores();
    std::vector<std::future<void>> others;
    others.reserve(cores);
    // One that gets no thread is run here afterwards, and finds the work done.
    while (others.size() + 1 < std::min(most, cores))
        others.push_back(std::async(std::launch::async | std::launch::deferred, work));
    work();
    for (auto& other : others) other.get();
}

}  // namespace pegboard
