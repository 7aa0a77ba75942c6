#include "platform/machine.hpp"

#include <sched.h>
#include <sys/mman.h>

#include <algorithm>
#include <future>
#include <vector>

namespace pegboard {

std::span<std::byte> reserve_memory(std::size_t bytes) {
    constexpr std::size_t largest_page = 64 << 10;
    for (; (bytes -= bytes % largest_page) > 0; bytes /= 2) {
        // Half as much again must be free, or no thread could start and no list grow.
        const std::size_t spare = bytes / 2;
        void* mapping =
            mmap(nullptr, bytes + spare, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        if (mapping == MAP_FAILED) continue;
        const std::span memory(static_cast<std::byte*>(mapping), bytes);
        munmap(memory.data() + bytes, spare);
        // Clearing even one huge page would outweigh a small search.
        const auto later = memory.subspan(std::min<std::size_t>(bytes, 2 << 20));
        madvise(later.data(), later.size(), MADV_HUGEPAGE);
        return memory;
    }
    return {};
}

void release_memory(std::span<std::byte> memory) { munmap(memory.data(), memory.size()); }

bool has_simd() {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#else
    return false;
#endif
}

void on_threads(std::size_t most, const std::function<void()>& work) {
    static const auto cores = [] {
        cpu_set_t allowed{};
        return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? static_cast<std::size_t>(CPU_COUNT(&allowed)) : 1;
    }();
    std::vector<std::future<void>> others;
    others.reserve(cores);
    // One that gets no thread is run here afterwards, and finds the work done.
    while (others.size() + 1 < std::min(most, cores))
        others.push_back(std::async(std::launch::async | std::launch::deferred, work));
    work();
    for (auto& other : others) other.get();
}

}  // namespace pegboard
