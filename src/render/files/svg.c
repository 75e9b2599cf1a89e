// cairo writes the drawing, with letters as outlines so that no font is needed. Round it go our
// own opening tag, the notes, and each text again as an unseen <text>, which can be searched,
// selected and read aloud.
#include "base/base64.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/words/language.h"
#include "render/files/painter.h"
#include "render/files/picture.h"

#include <cairo-svg.h>
#include <ctype.h>
#include <string.h>

static void add_escaped(Text *to, const char *text) {
    Text plain = {0};
    painter_add_plain(&plain, text);
    for (const char *at = text_string(&plain); *at; at++) {
        if (*at == '<' || *at == '>' || *at == '&')
            text_add(to, "&%s;", *at == '<' ? "lt" : *at == '>' ? "gt" : "amp");
        else
            text_add_bytes(to, at, 1);
    }
    text_free(&plain);
}

static void add_note(Text *to, const char *element, const char *text) {
    if (!text || !*text)
        return;
    text_add(to, "<%s>", element);
    add_escaped(to, text);
    text_add(to, "</%s>\n", element);
}

static Label side_of(const DrawList *list, double units, int pixels) {
    return list->millimetres > 0 ? label("%smm", number_short(units * list->millimetres, 3).text)
                                 : label("%dpx", pixels);
}

static void add_opening(Text *to, const DrawList *list, int width, int height,
                        const FigureNotes *notes) {
    text_add(to,
             VERBATIM("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                      "<svg xmlns=\"http://www.w3.org/2000/svg\" "
                      "xmlns:xlink=\"http://www.w3.org/1999/xlink\" version=\"1.1\" role=\"img\" "
                      "width=\"%s\" height=\"%s\" viewBox=\"0 0 %d %d\">\n"),
             side_of(list, list->size.x, width).text, side_of(list, list->size.y, height).text,
             width, height);
    add_note(to, "title", notes->title);
    add_note(to, "desc", notes->description);
    if (notes->scene) {
        text_add(to, VERBATIM("<metadata id=\"") PICTURE_SCENE_KEY "\">\n");
        base64_encode(to, notes->scene, strlen(notes->scene));
        text_add(to, "</metadata>");
    }
}

// The length of the name at `at` if it is one that cairo numbers through the whole process.
static size_t counted_name(const char *at) {
    static const char *const names[] = {"\"surface", "#surface",  "\"image",
                                        "#image",    "\"source-", "#source-"};
    if (*at != '"' && *at != '#')
        return 0;
    for (int i = 0; i < COUNT(names); i++) {
        const size_t length = strlen(names[i]);
        if (strncmp(at, names[i], length) == 0 && isdigit((unsigned char)at[length]))
            return length;
    }
    return 0;
}

// Numbers those names from 1, or the second file of a run would differ from the first.
static void add_renumbered(Text *to, const char *from, const char *end) {
    long *seen = NULL;
    int count = 0;
    int capacity = 0;
    for (const char *at = from; at < end; at++) {
        const size_t length = counted_name(at);
        if (length == 0)
            continue;
        char *after = NULL;
        const long number = strtol(at + length, &after, 10);
        int index = 0;
        while (index < count && seen[index] != number)
            index++;
        GROW(seen, capacity, index + 1);
        seen[index] = number;
        count = max_int(count, index + 1);
        text_add(to, "%.*s%d", (int)(at + length - from), from, index + 1);
        from = after;
    }
    text_add_bytes(to, from, (size_t)(end - from));
    free(seen);
}

static const char *next_marker(const char *from) {
    for (const char *at = from; (at = strstr(at, PAINTER_MARKER_OPACITY)); at++)
        if (at - from > 9 &&
            (strncmp(at - 8, "opacity:", 8) == 0 || strncmp(at - 9, "opacity=\"", 9) == 0))
            return at;
    return NULL;
}

// A layer that comes again, as in a strip, gets a number after its name.
static void open_group(Text *to, const DrawList *list, int item) {
    const char *name = list->items[item].layer;
    int count = 1;
    for (int i = 0; i < item; i++)
        count += painter_layer_changes(list, i) && list->items[i].layer &&
                 strcmp(list->items[i].layer, name) == 0;
    text_add(to, VERBATIM("<g id=\"%s%s\" class=\"%s\">"), name,
             count > 1 ? label("-%d", count).text : "", name);
}

// cairo makes no groups, so each marker that was played gives way to the end or the start of one.
// There is one more after the last item.
static void add_grouped(Text *to, const DrawList *list, const char *from, const char *end) {
    bool open = false;
    for (int i = 0; i <= list->item_count; i++) {
        const char *marker = painter_layer_changes(list, i) ? next_marker(from) : NULL;
        if (!marker)
            continue;
        while (*marker != '<')
            marker--;
        text_add(to, "%.*s%s", (int)(marker - from), from, open ? "</g>" : "");
        open = i < list->item_count && list->items[i].layer;
        if (open)
            open_group(to, list, i);
        from = strchr(marker, '>') + 1;
    }
    text_add_bytes(to, from, (size_t)(end - from));
}

static void add_texts(Text *to, const DrawList *list, double scale) {
    text_add(
        to, VERBATIM("<g fill-opacity=\"0\" font-family=\"sans-serif\" transform=\"scale(%s)\">\n"),
        number_exact(scale).text);
    for (int i = 0; i < list->item_count; i++) {
        const DrawItem *item = &list->items[i];
        if (item->kind != DRAW_TEXT)
            continue;
        text_add(to,
                 VERBATIM("<text x=\"%.1f\" y=\"%.1f\" font-size=\"%.1f\" textLength=\"%.1f\">"),
                 item->origin.x, item->origin.y, item->font.size, item->box.w);
        add_escaped(to, list->letters + item->first);
        text_add(to, "</text>\n");
    }
    text_add(to, "</g>\n");
}

bool figure_svg(Painter *painter, const DrawList *list, double scale, const FigureNotes *notes,
                Text *bytes, Error *error) {
    const int width = painter_side(list->size.x, scale);
    const int height = painter_side(list->size.y, scale);
    Text drawing = {0};
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(painter_write, &drawing, width, height);
    bool done = painter_play(painter, surface, MEDIUM_LAYERS, list, scale, error);
    cairo_surface_finish(surface);
    done = done && painter_check(cairo_surface_status(surface), error);
    cairo_surface_destroy(surface);
    if (done) {
        const char *body = strchr(strstr(text_string(&drawing), "<svg"), '>') + 1;
        add_opening(bytes, list, width, height, notes);
        Text grouped = {0};
        add_grouped(&grouped, list, body, strrchr(body, '<'));
        add_renumbered(bytes, grouped.bytes, grouped.bytes + grouped.length);
        text_free(&grouped);
        add_texts(bytes, list, scale);
        text_add(bytes, "</svg>\n");
    }
    text_free(&drawing);
    return done;
}
