// Phrases that the world's sentences share.
#pragma once

#include "base/number.h"
#include "base/text.h"
#include "base/vec.h"

static inline Label words_degrees(double degrees) {
    return label("%s°", number_short(number_round(degrees, 1), 1).text);
}

static inline Label words_pixels(double pixels) {
    return label("%s px", number_short(number_round(pixels, 1), 1).text);
}

static inline Label words_pair(Vec2 pair, int decimals) {
    return label("(%s, %s)", number_short(number_round(pair.x, decimals), decimals).text,
                 number_short(number_round(pair.y, decimals), decimals).text);
}

// "1 shot", "3 shots"
static inline Label words_count(double count, const char *noun) {
    return label("%s %s%s", number_short(count, 2).text, noun, count == 1 ? "" : "s");
}
