// Not SFML's, which would bring four more libraries.
#include "sfml/sound_device.hpp"

#include <windows.h>
// After windows.h, which it needs.
#include <mmsystem.h>

namespace pegboard::frontend {

void silence_audio_libraries() {}

struct SoundDevice::Playing {
    Playing() {
        const WAVEFORMATEX format{WAVE_FORMAT_PCM, 1, samples_a_second, 2 * samples_a_second, 2, 16, 0};
        waveOutOpen(&device, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL);
    }
    Playing(const Playing&) = delete;
    Playing& operator=(const Playing&) = delete;
    ~Playing() {
        stop();
        waveOutClose(device);
    }

    void stop() {
        waveOutReset(device);
        waveOutUnprepareHeader(device, &header, sizeof header);
    }

    HWAVEOUT device = nullptr;
    WAVEHDR header{};
    std::vector<std::int16_t> samples;
};

SoundDevice::SoundDevice() : playing_(std::make_shared<Playing>()) {}

void SoundDevice::play(const std::vector<std::int16_t>& samples) {
    playing_->stop();
    playing_->samples = samples;
    WAVEHDR& header = playing_->header = {};
    header.lpData = reinterpret_cast<char*>(playing_->samples.data());
    header.dwBufferLength = static_cast<DWORD>(2 * samples.size());
    waveOutPrepareHeader(playing_->device, &header, sizeof header);
    waveOutWrite(playing_->device, &header, sizeof header);
}

}  // namespace pegboard::frontend
