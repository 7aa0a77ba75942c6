#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace pegboard::frontend {

/// Where there is no device, they would complain on standard error. It sets variables of the environment, so it must
/// come before any other thread.
void silence_audio_libraries();

/// The system's device, which is open for as long as this lasts. See platform/.
class SoundDevice {
public:
    static constexpr unsigned samples_a_second = 44'100;

    SoundDevice();
    /// Does not wait for the sound to end.
    void play(const std::vector<std::int16_t>& samples);

private:
    struct Playing;
    std::shared_ptr<Playing> playing_;
};

}  // namespace pegboard::frontend
