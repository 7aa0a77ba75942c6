#include <windows.h>

#include <algorithm>
#include <mutex>
#include <thread>

#include "platform/machine.hpp"
#include "platform/native/signals.hpp"
#include "platform/native/system.hpp"

namespace pegboard {
namespace {

std::mutex signal_mutex;
std::function<void()> on_any_signal;

BOOL WINAPI on_console_event(DWORD event) {
    if (const std::scoped_lock lock(signal_mutex); on_any_signal) on_any_signal();
    else return FALSE;
    // When its console is closed, the program is ended as soon as this returns, so it waits for the game to be saved.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

}  // namespace

void Signals::hold() {}

Signals::Signals(std::function<void()> on_signal)
    : listening_(nullptr, [](void* /*nothing*/) {
          const std::scoped_lock lock(signal_mutex);
          on_any_signal = nullptr;
      }) {
    const std::scoped_lock lock(signal_mutex);
    on_any_signal = std::move(on_signal);
    SetConsoleCtrlHandler(on_console_event, TRUE);
}

std::span<std::byte> reserve_memory(std::size_t bytes) {
    for (constexpr std::size_t least = 64 << 10; bytes >= least; bytes /= 2)
        if (void* memory = VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE))
            return {static_cast<std::byte*>(memory), bytes};
    return {};
}

void release_memory(std::span<std::byte> memory) { VirtualFree(memory.data(), 0, MEM_RELEASE); }

void system::tune_heap() {}

std::size_t system::count_cores() { return std::thread::hardware_concurrency(); }

std::string system::locales() {
    std::wstring names(1024, 0);
    ULONG count = 0;
    auto size = static_cast<ULONG>(names.size());
    if (GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, names.data(), &size) == FALSE) return "";
    std::string list(size, 0);
    std::ranges::transform(names.substr(0, size), list.begin(),
                           [](wchar_t each) { return each == 0 ? ':' : static_cast<char>(each); });
    return list;
}

system::Readiness::Readiness() = default;
system::Readiness::~Readiness() = default;
void system::Readiness::set(bool /*is_ready*/) {}

}  // namespace pegboard
