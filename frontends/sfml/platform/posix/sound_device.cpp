#include "sfml/sound_device.hpp"

#include <SFML/Audio.hpp>
#include <cstdlib>
#include <list>

#ifdef __linux__
#include <alsa/asoundlib.h>
#endif

namespace pegboard::frontend {

void silence_audio_libraries() {
    for (const char* log_level : {"ALSOFT_LOGLEVEL", "PIPEWIRE_DEBUG"}) setenv(log_level, "0", 0);
#ifdef __linux__
    struct Complaints {
        static void ignore(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                           const char* /*format*/, ...) {}
    };
    snd_lib_error_set_handler(Complaints::ignore);
#endif
}

struct SoundDevice::Playing {
    std::list<sf::SoundBuffer> buffers;
    std::list<sf::Sound> sounds;
};

SoundDevice::SoundDevice() : playing_(std::make_shared<Playing>()) {}

void SoundDevice::play(const std::vector<std::int16_t>& samples) {
    constexpr std::size_t most_at_once = 4;
    auto& [buffers, sounds] = *playing_;
    sf::SoundBuffer& buffer = buffers.emplace_back();
#if SFML_VERSION_MAJOR >= 3
    const bool is_loaded =
        buffer.loadFromSamples(samples.data(), samples.size(), 1, samples_a_second, {sf::SoundChannel::Mono});
#else
    const bool is_loaded = buffer.loadFromSamples(samples.data(), samples.size(), 1, samples_a_second);
#endif
    if (!is_loaded) return buffers.pop_back();
    sounds.emplace_back(buffer).play();
    if (sounds.size() <= most_at_once) return;
    sounds.pop_front();
    buffers.pop_front();
}

}  // namespace pegboard::frontend
