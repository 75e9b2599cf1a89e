#include "tests/support/compare.h"

#include "base/memory.h"
#include "tests/support/check.h"

#include <png.h>

Difference compare_pixels(Pixels a, Pixels b) {
    assert_int_equal(a.width, b.width);
    assert_int_equal(a.height, b.height);
    const int count = a.width * a.height;
    Difference difference = {0};
    for (int i = 0; i < count; i++) {
        const Colour p = a.colours[i];
        const Colour q = b.colours[i];
        const int gaps[] = {abs(p.r - q.r), abs(p.g - q.g), abs(p.b - q.b)};
        const int worst = max_int(max_int(gaps[0], gaps[1]), max_int(gaps[2], abs(p.a - q.a)));
        difference.mean += (gaps[0] + gaps[1] + gaps[2]) / (3.0 * count);
        difference.stark += worst > 96 ? 1.0 / count : 0;
        difference.worst = max_int(difference.worst, worst);
    }
    return difference;
}

Pixels compare_read_png(const Text *file) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_memory(&image, file->bytes, (size_t)file->length));
    image.format = PNG_FORMAT_RGBA;
    const Pixels pixels = {NEW(Colour, image.width * image.height), (int)image.width,
                           (int)image.height};
    assert_true(png_image_finish_read(&image, NULL, pixels.colours, 0, NULL));
    return pixels;
}
