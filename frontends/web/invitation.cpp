#include "web/invitation.hpp"

#include <qrencode.h>

#include <array>
#include <memory>

namespace pegboard::web {

bool is_loopback(const std::string& host) { return host.starts_with("127.") || host == "::1" || host == "localhost"; }

std::string qr_code(const std::string& text, bool in_colour) {
    constexpr int margin = 3;
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_L),
                                                               QRcode_free);
    if (!code) return "";
    const auto dark = [&](int x, int y) {
        return x < 0 || y < 0 || x >= code->width || y >= code->width ? 0 : code->data[y * code->width + x] & 1;
    };
    // The ink is the light part, as on the usual dark terminal. Colour makes that so on any.
    constexpr std::array blocks{"█", "▄", "▀", " "};
    std::string picture;
    for (int y = -margin; y < code->width + margin; y += 2) {
        picture += in_colour ? "\033[97;40m" : "";
        for (int x = -margin; x < code->width + margin; ++x)
            picture += blocks.at(static_cast<std::size_t>(dark(x, y)) + 2 * static_cast<std::size_t>(dark(x, y + 1)));
        picture += in_colour ? "\033[0m\n" : "\n";
    }
    return picture;
}

}  // namespace pegboard::web
