// One thread, since more would need two headers that many static hosts cannot send.
#include "platform/machine.hpp"

#include <cstdlib>

namespace pegboard {

std::span<std::byte> reserve_memory(std::size_t bytes) {
    constexpr std::size_t cache_line = 64;
    for (; bytes >= cache_line; bytes /= 2) {
        const std::size_t size = bytes / cache_line * cache_line;
        if (void* memory = std::aligned_alloc(cache_line, size)) return {static_cast<std::byte*>(memory), size};
    }
    return {};
}

void release_memory(std::span<std::byte> memory) { std::free(memory.data()); }

bool has_simd() { return false; }

void on_threads(std::size_t /*most*/, const std::function<void()>& work) { work(); }

}  // namespace pegboard
