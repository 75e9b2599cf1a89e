#include "render/files/figure.h"
#include "tests/support/check.h"
#include "tests/support/compare.h"
#include "tests/support/scratch.h"
#include "tests/support/specimen.h"

#include <stdlib.h>
#include <string.h>

static const Colour PAPER = {240, 242, 246, 255};
static const FigureNotes NOTES = {"{}", "A title", "What it shows"};

static Text encode(FigureFormat format, Colour background, double scale, const FigureNotes *notes) {
    Painter *painter = painter_new();
    DrawList list = {0};
    specimen_draw(&list, painter_measure(painter), background, 6);
    draw_text(&list, vec(420, 30), ALIGN_LEFT, (Font){FACE_REGULAR, 12}, (Colour){0, 0, 0, 255},
              "</text> & %s");
    Text bytes = {0};
    Error error;
    assert_true(figure_encode(painter, &list, scale, format, notes, &bytes, &error));
    draw_free(&list);
    painter_free(painter);
    return bytes;
}

static Pixels decode(Text png) {
    const Pixels pixels = compare_read_png(&png);
    text_free(&png);
    return pixels;
}

// Each run has its own painter, at other addresses than the last.
TEST(the_same_list_gives_the_same_bytes) {
    for (FigureFormat format = FIGURE_PNG; format <= FIGURE_PDF; format++) {
        Text first = encode(format, PAPER, 1, &NOTES);
        assert_null(strstr(first.bytes, "CreationDate"));
        for (int i = 0; i < (format == FIGURE_PDF ? 12 : 1); i++) {
            Text again = encode(format, PAPER, 1, &NOTES);
            assert_int_equal(again.length, first.length);
            assert_true(memcmp(again.bytes, first.bytes, (size_t)first.length) == 0);
            text_free(&again);
        }
        text_free(&first);
    }
}

// They differ at hairlines and baselines, which only the PNG fits to pixels. pdftoppm also moves
// each letter to a whole row.
SCRATCH_TEST(other_programs_draw_the_vectors_as_we_draw_the_png) {
    const Pixels png = decode(encode(FIGURE_PNG, PAPER, 2, &NOTES));
    assert_int_equal(png.width, 1600);
    const char *const commands[] = {
        [FIGURE_SVG] = "rsvg-convert figure", [FIGURE_PDF] = "pdftoppm -r 96 -png figure"};
    for (FigureFormat format = FIGURE_SVG; format <= FIGURE_PDF; format++) {
        Text bytes = encode(format, PAPER, 2, &NOTES);
        scratch_write("figure", &bytes);
        const Pixels drawn = decode(scratch_run(commands[format]));
        const Difference difference = compare_pixels(png, drawn);
        assert_true(difference.mean < (format == FIGURE_SVG ? 1 : 3));
        assert_true(difference.stark < 0.015);
        free(drawn.colours);
        text_free(&bytes);
    }
    free(png.colours);
}

SCRATCH_TEST(a_clear_background_stays_clear) {
    Text svg = encode(FIGURE_SVG, (Colour){0}, 1, NULL);
    scratch_write("figure", &svg);
    text_free(&svg);
    const Pixels both[] = {decode(encode(FIGURE_PNG, (Colour){0}, 1, NULL)),
                           decode(scratch_run("rsvg-convert figure"))};
    for (int i = 0; i < COUNT(both); i++) {
        assert_int_equal(pixel_at(both[i], 2, 2).a, 0);
        assert_int_equal(pixel_at(both[i], 380, 30).a, 255);
        free(both[i].colours);
    }
}

SCRATCH_TEST(users_text_stays_text) {
    const FigureNotes notes = {"]]></metadata>", "<script>&amp;", "bad \xFF\x01 \xEF\xBF\xBF"};
    Text svg = encode(FIGURE_SVG, PAPER, 1, &notes);
    assert_contains(svg.bytes, "width=\"800px\" height=\"450px\"");
    assert_contains(svg.bytes, "<title>&lt;script&gt;&amp;amp;</title>");
    assert_contains(svg.bytes, "<desc>bad \uFFFD  \uFFFD</desc>");
    assert_contains(svg.bytes, ">&lt;/text&gt; &amp; %s</text>");
    scratch_write("figure", &svg);
    free(decode(scratch_run("rsvg-convert figure")).colours);
    text_free(&svg);

    Text pdf = encode(FIGURE_PDF, PAPER, 1, &notes);
    scratch_write("figure", &pdf);
    Text words = scratch_run("pdftotext figure - && pdfinfo figure");
    assert_contains(words.bytes, "At t = 54.00 the gap is 235.80 px.");
    assert_contains(words.bytes, "−37.51");
    assert_contains(words.bytes, "<script>&amp;");
    text_free(&words);
    text_free(&pdf);
}

TEST(a_png_painted_in_bands_has_no_seams) {
    Painter *painter = painter_new();
    DrawList list = {0};
    specimen_draw(&list, painter_measure(painter), PAPER, 6);
    Pixels whole;
    Text bytes = {0};
    Error error;
    assert_true(figure_pixels(painter, &list, 4, &whole, &error));
    assert_true(figure_encode(painter, &list, 4, FIGURE_PNG, NULL, &bytes, &error));
    const Pixels banded = decode(bytes);
    assert_in_range(compare_pixels(whole, banded).worst, 0, 24);
    free(whole.colours);
    free(banded.colours);
    draw_free(&list);
    painter_free(painter);
}

TEST(pixels_from_elsewhere_are_kept_exactly) {
    Colour colours[] = {{1, 2, 3, 255}, {250, 0, 9, 255}};
    for (int pass = 0; pass < 2; pass++) {
        Text bytes = {0};
        Error error;
        assert_true(figure_encode_pixels((Pixels){colours, 1, 2}, &NOTES, &bytes, &error));
        const Pixels back = decode(bytes);
        assert_memory_equal(back.colours, colours, sizeof colours);
        free(back.colours);
        colours[1].a = 77;
    }
}

TEST(absurd_sizes_are_refused_by_name) {
    Error error;
    assert_true(figure_check_size(vec(8192, 1), 2, &error));
    const double scales[] = {20.5, 1e300, INFINITY, 1e-9, 0, -1, NAN};
    const DrawList list = {.size = {800, 450}};
    for (int i = 0; i < COUNT(scales); i++) {
        Text bytes = {0};
        assert_false(figure_encode(NULL, &list, scales[i], FIGURE_PNG, NULL, &bytes, &error));
        assert_int_equal(error.kind, ERROR_INPUT);
        assert_contains(error.message, i < 3 ? "16,384 px" : i == 3 ? "at least 1 px" : "scale");
    }
}

SCRATCH_TEST(a_booklet_has_its_pages_in_order) {
    Painter *painter = painter_new();
    Booklet *booklet = booklet_begin(painter, &NOTES);
    DrawList list = {0};
    Error error;
    for (int page = 1; page <= 3; page++) {
        draw_begin(&list, vec(794, 1123), PAPER, painter_measure(painter));
        draw_text(&list, vec(50, 50), ALIGN_LEFT, (Font){FACE_BOLD, 20}, (Colour){0, 0, 0, 255},
                  label("Page %d", page).text);
        assert_true(booklet_add(booklet, &list, 1, &error));
    }
    Text bytes = {0};
    assert_true(booklet_finish(booklet, &bytes, &error));
    scratch_write("booklet", &bytes);
    Text words = scratch_run("(pdfinfo booklet && pdftotext booklet -) 2>&1 | tr -s '\\n\\f ' ' '");
    assert_contains(words.bytes, "Pages: 3");
    assert_contains(words.bytes, "(A4)");
    assert_contains(words.bytes, "Page 1 Page 2 Page 3");
    assert_null(strstr(words.bytes, "Error"));
    text_free(&words);
    text_free(&bytes);
    draw_free(&list);
    booklet_free(booklet);
    painter_free(painter);
}

TEST(layers_are_groups_and_print_has_its_size) {
    Painter *painter = painter_new();
    const Colour black = {0, 0, 0, 255};
    DrawList list = {0};
    draw_begin(&list, vec(170, 120), (Colour){0}, painter_measure(painter));
    list.millimetres = 0.5;
    list.least_text = 12;
    draw_push_clip(&list, rect(10, 10, 50, 50));
    const char *const layers[] = {"grid", NULL, "labels", "grid"};
    for (int i = 0; i < COUNT(layers); i++) {
        draw_layer(&list, layers[i]);
        draw_text(&list, vec(50, 20 + 10 * i), ALIGN_LEFT, (Font){FACE_REGULAR, 9}, black, "word");
    }
    Text svg = {0}, pdf = {0};
    Error error;
    assert_true(figure_encode(painter, &list, 3, FIGURE_SVG, NULL, &svg, &error));
    assert_contains(svg.bytes, "width=\"85mm\" height=\"60mm\"");
    assert_contains(svg.bytes, "font-size=\"12.0\"");
    assert_null(strstr(svg.bytes, "0.4321"));
    // The groups are siblings, none inside another or inside a clip.
    int depth = 0, found = 0, level = -1;
    for (const char *at = svg.bytes; (at = strchr(at, '<')); at++) {
        if (strncmp(at, "<g id=\"grid", 11) == 0 || strncmp(at, "<g id=\"labels\"", 14) == 0) {
            level = found++ == 0 ? depth : level;
            assert_int_equal(depth, level);
        }
        depth += (strncmp(at, "<g ", 3) == 0 || strncmp(at, "<g>", 3) == 0) -
                 (strncmp(at, "</g>", 4) == 0);
    }
    assert_int_equal(depth, 0);
    assert_int_equal(found, 3);
    assert_contains(svg.bytes, "id=\"grid-2\"");
    assert_true(figure_encode(painter, &list, 3, FIGURE_PDF, NULL, &pdf, &error));
    for (int i = 0; i < pdf.length; i++)
        pdf.bytes[i] = (char)(pdf.bytes[i] ? pdf.bytes[i] : ' ');
    // 85 mm is 240.945 pt.
    assert_contains(pdf.bytes, "MediaBox [ 0 0 240.94");
    text_free(&svg);
    text_free(&pdf);
    draw_free(&list);
    painter_free(painter);
}
