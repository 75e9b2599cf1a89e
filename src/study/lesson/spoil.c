#include "study/lesson/spoil.h"

#include <limits.h>

// Whatever the method, the same ships meet at the same time.
static bool same_world(const Slide *one, const Slide *other) {
    const Rules *a = &one->scene.rules, *b = &other->scene.rules;
    return a->mode == b->mode && a->target.path == b->target.path &&
           a->bullet.speed == b->bullet.speed && a->bullet.gravity == b->bullet.gravity &&
           flight_type(&a->bullet) == flight_type(&b->bullet) &&
           vec_equal(a->shooter.position, b->shooter.position) &&
           vec_equal(a->target.position, b->target.position) &&
           vec_equal(a->target.velocity, b->target.velocity);
}

static bool asks(const Slide *slide) {
    return slide->question != QUESTION_NONE;
}

static bool shows_anything(const Slide *slide) {
    bool any = slide->words[WORDING_REVEAL].length > 0 || asks(slide);
    for (SlidePanel panel = 0; panel < SLIDE_PANEL_COUNT; panel++)
        any |= slide->panels[panel];
    return any || placeholder_any(slide_words(slide, WORDING_TEXT));
}

bool lesson_gives_away(const Lesson *lesson, int slide, int question) {
    const Slide *shown = lesson->slides[slide], *asked = lesson->slides[question];
    if (slide == question || !asks(asked))
        return false;
    return (shown->spoils && slide > question) ||
           (shows_anything(shown) && same_world(shown, asked));
}

static bool asks_for_try_of(const Slide *asked, const Slide *shown) {
    const SolverSettings *a = &asked->scene.rules.solver, *b = &shown->scene.rules.solver;
    const Solver *solver = solver_at(a->solver);
    return asked != shown && asked->question == QUESTION_PROBE && same_world(asked, shown) &&
           a->solver == b->solver && (!solver->step || solver->step(a) == solver->step(b));
}

static int tries_shown(const Slide *slide) {
    return slide_tries_shown(slide, INT_MAX);
}

static bool worked_example(const Lesson *lesson, const Slide *slide) {
    for (int i = 0; i < lesson->count; i++)
        if (lesson->slides[i]->question == QUESTION_PROBE &&
            asks_for_try_of(slide, lesson->slides[i]) &&
            tries_shown(lesson->slides[i]) > tries_shown(slide))
            return true;
    return false;
}

int lesson_tries_allowed(const Lesson *lesson, int slide) {
    int allowed = INT_MAX;
    for (int i = 0; i < lesson->count; i++)
        if (asks_for_try_of(lesson->slides[i], lesson->slides[slide]) &&
            tries_shown(lesson->slides[i]) < allowed && !worked_example(lesson, lesson->slides[i]))
            allowed = tries_shown(lesson->slides[i]);
    return allowed;
}

Printing lesson_printing(const Lesson *lesson, int slide) {
    const Slide *shown = lesson->slides[slide];
    if (shown->spoils)
        return PRINTING_KEY_ONLY;
    if (asks(shown) && worked_example(lesson, shown))
        return PRINTING_WHOLE;
    if (asks(shown))
        return shown->question != QUESTION_AIM &&
                       shown->scene.view.step > lesson_tries_allowed(lesson, slide)
                   ? PRINTING_WORDS
                   : PRINTING_QUESTION;
    if (shown->level.task != TASK_NONE)
        return PRINTING_BLANKS;
    for (int i = 0; i < lesson->count; i++)
        if (lesson_gives_away(lesson, slide, i))
            return PRINTING_BLANKS;
    return PRINTING_WHOLE;
}

// What is given, and what follows from it at a time that the slide itself names.
static bool is_given(Fact fact) {
    return fact == FACT_KEY || fact == FACT_RANGE || fact == FACT_SPEED ||
           (fact >= FACT_DISTANCE && fact <= FACT_SLOPE);
}

void slide_blank_results(const char *words, Text *blanked) {
    for (Piece piece = {.next = words}; placeholder_next(&piece);) {
        Placeholder placeholder;
        if (piece.braced && placeholder_parse(piece.start, piece.length, &placeholder, NULL) &&
            !is_given(placeholder.fact))
            text_add(blanked, piece.maths_end ? "\\text{______}" : "______");
        else
            text_add_bytes(blanked, piece.source, (size_t)(piece.next - piece.source));
    }
}
