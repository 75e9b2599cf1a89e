// The files are played back by a small decoder that follows the GIF89a specification.
#include "base/memory.h"
#include "base/random.h"
#include "render/files/gif.h"
#include "render/files/palette.h"
#include "tests/support/check.h"
#include "tests/support/compare.h"
#include "tests/support/specimen.h"

#include <string.h>

typedef struct Player {
    const uint8_t *at;
    Pixels canvas;
    int delay, clear_index, disposal;
} Player;

static int word(const uint8_t *at) {
    return at[0] | at[1] << 8;
}

static Text read_blocks(Player *player) {
    Text data = {0};
    for (; *player->at; player->at += *player->at + 1)
        text_add_bytes(&data, (const char *)player->at + 1, *player->at);
    player->at++;
    return data;
}

// Each LZW string is a stretch of what has been written already.
static void unpack(const Text *data, int root_bits, uint8_t *out, int count) {
    int starts[4096] = {0}, lengths[4096] = {0};
    const int clear = 1 << root_bits;
    int next = clear + 2, bits = root_bits + 1;
    for (int bit = 0, done = 0; done < count;) {
        int code = 0;
        for (int i = 0; i < bits; i++, bit++)
            code |= ((uint8_t)text_string(data)[bit / 8] >> bit % 8 & 1) << i;
        if (code == clear) {
            next = clear + 2;
            bits = root_bits + 1;
            continue;
        }
        const int length = code < clear ? 1 : lengths[code];
        assert_in_range(length, 1, count - done);
        for (int i = 0; i < length; i++)
            out[done + i] = code < clear ? (uint8_t)code : out[starts[code] + i];
        if (next < 4096) {
            starts[next] = done;
            lengths[next] = length + 1;
            bits += next++ == 1 << bits;
        }
        done += length;
    }
}

static void play_image(Player *player) {
    const uint8_t *head = player->at;
    const int width = word(head + 4), count = width * word(head + 6);
    assert_int_equal(head[8] & 0xC0, 0x80);
    const uint8_t(*palette)[3] = (const uint8_t(*)[3])(head + 9);
    player->at = palette[2 << (head[8] & 7)];
    const int root_bits = *player->at++;
    Text data = read_blocks(player);
    uint8_t *indices = NEW(uint8_t, count);
    unpack(&data, root_bits, indices, count);
    for (int i = 0; i < count; i++) {
        const uint8_t *rgb = palette[indices[i]];
        const int place =
            (word(head + 2) + i / width) * player->canvas.width + word(head) + i % width;
        if (indices[i] != player->clear_index)
            player->canvas.colours[place] = (Colour){rgb[0], rgb[1], rgb[2], 255};
    }
    free(indices);
    text_free(&data);
}

static bool play_frame(Player *player) {
    if (player->disposal == 2)
        memset(player->canvas.colours, 0,
               sizeof(Colour) * player->canvas.width * player->canvas.height);
    while (*player->at == '!') {
        if (player->at[1] == 0xF9) {
            player->disposal = player->at[3] >> 2 & 7;
            player->delay = word(player->at + 4);
            player->clear_index = player->at[3] & 1 ? player->at[6] : -1;
        }
        player->at += 2;
        Text skipped = read_blocks(player);
        text_free(&skipped);
    }
    if (*player->at++ == ';')
        return false;
    play_image(player);
    return true;
}

// Makes a GIF of the specimen at these times, and checks each different frame against its source.
// Returns the file's size.
static int round_trip(Colour background, const double *times, int count, double seconds,
                      const int *delays) {
    Painter *painter = painter_new();
    Gif *gif = gif_begin(painter, 1);
    DrawList list = {0};
    Text bytes = {0};
    Error error;
    for (int i = 0; i < count; i++) {
        specimen_draw(&list, painter_measure(painter), background, times[i]);
        assert_true(gif_add(gif, &list, seconds, &error));
    }
    assert_true(gif_finish(gif, &bytes, &error));
    assert_memory_equal(bytes.bytes, "GIF89a\x20\x03\xC2\x01", 10);

    Player player = {.at = (const uint8_t *)bytes.bytes + 13,
                     .canvas = {NEW(Colour, 800 * 450), 800, 450}};
    for (int i = 0; i < count; i++) {
        if (i > 0 && times[i] == times[i - 1])
            continue;
        assert_true(play_frame(&player));
        if (delays)
            assert_int_equal(player.delay, *delays++);
        else if (i % 50 != 49)
            continue;
        Pixels source;
        specimen_draw(&list, painter_measure(painter), background, times[i]);
        assert_true(figure_pixels(painter, &list, 1, &source, &error));
        assert_memory_equal(player.canvas.colours, source.colours, sizeof(Colour));
        if (background.a == 255) {
            const Difference difference = compare_pixels(player.canvas, source);
            assert_true(difference.mean < 0.2);
            assert_in_range(difference.worst, 0, 32);
        }
        // Nothing of an earlier frame is left where this one is clear.
        for (int at = 0; at < 800 * 450; at++)
            assert_true(source.colours[at].a > 0 || player.canvas.colours[at].a == 0);
        free(source.colours);
    }
    assert_false(play_frame(&player));
    const int size = bytes.length;
    free(player.canvas.colours);
    text_free(&bytes);
    draw_free(&list);
    gif_free(gif);
    painter_free(painter);
    return size;
}

static const Colour PAPER = {240, 242, 246, 255};

// The frames end at 1/30, 4/30, 5/30 and 6/30 s: 3, 13, 17 and 20 hundredths.
TEST(identical_frames_merge_and_time_does_not_drift) {
    round_trip(PAPER, (double[]){0, 1, 1, 1, 2, 0}, 6, 1.0 / 30, (int[]){3, 10, 4, 3});
}

TEST(a_clear_background_leaves_no_trails) {
    round_trip((Colour){255, 255, 255, 0}, (double[]){0, 3, 6}, 3, 0.5, (int[]){50, 50, 50});
}

TEST(ten_seconds_of_constant_motion_stay_small) {
    double times[200];
    for (int i = 0; i < COUNT(times); i++)
        times[i] = i * 0.05;
    assert_in_range(round_trip(PAPER, times, COUNT(times), 0.05, NULL), 1, 1400000);
}

TEST(noise_still_gets_a_fair_palette) {
    enum { SIDE = 200 };
    const Pixels pixels = {NEW(Colour, SIDE * SIDE), SIDE, SIDE};
    Random random = random_start(1, 0);
    for (int i = 0; i < SIDE * SIDE; i++)
        pixels.colours[i] = (Colour){(uint8_t)random_bits(&random), (uint8_t)random_bits(&random),
                                     (uint8_t)random_bits(&random), 255};
    Palette palette;
    uint8_t *indices = NEW(uint8_t, SIDE * SIDE);
    palette_choose(pixels, &palette, indices);
    assert_int_equal(palette.count, 256);
    for (int i = 0; i < SIDE * SIDE; i++) {
        assert_int_not_equal(indices[i], 0);
        assert_near(palette.rgb[indices[i]][1], pixels.colours[i].g, 80);
    }
    free(indices);
    free(pixels.colours);
}

TEST(an_absurd_size_is_refused_and_an_unfinished_gif_can_be_freed) {
    Painter *painter = painter_new();
    Gif *gif = gif_begin(painter, 1);
    Error error;
    assert_false(gif_add(gif, &(DrawList){.size = {70000, 10}}, 1, &error));
    assert_contains(error.message, "16,384");
    assert_true(gif_add(gif, &(DrawList){.size = {10, 10}, .background = PAPER}, 1, &error));
    gif_free(gif);
    painter_free(painter);
}
