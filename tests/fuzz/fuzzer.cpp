// For libFuzzer: see tools/fuzz.
#include <cstdlib>

#include "support/readers.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    static const char* const reader = std::getenv("READER");
    pegboard::try_reader(reader == nullptr ? "solution" : reader, {bytes, size});
    return 0;
}
