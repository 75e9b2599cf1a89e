// The map's colours and what explains them. Every scale is in order of lightness, so it survives
// colour blindness and a grey copy, and the verdicts are also named where they lie.
#include "base/number.h"
#include "draw/clip.h"
#include "draw/paragraph.h"
#include "study/words/explain.h"
#include "view/kit/lettering.h"
#include "view/map/layers.h"

#include <string.h>

enum { SPOTS_ACROSS = 32, SPOTS_DOWN = 20, BAR_PARTS = 48 };
static const double ROW = 24;

static Colour rgb(uint32_t hex) {
    return (Colour){(uint8_t)(hex >> 16), (uint8_t)(hex >> 8), (uint8_t)hex, 255};
}

static Colour verdict_colour(const Theme *theme, int verdict) {
    static const uint32_t light[VERDICT_COUNT] = {[VERDICT_HIT] = 0xF0F8FE,
                                                  [VERDICT_IMPOSSIBLE] = 0xCBD0D8,
                                                  [VERDICT_LATER_ROOT] = 0xAE7E14,
                                                  [VERDICT_MISSED] = 0xDE96A6,
                                                  [VERDICT_FALSE_HIT] = 0x6A559E};
    static const uint32_t dark[VERDICT_COUNT] = {[VERDICT_IMPOSSIBLE] = 0x1F232C,
                                                 [VERDICT_HIT] = 0x24506E,
                                                 [VERDICT_FALSE_HIT] = 0x8059CF,
                                                 [VERDICT_MISSED] = 0xE08FA3,
                                                 [VERDICT_LATER_ROOT] = 0xF9E58C};
    return rgb((theme->kind == THEME_DARK ? dark : light)[verdict]);
}

// Little is near the panel's own lightness, and much stands out from it.
static Colour ramp(const Theme *theme, double share) {
    static const uint32_t stops[] = {0xFBF7C4, 0xB7E07A, 0x4FBB8A, 0x268A94, 0x35538F, 0x3A1660};
    const double at =
        clamp(theme->kind == THEME_DARK ? 1 - share : share, 0, 1) * (COUNT(stops) - 1);
    const int stop = min_int((int)at, COUNT(stops) - 2);
    return colour_mix(rgb(stops[stop]), rgb(stops[stop + 1]), at - stop);
}

// What a scale runs over, as logarithms.
static double level(double value, MapColour colouring) {
    return log10(colouring == MAP_MISS ? value : fmax(value, 1));
}

// A few stray cells must not take the scale from all the rest.
static Range levels_of(const MapImage *image) {
    const MapColour colouring = image->colouring;
    const int least = max_int(1, map_image_quantile(image, 0.005));
    const int most = max_int(1, map_image_quantile(image, 0.995));
    const Range levels = {level(map_shade_value(least, colouring), colouring),
                          level(map_shade_value(most, colouring), colouring)};
    return (Range){levels.low,
                   fmax(levels.high, levels.low + (colouring == MAP_MISS ? 1 : log10(2)))};
}

MapPalette map_panel_palette(const Theme *theme, const MapImage *image) {
    const MapColour colouring = image->colouring;
    const Range levels = levels_of(image);
    MapPalette palette = {{0}};
    for (int shade = 0; shade < MAP_SHADES; shade++) {
        if (image->counts[shade] == 0)
            continue;
        Colour colour =
            verdict_colour(theme, colouring == MAP_VERDICT ? shade : VERDICT_IMPOSSIBLE);
        if (colouring == MAP_EVALUATIONS || (colouring == MAP_MISS && shade > 0))
            colour =
                ramp(theme, (level(map_shade_value(shade, colouring), colouring) - levels.low) /
                                (levels.high - levels.low));
        memcpy(&palette.of[shade], &colour, sizeof colour);
    }
    return palette;
}

static int shade_at(const MapPanel *panel, Vec2 point) {
    return map_image_shade(panel->image, lens_world(&panel->lens, point));
}

static bool crosses_a_line(const MapPanel *panel, Rect box) {
    for (int i = 0; i < panel->boundary.count; i++) {
        const BoundaryLine *line = &panel->boundary.lines[i];
        for (int k = 1; k < line->count; k++) {
            Vec2 from = lens_point(&panel->lens, line->at[k - 1]);
            Vec2 to = lens_point(&panel->lens, line->at[k]);
            if (clip_segment(box, &from, &to))
                return true;
        }
    }
    return false;
}

static bool lies_in(const MapPanel *panel, Rect box, int shade) {
    for (int i = 0; i <= 8; i++)
        for (int k = 0; k <= 2; k++)
            if (shade_at(panel, vec(box.x + box.w * i / 8, box.y + box.h * k / 2)) != shade)
                return false;
    return labels_free(panel->labels, box);
}

// How far the region reaches around a box, up to a limit.
static int elbow_room(const MapPanel *panel, Rect box, int shade, int least) {
    int room = least;
    while (room < 5 && lies_in(panel, rect_inset(box, -12.0 * room, -12.0 * room), shade))
        room++;
    return room > least ? room : 0;
}

static void name_region(const MapPanel *panel, int shade, Colour ground, const char *name) {
    const Rect area = panel->lens.box;
    const bool light = ground.r * 0.3 + ground.g * 0.6 + ground.b * 0.1 > 140;
    const Title title = {"map-region", name, font_bold(15), rgb(light ? 0x1C2230 : 0xFFFFFF),
                         .align = ALIGN_CENTRE};
    const double width = lettering_width(panel->ui, panel->stage, title) + 6;
    Rect best = {0};
    int most = 0;
    for (int i = 0; i < SPOTS_ACROSS * SPOTS_DOWN && most < 5; i++) {
        const int column = i % SPOTS_ACROSS, row = i / SPOTS_ACROSS;
        const Rect box = rect_around(vec(area.x + area.w * (column + 0.5) / SPOTS_ACROSS,
                                         area.y + area.h * (row + 0.5) / SPOTS_DOWN),
                                     width, 20);
        const int room = elbow_room(panel, box, shade, most);
        if (room > most && !crosses_a_line(panel, rect_inset(box, -4, -4))) {
            most = room;
            best = box;
        }
    }
    if (most == 0)
        return;
    labels_block(panel->labels, best);
    lettering_title(panel->ui, panel->stage, best, title);
}

void map_panel_name_regions(const MapPanel *panel) {
    const MapImage *image = panel->image;
    const Theme *theme = panel->ui->theme;
    if (!image || panel->ui->list->muted)
        return;
    if (image->colouring == MAP_MISS && image->counts[0] > 0)
        name_region(panel, 0, verdict_colour(theme, VERDICT_IMPOSSIBLE), tr("no aim found"));
    for (int verdict = 0; verdict < VERDICT_COUNT && image->colouring == MAP_VERDICT; verdict++)
        if (image->counts[verdict] > 0)
            name_region(panel, verdict, verdict_colour(theme, verdict),
                        tr(verdict_title((Verdict)verdict)));
}

double map_panel_legend_height(double width) {
    return ROW * (width < 560 ? 3 : width < 1080 ? 2 : 1) + (width < 1080 ? 0 : 14);
}

typedef struct Legend {
    Ui *ui;
    const Terms *terms;
    Rect rest, row;
    int count;
} Legend;

// Room for a sample and a name, on this row or the next. Writes the name, and returns the sample's.
static Rect legend_add(Legend *legend, double sample, const char *name, const char *meaning,
                       bool present) {
    Ui *ui = legend->ui;
    const Font font = font_regular(14);
    const double width = draw_text_width(ui->list, font, name) + 1;
    if (legend->row.w < sample + 7 + width)
        legend->row = cut_top(&legend->rest, ROW);
    if (legend->row.h < ROW - 1)
        return (Rect){0};
    ui_explain(ui, label("key.%d", legend->count++).text,
               rect(legend->row.x, legend->row.y, sample + 7 + width, ROW),
               say(legend->terms, meaning).text);
    const Rect box = cut_left(&legend->row, sample);
    cut_left(&legend->row, 7);
    draw_text_in(ui->list, cut_left(&legend->row, width), ALIGN_LEFT, font,
                 present ? ui->theme->ink : ui->theme->soft, name);
    cut_left(&legend->row, 16);
    return box;
}

static void legend_swatch(Legend *legend, const MapImage *image, int shade, Colour colour,
                          const char *name, const char *meaning) {
    const int cells = image->counts[shade];
    const Label text =
        cells > 0 ? label("%s %s", name, map_image_share_of(image, shade).text) : label("%s", name);
    const Rect box = rect_inset(legend_add(legend, 16, text.text, meaning, cells > 0), 0, 4);
    if (box.w == 0)
        return;
    draw_box(legend->ui->list, box, 3, colour);
    draw_frame(legend->ui->list, box, 3, 1, legend->ui->theme->track);
}

static void draw_scale(Ui *ui, const Terms *terms, const MapImage *image, Rect box) {
    const Font font = font_regular(13);
    const bool miss = image->colouring == MAP_MISS;
    const double shift = miss ? log10(units_shown(&terms->units, DIM_LENGTH, 1)) : 0;
    const Range own = levels_of(image), levels = {own.low + shift, own.high + shift};
    const Label title = say_label(terms, miss ? N_("miss, {unit:length}") : N_("tries"));
    cut_left(&box, 18 + draw_text_in(ui->list, rect(box.x, box.y, box.w, 16), ALIGN_LEFT,
                                     font_regular(14), ui->theme->ink, title.text)
                            .w);
    cut_right(&box, 24);
    const Rect bar = rect(round(box.x), box.y + 2, floor(box.w / BAR_PARTS) * BAR_PARTS, 12);
    for (int i = 0; i < BAR_PARTS; i++)
        draw_box(
            ui->list,
            rect(bar.x + bar.w * i / BAR_PARTS, bar.y, bar.w * (BAR_PARTS - i) / BAR_PARTS, bar.h),
            0, ramp(ui->theme, (i + 0.5) / BAR_PARTS));
    // The roundest numbers that the range holds several of.
    static const double ladders[][9] = {{1}, {1, 2, 5}, {1, 1.5, 2, 3, 4, 5, 6, 7, 8}};
    const double span = levels.high - levels.low;
    const double *ladder = ladders[span > 3 ? 0 : span > 1.2 ? 1 : 2];
    double taken = -INFINITY;
    for (int power = (int)floor(levels.low); power <= levels.high + 1e-9; power++)
        for (int i = 0; i < COUNT(ladders[0]) && ladder[i] > 0; i++) {
            const double value = ladder[i] * pow(10, power);
            const double share = (log10(value) - levels.low) / span, x = bar.x + bar.w * share;
            const Number text = language_number(number_digits(value, 2));
            const double half = draw_text_width(ui->list, font, text.text) / 2;
            if (fabs(share - 0.5) > 0.501 || x - half < taken || (!miss && value != floor(value)))
                continue;
            draw_line(ui->list, vec(x, rect_bottom(bar)), vec(x, rect_bottom(bar) + 3),
                      pen_solid(1, ui->theme->soft));
            draw_text(ui->list, vec(x, rect_bottom(bar) + 13), ALIGN_CENTRE, font, ui->theme->soft,
                      text.text);
            taken = x + half + 10;
        }
}

static void legend_line(Legend *legend, const Boundary *boundary, bool horizon) {
    const Colour ink = legend->ui->theme->ink;
    for (int i = 0; i < boundary->count; i++) {
        if (boundary->lines[i].horizon != horizon)
            continue;
        const Rect box = legend_add(
            legend, 24, horizon ? tr("end of the look-ahead") : tr("limit of possible hits"),
            horizon
                ? N_("Past this line the meeting is further in the future than the search looks.")
                : N_("Past this line {the bullet} is too slow ever to meet {the target}."),
            true);
        const double y = rect_centre(box).y;
        if (box.w > 0)
            draw_line(legend->ui->list, vec(box.x + 1, y), vec(rect_right(box) - 1, y),
                      horizon ? pen_dashed(1.5, ink) : pen_solid(2.2, ink));
        return;
    }
}

void map_panel_legend(const MapPanel *panel, Rect box) {
    Ui *ui = panel->ui;
    const MapImage *image = panel->image;
    Legend legend = {.ui = ui, .terms = &panel->stage->scene->terms, .rest = box};
    if (image->colouring == MAP_VERDICT) {
        for (int verdict = 0; verdict < VERDICT_COUNT; verdict++)
            legend_swatch(&legend, image, verdict, verdict_colour(ui->theme, verdict),
                          tr(verdict_title((Verdict)verdict)), verdict_meaning((Verdict)verdict));
    } else if (map_image_quantile(image, 1) > 0) {
        const Rect scale = box.w < 560 ? cut_top(&legend.rest, ROW * 1.5)
                                       : cut_left(&legend.rest, fmin(box.w * 0.54, 520));
        draw_scale(ui, legend.terms, image, rect(scale.x, scale.y + 2, scale.w, scale.h));
    }
    if (image->colouring == MAP_MISS && image->counts[0] > 0)
        legend_swatch(&legend, image, 0, verdict_colour(ui->theme, VERDICT_IMPOSSIBLE),
                      tr("no aim found"),
                      N_("The method finds no aim here, so {the bullet} does not leave."));
    legend_line(&legend, &panel->boundary, false);
    legend_line(&legend, &panel->boundary, true);
}
