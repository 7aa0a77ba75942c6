#include <sys/mman.h>

#include <algorithm>

#include "platform/machine.hpp"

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
#ifdef MADV_HUGEPAGE
        // Clearing even one huge page would outweigh a small search.
        const auto later = memory.subspan(std::min<std::size_t>(bytes, 2 << 20));
        madvise(later.data(), later.size(), MADV_HUGEPAGE);
#endif
        return memory;
    }
    return {};
}

void release_memory(std::span<std::byte> memory) { munmap(memory.data(), memory.size()); }

}  // namespace pegboard
