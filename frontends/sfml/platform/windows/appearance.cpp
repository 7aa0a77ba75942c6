#include "sfml/appearance.hpp"

#include <windows.h>

namespace pegboard::frontend {

Appearance desktop_appearance() {
    HIGHCONTRASTW contrast{sizeof contrast, 0, nullptr};
    SystemParametersInfoW(SPI_GETHIGHCONTRAST, sizeof contrast, &contrast, 0);
    BOOL animates = TRUE;
    SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0);
    DWORD is_light = 0;
    DWORD size = sizeof is_light;
    RegGetValueW(HKEY_CURRENT_USER, LR"(Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                 L"AppsUseLightTheme", RRF_RT_REG_DWORD, nullptr, &is_light, &size);
    return {(contrast.dwFlags & HCF_HIGHCONTRASTON) != 0 ? "contrast"
            : is_light != 0                              ? "light"
                                                         : "",
            animates == FALSE};
}

}  // namespace pegboard::frontend
