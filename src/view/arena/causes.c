// Why it missed: the causes as arrows, head to tail from the target to the bullet. They are drawn
// in place with their names, or in place with letters and a key, or enlarged above that key.
#include "base/number.h"
#include "draw/erase.h"
#include "draw/paragraph.h"
#include "view/arena/layers.h"
#include "view/kit/lettering.h"
#include "view/kit/plot.h"

enum { MOST_LINKS = 3 };
// On the screen: an arrow any shorter is all head.
static const double LEAST_ARROW = 24;
// A cause below this share of the largest cannot be seen at any one scale.
static const double SLIGHT = 0.08;
static const double LINE = 19;
static const double LANE = 26;
static const double INSET_WIDTH = 228, INSET_PAD = 10;
// An inset that enlarges by less is not worth its room.
static const double LEAST_ENLARGEMENT = 1.3;

typedef struct Chain {
    int count;
    Label names[MOST_LINKS];
    Vec2 joints[MOST_LINKS + 1]; // from the target
    // Causes mostly lie along one line. An arrow that doubles back on it moves over a lane.
    int lanes[MOST_LINKS];
    Vec2 across; // the way in which the lanes count
} Chain;

// What the method left out of its picture of the world, where that is one thing.
static const char *oversight_of(const Study *study) {
    const bool gravity = study->problem.bullet.gravity != study->scene.rules.bullet.gravity;
    const bool air = study_drag_differs(study), carried = study_inheritance_differs(study);
    const bool moved =
        vec_distance(study_predicted(study, study->frames),
                     study_true_place(study, study->frames)) > 1e-6 * study->result.shot.miss;
    const bool drifted = study_current_differs(study);
    return gravity + air + carried + drifted + moved > 1 ? N_("what it left out")
           : drifted                                     ? N_("ignoring {the current}")
           : gravity                                     ? N_("ignoring gravity")
           : air                                         ? N_("ignoring the air")
           : carried                                     ? N_("ignoring that {the shooter} moves")
           : vec_length(study->scene.rules.target.acceleration) > 0 ? N_("a change of speed")
                                                                    : N_("an unexpected move");
}

static Chain chain_of(const Study *study) {
    const Causes *causes = &study->causes;
    const double miss = study->result.shot.miss;
    const char *const names[] = {N_("the method’s error"), oversight_of(study), N_("leaving late")};
    const Vec2 parts[] = {causes->solver, causes->model, causes->delay};
    Chain chain = {0};
    for (int i = 0; i < MOST_LINKS; i++) {
        // Less is the rounding of the flights that are compared.
        if (!(vec_length(parts[i]) > 1e-6 * miss))
            continue;
        chain.names[chain.count] = say_label(&study->scene.terms, names[i]);
        chain.joints[chain.count + 1] = vec_add(chain.joints[chain.count], parts[i]);
        chain.count++;
    }
    chain.across = vec_unit(vec_perp(chain.joints[1]));
    for (int i = 1; i < chain.count; i++) {
        const Vec2 before = vec_unit(vec_sub(chain.joints[i], chain.joints[i - 1]));
        const Vec2 now = vec_unit(vec_sub(chain.joints[i + 1], chain.joints[i]));
        chain.lanes[i] = chain.lanes[i - 1] + (vec_dot(before, now) < -0.93);
    }
    return chain;
}

static double length_of(const Chain *chain, int link) {
    return vec_distance(chain->joints[link], chain->joints[link + 1]);
}

static Label length_text(const Arena *arena, const Chain *chain, int link) {
    const double length = length_of(chain, link);
    return say_label(arena->terms, "{length}",
                     length < 1e4 ? AS_LENGTH("length", length, DECIMALS(1))
                                  : AS_LENGTH("length", length, DIGITS(3)));
}

// Away from the straight line of the miss, or else towards `otherwise`.
static Vec2 outwards(const Chain *chain, int link, Vec2 otherwise) {
    const Vec2 from = chain->joints[link], to = chain->joints[link + 1];
    const Vec2 across = vec_unit(vec_perp(vec_sub(to, from)));
    const double side = vec_dot(across, vec_sub(from, vec_scale(chain->joints[chain->count], 0.5)));
    const bool bent =
        chain->lanes[chain->count - 1] == 0 && fabs(side) > 0.3 * length_of(chain, link);
    return vec_scale(across, (bent ? side : vec_dot(across, otherwise)) < 0 ? -1 : 1);
}

// On the screen, a share of the way along an arrow.
static Vec2 along_link(const Chain *chain, int link, double share, Vec2 origin, double zoom) {
    const double lane = chain->lanes[chain->count - 1] > 0 ? chain->lanes[link] + 0.6 : 0;
    return vec_along(vec_along(origin, chain->across, lane * LANE),
                     vec_mix(chain->joints[link], chain->joints[link + 1], share), zoom);
}

static void draw_links(const Arena *arena, const Chain *chain, Vec2 origin, double zoom) {
    const Pen tie = pen_dotted(1.4, arena->theme->soft);
    Vec2 head = origin;
    for (int i = 0; i < chain->count; i++) {
        const Vec2 tail = along_link(chain, i, 0, origin, zoom);
        draw_line(arena->list, head, tail, tie);
        head = along_link(chain, i, 1, origin, zoom);
        draw_arrow(arena->list, tail, head, pen_solid(2.2, arena->theme->ink));
    }
    draw_line(arena->list, head, vec_along(origin, chain->joints[chain->count], zoom), tie);
}

// On the screen.
static double distance_to_link(const Chain *chain, int link, Vec2 origin, double zoom, Vec2 at) {
    return distance_to_segment(at, along_link(chain, link, 0, origin, zoom),
                               along_link(chain, link, 1, origin, zoom));
}

// Near the middle of its arrow, on nothing else, and if possible nearer to it than to any other.
static Vec2 place_letter(const Labels *labels, const Chain *chain, int link, Vec2 origin,
                         double zoom) {
    enum { WAYS = 12, RINGS = 4 };
    const Vec2 middle = along_link(chain, link, 0.5, origin, zoom);
    const double outward = vec_angle(outwards(chain, link, chain->across));
    Vec2 best = middle;
    double least = INFINITY;
    for (int k = 0; k < WAYS * RINGS; k++) {
        const int ring = k / WAYS;
        const double radius = 13 + 8 * ring, turn = 2 * PI * (k % WAYS) / WAYS;
        const Vec2 at = vec_along(middle, vec_at_angle(outward + turn), radius);
        const double own = distance_to_link(chain, link, origin, zoom, at);
        double cost = radius - 3 * cos(turn) + 200 * !labels_free(labels, rect_around(at, 12, 14));
        // The target's wings reach further than the box that it blocks.
        cost += 200 * (vec_distance(at, origin) < 22);
        for (int other = 0; other < chain->count; other++) {
            const double distance = distance_to_link(chain, other, origin, zoom, at);
            cost += 200 * (distance < 12) + 40 * (distance < own);
        }
        if (cost < least) {
            least = cost;
            best = at;
        }
    }
    return best;
}

// A label that is free to move would not stay by its own arrow.
static void draw_letters(const Arena *arena, Labels *labels, const Chain *chain, Vec2 origin,
                         double zoom) {
    for (int i = 0; i < chain->count; i++) {
        const Vec2 at = place_letter(labels, chain, i, origin, zoom);
        const Rect letter = rect_around(at, 12, 16);
        draw_erase_lines(arena->list, &letter, 1);
        draw_text(arena->list, at, ALIGN_CENTRE, font_bold(14), arena->theme->ink,
                  label("%c", 'a' + i).text);
        labels_block(labels, letter);
    }
}

// In the middle of the foot, or empty where that has no room.
static Rect button_box(const Arena *arena) {
    const double width = command_width(arena->ui, arena->stage, "causes");
    const Rect buttons = arena_buttons_box(arena);
    const double x = fmin(rect_centre(arena->lens.box).x - width / 2, buttons.x - 4 - width);
    return x > rect_right(arena_scale_box(arena)) + 8 ? rect(round(x), buttons.y, width, buttons.h)
                                                      : (Rect){0};
}

// With room for the letters.
static bool in_view(const Arena *arena, const Chain *chain, Vec2 origin) {
    const Rect button = button_box(arena);
    for (int i = 0; i < chain->count; i++)
        for (int part = 0; part <= 2; part++) {
            const Rect box =
                rect_around(along_link(chain, i, part / 2.0, origin, arena->lens.zoom), 40, 40);
            if (!rect_holds(arena->lens.box, box) || rect_overlaps(box, arena_scale_box(arena)) ||
                (button.w > 0 && rect_overlaps(box, button)))
                return false;
        }
    return true;
}

static bool has_room_for_names(const Arena *arena, const Chain *chain) {
    if (chain->lanes[chain->count - 1] > 0)
        return false;
    double longest = 0;
    for (int i = 0; i < chain->count; i++)
        longest = fmax(longest, length_of(chain, i));
    for (int i = 0; i < chain->count; i++)
        if (length_of(chain, i) > SLIGHT * longest &&
            length_of(chain, i) * arena->lens.zoom < LEAST_ARROW)
            return false;
    return true;
}

static void draw_named(Arena *arena, const Chain *chain, Vec2 origin) {
    // The miss has its own label ahead of the bullet.
    const Vec2 behind = vec_scale(arena->study->result.shot.muzzle.velocity, -1);
    draw_links(arena, chain, origin, arena->lens.zoom);
    for (int i = 0; i < chain->count; i++)
        labels_add(&arena->labels,
                   (Tag){.name = "cause",
                         .anchor = along_link(chain, i, 0.5, origin, arena->lens.zoom),
                         .clearance = 5,
                         .side = outwards(chain, i, behind),
                         .colour = arena->theme->ink,
                         .title = chain->names[i],
                         .note = chain->count > 1 ? length_text(arena, chain, i) : (Label){{0}}});
}

typedef struct Framing {
    Vec2 origin;
    double zoom;
} Framing;

static Framing frame_in(const Chain *chain, Rect box) {
    Range x = {0, 0}, y = {0, 0};
    for (int i = 1; i <= chain->count; i++) {
        x = range_with(x, chain->joints[i].x);
        y = range_with(y, chain->joints[i].y);
    }
    const int last_lane = chain->lanes[chain->count - 1];
    const Vec2 lanes = vec_scale(chain->across, last_lane > 0 ? (last_lane + 0.6) * LANE : 0);
    const Vec2 room = vec(box.w - 88 - fabs(lanes.x), fmax(box.h * 0.72 - fabs(lanes.y), 12));
    const double zoom = fmin(room.x / (x.high - x.low), room.y / (y.high - y.low));
    const Vec2 origin = vec_along(vec_along(rect_centre(box), lanes, -0.5),
                                  vec(x.low + x.high, y.low + y.high), -zoom / 2);
    return (Framing){origin, zoom};
}

// Returns the scale of the drawing.
static double draw_enlarged(const Arena *arena, const Chain *chain, Rect box) {
    const Theme *theme = arena->theme;
    const Framing framing = frame_in(chain, box);
    const Vec2 origin = framing.origin;
    const double zoom = framing.zoom;
    const Vec2 end = vec_along(origin, chain->joints[chain->count], zoom);
    Labels labels;
    draw_push_clip(arena->list, box);
    labels_begin(&labels, arena->list, box);
    draw_disc(arena->list, origin, arena->stage->scene->rules.target.radius * zoom,
              colour_fade(theme->target, 0.14));
    draw_line(arena->list, origin, end, pen_solid(2, theme->fault));
    draw_disc(arena->list, origin, 4, theme->target);
    draw_disc(arena->list, end, 4, theme->shooter);
    draw_links(arena, chain, origin, zoom);
    draw_letters(arena, &labels, chain, origin, zoom);
    arena_name_enlarged(arena, &labels, false, origin, vec_sub(origin, end));
    arena_name_enlarged(arena, &labels, true, end, vec_sub(end, origin));
    lettering_labels(arena->ui, arena->stage, &labels, theme->soft);
    draw_pop_clip(arena->list);
    return zoom;
}

static double inset_width(const Arena *arena, const Chain *chain) {
    double width = INSET_WIDTH;
    for (int i = 0; i < chain->count; i++)
        width = fmax(width, draw_text_width(arena->list, font_regular(13), chain->names[i].text) +
                                draw_text_width(arena->list, font_regular(13),
                                                length_text(arena, chain, i).text) +
                                2 * INSET_PAD + 22);
    return width;
}

// The key, under a picture of this height. With 0, it is the key alone.
static void draw_inset(Arena *arena, const Chain *chain, Vec2 origin, double picture) {
    DrawList *list = arena->list;
    const Theme *theme = arena->theme;
    const double above = picture > 0 ? LINE + picture : 0;
    labels_expect(&arena->labels, rect_around(origin, 120, 80));
    Rect box = labels_claim(
        &arena->labels, vec(inset_width(arena, chain), above + chain->count * LINE + 14), origin);
    draw_box(list, box, 8, theme->panel);
    draw_frame(list, box, 8, 1.2, theme->track);
    box = rect_inset(box, INSET_PAD, 7);
    if (picture > 0) {
        const Rect head = cut_top(&box, LINE);
        const double times = draw_enlarged(arena, chain, cut_top(&box, picture)) / arena->lens.zoom;
        draw_text_in(list, head, ALIGN_LEFT, font_bold(14), theme->ink, tr("The miss"));
        draw_text_in(
            list, head, ALIGN_RIGHT, font_regular(13), theme->soft,
            say_plain_label("enlarged {times}×", AS_NUMBER("times", times, DIGITS(2))).text);
    }
    for (int i = 0; i < chain->count; i++) {
        Rect row = cut_top(&box, LINE);
        draw_text_in(list, cut_left(&row, 14), ALIGN_LEFT, font_bold(14), theme->ink,
                     label("%c", 'a' + i).text);
        cut_left(&row, draw_text_in(list, row, ALIGN_LEFT, font_regular(13), theme->ink,
                                    chain->names[i].text)
                               .w +
                           4);
        draw_text_in(list, row, ALIGN_RIGHT, font_regular(13), theme->ink,
                     length_text(arena, chain, i).text);
    }
}

static void offer_button(Arena *arena) {
    const Rect box = button_box(arena);
    arena->causes_in_menu = box.w == 0;
    if (box.w == 0)
        return;
    arena_keep_clear(arena, box);
    command_button(arena->ui, arena->stage, "causes", box, LOOK_PLAIN);
}

void arena_causes(Arena *arena) {
    const Stage *stage = arena->stage;
    const Result *result = &arena->study->result;
    const Shot *shot = &result->shot;
    if (shot->hit || stage->conceal)
        return;
    const Chain chain = chain_of(arena->study);
    if (chain.count == 0)
        return;
    offer_button(arena);
    if (!stage->scene->view.causes || arena->list->muted)
        return;
    const Vec2 origin = arena_ship_at(arena, 0, shot->closest);
    const double zoom = arena->lens.zoom, picture = clamp(arena->lens.box.h * 0.36 - 70, 62, 170);
    const double enlarged = frame_in(&chain, rect(0, 0, INSET_WIDTH - 2 * INSET_PAD, picture)).zoom;
    const bool seen = !arena->projection.turned && in_view(arena, &chain, origin);
    // An enlargement would hide the very shot.
    const bool cramped = arena->lens.box.h < 300;
    if (seen && has_room_for_names(arena, &chain)) {
        draw_named(arena, &chain, origin);
    } else if (seen && (enlarged < LEAST_ENLARGEMENT * zoom || cramped)) {
        draw_links(arena, &chain, origin, zoom);
        draw_letters(arena, &arena->labels, &chain, origin, zoom);
        draw_inset(arena, &chain, origin, 0);
    } else {
        draw_inset(arena, &chain, origin, picture);
    }
}
