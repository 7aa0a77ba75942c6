#include "sfml/speaker.hpp"

#include <cmath>
#include <numbers>
#include <utility>

#include "sfml/sound_device.hpp"

namespace pegboard::frontend {
namespace {

constexpr unsigned samples_a_second = SoundDevice::samples_a_second;

/// Each tone is a sine that dies away to a hundredth.
std::vector<std::int16_t> samples_of(const std::vector<protocol::Tone>& tones) {
    constexpr double loudness = 0.09 * INT16_MAX;
    constexpr double attack = 0.004;
    std::vector<std::int16_t> samples;
    for (const auto& [hertz, start, seconds] : tones) {
        const auto first = static_cast<std::size_t>(start * samples_a_second);
        const auto count = static_cast<std::size_t>(seconds * samples_a_second);
        samples.resize(std::max(samples.size(), first + count));
        for (std::size_t index = 0; index < count; ++index) {
            const double time = static_cast<double>(index) / samples_a_second;
            const double level = loudness * std::min(time / attack, 1.0) * std::pow(0.01, time / seconds);
            std::int16_t& sample = samples[first + index];
            sample = static_cast<std::int16_t>(sample + level * std::sin(2 * std::numbers::pi * hertz * time));
        }
    }
    return samples;
}

}  // namespace

void Speaker::play(const std::vector<protocol::Tone>& tones) {
    if (tones.empty()) return;
    if (!thread_.joinable()) thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
    const std::scoped_lock lock(mutex_);
    waiting_ = tones;
    woken_.notify_one();
}

void Speaker::run(const std::stop_token& stop) {
    constexpr std::chrono::seconds idle(5);
    const auto has_tones = [this] { return !waiting_.empty(); };
    for (std::unique_lock lock(mutex_); woken_.wait(lock, stop, has_tones);) {
        SoundDevice device;
        do {
            const auto samples = samples_of(std::exchange(waiting_, {}));
            lock.unlock();
            device.play(samples);
            lock.lock();
        } while (woken_.wait_for(lock, stop, idle, has_tones));
    }
}

}  // namespace pegboard::frontend
