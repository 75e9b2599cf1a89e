// WCAG AA: text has a contrast of at least 4.5 with what lies behind it. The surfaces are found in
// the real screens, by blending every shape that was drawn under the middle of each text.
#include "scene/preset.h"
#include "tests/support/audit.h"
#include "tests/support/user.h"
#include "view/lesson/build.h"

#include <string.h>

static const double AA = 4.5;

static double linear(uint8_t channel) {
    const double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static double luminance(Colour colour) {
    return 0.2126 * linear(colour.r) + 0.7152 * linear(colour.g) + 0.0722 * linear(colour.b);
}

static double contrast(Colour a, Colour b) {
    return (fmax(luminance(a), luminance(b)) + 0.05) / (fmin(luminance(a), luminance(b)) + 0.05);
}

static Colour over(Colour below, Colour above) {
    return colour_mix(below, (Colour){above.r, above.g, above.b, 255}, above.a / 255.0);
}

static bool covers(const DrawList *list, const DrawItem *fill, Vec2 point) {
    bool left = false, right = false;
    for (int i = 0; i < fill->count; i++) {
        const Vec2 from = list->points[fill->first + i];
        const Vec2 to = list->points[fill->first + (i + 1) % fill->count];
        const double side = vec_cross(vec_sub(to, from), vec_sub(point, from));
        left |= side < -1e-6;
        right |= side > 1e-6;
    }
    return left != right;
}

static Colour surface_under(const DrawList *list, int text) {
    const Vec2 middle = rect_centre(list->items[text].box);
    Rect clip = rect(0, 0, list->size.x, list->size.y);
    Colour colour = list->background;
    for (int i = 0; i < text; i++) {
        const DrawItem *item = &list->items[i];
        if (item->kind == DRAW_CLIP)
            clip = item->box;
        if (!rect_has(clip, middle))
            continue;
        if (item->kind == DRAW_FILL && covers(list, item, middle))
            colour = over(colour, item->colour);
        if (item->kind == DRAW_IMAGE && rect_has(item->box, middle)) {
            const int x = (int)((middle.x - item->box.x) / item->box.w * item->image.width);
            const int y = (int)((middle.y - item->box.y) / item->box.h * item->image.height);
            colour = over(colour, item->image.pixels[y * item->image.width + x]);
        }
    }
    return colour;
}

static int faint_texts(User *user, const char *where) {
    const DrawList *list = &user->app->list;
    int faint = 0;
    for (ThemeKind theme = 0; theme < THEME_COUNT; theme++) {
        user->app->workspace.theme = theme;
        app_pass(user->app, (Input){0}, true);
        for (int i = 0; i < list->item_count; i++) {
            const DrawItem *item = &list->items[i];
            if (item->kind != DRAW_TEXT)
                continue;
            const Colour surface = surface_under(list, i);
            const double ratio = contrast(over(surface, item->colour), surface);
            if (ratio >= AA || !audit_visible(list, i))
                continue;
            print_error("%s, %s theme: \"%s\" has a contrast of %.2f on #%02X%02X%02X\n", where,
                        theme_get(theme)->name, list->letters + item->first, ratio, surface.r,
                        surface.g, surface.b);
            faint++;
        }
    }
    return faint;
}

TEST(the_measure_agrees_with_the_published_one) {
    const Colour white = {255, 255, 255, 255};
    assert_near(contrast((Colour){0, 0, 0, 255}, white), 21, 1e-9);
    // The lightest grey that passes on white, and the next.
    assert_true(contrast((Colour){0x76, 0x76, 0x76, 255}, white) >= AA);
    assert_true(contrast((Colour){0x77, 0x77, 0x77, 255}, white) < AA);
}

TEST(every_text_colour_passes_on_the_plain_surfaces) {
    for (ThemeKind kind = 0; kind < THEME_COUNT; kind++) {
        const Theme *theme = theme_get(kind);
        const Colour inks[] = {theme->ink,    theme->soft,  theme->shooter,
                               theme->target, theme->gap,   theme->sine,
                               theme->homing, theme->enemy, theme->fault};
        const Colour surfaces[] = {theme->panel, theme->backdrop, theme->control, theme->highlight};
        for (int ink = 0; ink < COUNT(inks); ink++)
            for (int surface = 0; surface < COUNT(surfaces); surface++)
                if (contrast(inks[ink], surfaces[surface]) < AA)
                    fail_msg("%s theme: colour %d on surface %d", theme->name, ink, surface);
        // A control under the pointer, one that is held, and selected text.
        assert_true(contrast(theme->ink, theme->hover) >= AA);
        assert_true(contrast(theme->soft, theme->hover) >= AA);
        assert_true(contrast(theme->ink, theme->track) >= AA);
    }
}

TEST(every_text_passes_in_every_preset_and_page) {
    int faint = 0;
    for (int i = 0; i < preset_count(); i++) {
        const char *name = preset_at(i)->name.text;
        User user = user_start(name, 1600, 900, NULL);
        user_press(&user, "Right");
        user_press(&user, "Right");
        user_wait(&user, 0.4);
        faint += faint_texts(&user, name);
        user_press(&user, "End");
        faint += faint_texts(&user, name);
        for (int page = 0; page < 2 && i == 0; page++) {
            user_click(&user, page ? "page.map" : "page.race");
            user_press(&user, "End");
            faint += faint_texts(&user, page ? "the map" : "the race");
        }
        user_end(&user);
    }
    assert_int_equal(faint, 0);
}

TEST(every_text_passes_on_every_slide) {
    int faint = 0;
    for (int lesson = 0; lesson < lesson_builtin_count(); lesson++) {
        User user = user_start("opening", 1024, 768, NULL);
        App *app = user.app;
        go_to_builtin(&app->navigator, lesson);
        faint += faint_texts(&user, "the list of slides");
        user_press(&user, "F5");
        for (int i = 0; i < app->classroom.file.now.lesson.count; i++) {
            const Slide *slide = classroom_slide(&app->classroom);
            user_press(&user, "Down");
            faint += faint_texts(&user, slide_words(slide, WORDING_TITLE));
            while (slide_has_reveal(slide) && !app->classroom.revealed)
                user_press(&user, "PageDown");
            faint += faint_texts(&user, slide_words(slide, WORDING_TITLE));
            user_press(&user, "Ctrl+Right");
        }
        user_end(&user);
    }
    assert_int_equal(faint, 0);
}
