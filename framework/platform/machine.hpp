// What a search takes from the machine. Each platform defines these, since an interface would only be in its way.
#pragma once

#include <cstddef>
#include <functional>
#include <span>

namespace pegboard {

/// At most `bytes`, aligned to a cache line and not cleared. It is less, or nothing, where the system has no more.
[[nodiscard]] std::span<std::byte> reserve_memory(std::size_t bytes);
void release_memory(std::span<std::byte> memory);

/// Whether the processor has AVX2 and BMI2.
[[nodiscard]] bool has_simd();

/// Calls `work` on as many as `most` threads at once, this one among them, and throws what any of them throws.
void on_threads(std::size_t most, const std::function<void()>& work);

}  // namespace pegboard
