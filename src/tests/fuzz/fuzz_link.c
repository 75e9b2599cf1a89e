// Any text is refused, or is a link within the limits; and any bytes come back from a link.
#include "scene/link.h"
#include "tests/fuzz/fuzz.h"

static void check_round_trip(const Link *link) {
    Text address = {0};
    Link again;
    Error error;
    if (link_write(link, LINK_USUAL_BASE, &address, &error)) {
        fuzz_require(link_recognise(address.bytes) && link_read(address.bytes, &again, &error));
        fuzz_require(again.slide == link->slide && strcmp(again.embed.text, link->embed.text) == 0);
        fuzz_require(again.json.length == link->json.length &&
                     memcmp(text_string(&again.json), text_string(&link->json),
                            (size_t)link->json.length) == 0);
        text_free(&again.json);
    }
    text_free(&address);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text text = fuzz_text(data, size);
    Link link;
    Error error = {0};
    check_round_trip(&(Link){.json = text});
    if (link_read(text.bytes, &link, &error)) {
        fuzz_require(link.json.length <= LINK_MAX_JSON_BYTES);
        check_round_trip(&link);
        text_free(&link.json);
    } else {
        fuzz_check_refusal(&error);
    }
    text_free(&text);
    return 0;
}
