#include "base/base64.h"
#include "scene/link.h"
#include "tests/support/check.h"

#include <ctype.h>
#include <string.h>
#include <zlib.h>

// Packed by Python's zlib and base64.
#define HEAD "eJyrVkoqzclJLVGyUqhW"
#define TAIL "Ki5ITU0Bssz1TGtrAXW7CGA"
#define JSON "{\"bullet\": {\"speed\": 7.5}}"

static void assert_refused(const char *text, const char *cause) {
    Link link;
    Error error;
    assert_false(link_read(text, &link, &error));
    assert_int_equal(error.kind, ERROR_INPUT);
    assert_contains(error.message, cause);
}

TEST(a_link_reads_as_mail_and_chat_leave_it) {
    static const char *const texts[] = {
        "leadshot.html#slide=3&embed=arena&open=" HEAD TAIL,
        "See <https://example.org/a.html?b=c#embed=arena&slide=3&open=" HEAD TAIL ">, please.",
        "(#slide=3&embed=arena&later=1&open=" HEAD "\r\n> " TAIL ").\n",
        "#slide=3&embed=arena&open=" HEAD "%20%0A" TAIL " and then some words",
        "https://example.org/safe/"
        "?url=https%3A%2F%2Fexample.org%2Fa.html%23slide%3D3%26embed%3darena%26open%3D" HEAD TAIL
        "&data=05%7C02&reserved=0",
        "a.html%23slide=3&embed=arena&open=" HEAD TAIL,
        "<iframe src=\"a.html#slide=3&amp;embed=arena&amp;open=" HEAD TAIL "\"></iframe>"};
    for (int i = 0; i < COUNT(texts); i++) {
        Link link;
        Error error;
        assert_true(link_recognise(texts[i]));
        assert_true(link_read(texts[i], &link, &error));
        assert_string_equal(link.json.bytes, JSON);
        assert_string_equal(link.embed.text, "arena");
        assert_int_equal(link.slide, 3);
        text_free(&link.json);
    }
    assert_false(link_recognise("{\"caption\": \"#open=\"}"));
    assert_false(link_recognise("# t bdif"));
}

TEST(every_cut_and_every_changed_letter_is_noticed) {
    char text[] = "#slide=2&open=" HEAD TAIL;
    for (int length = 0; length < (int)strlen(text); length++)
        assert_refused(label("%.*s", length, text).text, "cut short");
    // The last letter has bits to spare.
    for (char *at = strstr(text, HEAD); at[1]; at++) {
        const char was = *at;
        *at = was == 'x' ? 'B' : 'x';
        assert_refused(text, "again");
        *at = was;
    }
    assert_refused("#embed=<b>&open=" HEAD TAIL, "damaged");
    assert_refused("#slide=99999999999&open=" HEAD TAIL, "damaged");
}

TEST(what_is_written_reads_back_and_ends_in_a_letter_or_digit) {
    for (int i = 0; i < 2000; i++) {
        Link link = {.slide = i % 3};
        Link again;
        Text address = {0};
        Error error;
        text_add(&link.json, "{\"caption\": \"é %d\"}", i * 7919);
        assert_true(link_write(&link, "my page.html#old", &address, &error));
        assert_memory_equal(address.bytes, "my%20page.html#", 15);
        assert_true(isalnum(address.bytes[address.length - 1]));
        assert_true(link_read(address.bytes, &again, &error));
        assert_string_equal(again.json.bytes, link.json.bytes);
        assert_int_equal(again.slide, link.slide);
        text_free(&again.json);
        text_free(&link.json);
        text_free(&address);
    }
}

TEST(the_limits_hold_in_both_directions) {
    Link link = {0};
    Link again;
    Text address = {0};
    Error error;
    text_add(&link.json, "%*s", LINK_MAX_JSON_BYTES, "");
    assert_true(link_write(&link, "", &address, &error));
    assert_true(link_read(address.bytes, &again, &error));
    assert_int_equal(again.json.length, LINK_MAX_JSON_BYTES);
    text_free(&again.json);
    text_add(&link.json, " ");
    assert_false(link_write(&link, "", &address, &error));
    assert_contains(error.message, "send the file");

    Bytef packed[8000];
    uLongf size = sizeof packed;
    assert_int_equal(compress(packed, &size, (Bytef *)link.json.bytes, (uLong)link.json.length), 0);
    address.length = 0;
    text_add(&address, "#open=");
    base64_encode(&address, (char *)packed, size);
    for (char *at = address.bytes; (at = strpbrk(at, "+/")) != NULL;)
        *at = *at == '+' ? '-' : '_';
    assert_refused(address.bytes, "limit of 2 MiB");
    text_add(&address, "%*s", LINK_MAX_CHARACTERS, "");
    assert_refused(address.bytes, "limit of 100,000 characters");

    // Digits do not pack into less than 3.3 bits each.
    link.json.length = 0;
    for (uint64_t i = 0, bits = 1; i < 20000; i++, bits = bits * 6364136223846793005U + 1)
        text_add(&link.json, "%010u", (unsigned)(bits >> 32));
    assert_false(link_write(&link, "", &address, &error));
    text_free(&link.json);
    text_free(&address);
}

TEST(a_link_too_long_for_a_classroom_site_says_to_send_the_file) {
    Text address = {0};
    text_add(&address, "%01999d", 0);
    assert_string_equal(link_warning(address.bytes).text, "");
    text_add(&address, "0");
    assert_contains(link_warning(address.bytes).text, "send the file instead");
    text_free(&address);
}

TEST(a_title_stays_text_in_the_embed_code) {
    Text html = {0};
    link_write_frame("a.html#embed=arena&open=x", "\"><b>%s & co", 800, 520, &html);
    assert_contains(html.bytes, "title=\"&#34;&#62;&#60;b&#62;%s &amp; co\"");
    assert_contains(html.bytes, "src=\"a.html#embed=arena&amp;open=x\"");
    text_free(&html);
}
