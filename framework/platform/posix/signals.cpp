#include "platform/native/signals.hpp"

#include <csignal>
#include <system_error>
#include <thread>

namespace pegboard {
namespace {

sigset_t ending_signals() {
    sigset_t signals;
    sigemptyset(&signals);
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&signals, number);
    return signals;
}

}  // namespace

void Signals::hold() {
    const sigset_t signals = ending_signals();
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    // A closed pipe or socket, or a file past the size limit, is then an error for the writer to handle.
    for (const int number : {SIGPIPE, SIGXFSZ}) std::signal(number, SIG_IGN);
}

Signals::Signals(std::function<void()> on_signal) {
    const sigset_t signals = ending_signals();
    try {
        listening_ =
            std::make_shared<std::jthread>([signals, on_signal = std::move(on_signal)](const std::stop_token& stop) {
                const std::stop_callback wake(stop, [self = pthread_self()] { pthread_kill(self, SIGHUP); });
                for (int number = 0; sigwait(&signals, &number) == 0 && !stop.stop_requested();) on_signal();
            });
    } catch (const std::system_error&) {
        pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);  // with no thread to hear them, they end the program outright
    }
}

}  // namespace pegboard
