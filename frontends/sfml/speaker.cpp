#include "sfml/speaker.hpp"

#include <alsa/asoundlib.h>

#include <cmath>
#include <cstdlib>
#include <list>
#include <numbers>
#include <utility>

#include "sfml/versions.hpp"

namespace pegboard::frontend {
namespace {

constexpr unsigned samples_a_second = 44'100;

void ignore_complaint(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                      const char* /*format*/, ...) {}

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

void silence_audio_libraries() {
    for (const char* log_level : {"ALSOFT_LOGLEVEL", "PIPEWIRE_DEBUG"}) setenv(log_level, "0", 0);
    snd_lib_error_set_handler(ignore_complaint);
}

void Speaker::play(const std::vector<protocol::Tone>& tones) {
    if (tones.empty()) return;
    if (!thread_.joinable()) thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
    const std::scoped_lock lock(mutex_);
    waiting_ = tones;
    woken_.notify_one();
}

void Speaker::run(const std::stop_token& stop) {
    constexpr std::chrono::seconds idle(5);
    constexpr std::size_t most_at_once = 4;
    const auto has_tones = [this] { return !waiting_.empty(); };
    for (std::unique_lock lock(mutex_); woken_.wait(lock, stop, has_tones);) {
        // SFML keeps the device open for as long as any of these lasts.
        std::list<sf::SoundBuffer> buffers;
        std::list<sf::Sound> sounds;
        do {
            const auto samples = samples_of(std::exchange(waiting_, {}));
            lock.unlock();
            if (!load(buffers.emplace_back(), samples, samples_a_second)) return;
            sounds.emplace_back(buffers.back()).play();
            if (sounds.size() > most_at_once) {
                sounds.pop_front();
                buffers.pop_front();
            }
            lock.lock();
        } while (woken_.wait_for(lock, stop, idle, has_tones));
    }
}

}  // namespace pegboard::frontend
