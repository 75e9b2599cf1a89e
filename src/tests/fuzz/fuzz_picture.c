// Any bytes are refused, or are a picture that gives up the text of a scene.
#include "render/files/picture.h"
#include "tests/fuzz/fuzz.h"

#include <zlib.h>

static void read_picture(const Text *file) {
    Text scene = {0};
    Error error = {0};
    if (!picture_scene(file, &scene, &error)) {
        fuzz_check_refusal(&error);
        fuzz_require(scene.length == 0);
    }
    text_free(&scene);
}

// Otherwise no change to a PNG would get past the first checksum.
static void mend_checksums(uint8_t *png, size_t size) {
    for (size_t at = 8; at + 12 <= size;) {
        size_t length = 0;
        for (size_t i = 0; i < 4; i++)
            length = length << 8 | png[at + i];
        if (length > size - at - 12)
            return;
        const uLong sum = crc32(0, png + at + 4, (uInt)length + 4);
        for (size_t i = 0; i < 4; i++)
            png[at + 8 + length + i] = (uint8_t)(sum >> (24 - 8 * i));
        at += length + 12;
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text file = fuzz_text(data, size);
    read_picture(&file);
    if (picture_kind(&file) == PICTURE_PNG) {
        mend_checksums((uint8_t *)file.bytes, size);
        read_picture(&file);
    }
    text_free(&file);
    return 0;
}
