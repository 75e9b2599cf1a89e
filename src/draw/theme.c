#include "draw/theme.h"

#define RGB(hex)                                                                                   \
    { (hex) >> 16, (hex) >> 8 & 255, (hex)&255, 255 }

static const Theme themes[THEME_COUNT] = {
    {.kind = THEME_LIGHT,
     .name = "light",
     .backdrop = RGB(0xF1F3F7),
     .panel = RGB(0xFFFFFF),
     .control = RGB(0xEFF1F5),
     .hover = RGB(0xE3E7EE),
     .highlight = RGB(0xFDEFE5),
     .water = RGB(0xEFF9FF),
     .land = RGB(0xF8F8E8),
     .ripple = RGB(0xB2D8E8),
     .border = RGB(0xDDE1E8),
     .grid = RGB(0xEDF0F4),
     .track = RGB(0xCDD3DD),
     .ink = RGB(0x1C2230),
     .soft = RGB(0x586174),
     .shooter = RGB(0x0068AB),
     .target = RGB(0xB94A00),
     .gap = RGB(0x007757),
     .sine = RGB(0x7D45AD),
     .homing = RGB(0x826200),
     .enemy = RGB(0x4F6672),
     .fault = RGB(0xC4184F),
     .keyword = RGB(0x3B3FC0),
     .literal = RGB(0x8E2F7F)},
    {.kind = THEME_DARK,
     .name = "dark",
     .backdrop = RGB(0x0E1117),
     .panel = RGB(0x181C25),
     .control = RGB(0x262C39),
     .hover = RGB(0x323A4A),
     .highlight = RGB(0x3A2A20),
     .water = RGB(0x12222F),
     .land = RGB(0x21261E),
     .ripple = RGB(0x28485E),
     .border = RGB(0x2B3240),
     .grid = RGB(0x212733),
     .track = RGB(0x444D60),
     .ink = RGB(0xE9ECF3),
     .soft = RGB(0xA5AEC0),
     .shooter = RGB(0x5DB7F5),
     .target = RGB(0xFF9A52),
     .gap = RGB(0x45D3A3),
     .sine = RGB(0xC59BF2),
     .homing = RGB(0xDDC04E),
     .enemy = RGB(0x93B2C0),
     .fault = RGB(0xFF82A5),
     .keyword = RGB(0xA9B4FF),
     .literal = RGB(0xF0A8E4)},
    // Hues that differ in lightness too, so that a grey copy still tells them apart.
    {.kind = THEME_PRINT,
     .name = "print",
     .backdrop = RGB(0xFFFFFF),
     .panel = RGB(0xFFFFFF),
     .control = RGB(0xF0F0F0),
     .hover = RGB(0xE6E6E6),
     .highlight = RGB(0xECECEC),
     .water = RGB(0xF1F8FB),
     .land = RGB(0xFFFFFF),
     .ripple = RGB(0xB0C8D4),
     .border = RGB(0xB4B4B4),
     .grid = RGB(0xE9E9E9),
     .track = RGB(0xBBBBBB),
     .ink = RGB(0x000000),
     .soft = RGB(0x4A4A4A),
     .shooter = RGB(0x00285E),
     .target = RGB(0xAC4A00),
     .gap = RGB(0x00523A),
     .sine = RGB(0x5A2D85),
     .homing = RGB(0x7A6000),
     .enemy = RGB(0x555555),
     .fault = RGB(0x78001F),
     .keyword = RGB(0x1E1E78),
     .literal = RGB(0x5E1F55)},
};

const Theme *theme_get(ThemeKind kind) {
    return &themes[kind];
}

static uint8_t mix_channel(uint8_t a, uint8_t b, double share) {
    return (uint8_t)lround(mix(a, b, clamp(share, 0, 1)));
}

Colour colour_mix(Colour a, Colour b, double share) {
    return (Colour){mix_channel(a.r, b.r, share), mix_channel(a.g, b.g, share),
                    mix_channel(a.b, b.b, share), mix_channel(a.a, b.a, share)};
}
