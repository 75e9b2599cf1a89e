// Slides and lessons as values, and the rules that a slide must keep.
#include "scene/lesson/lesson.h"

#include "base/memory.h"
#include "scene/follow.h"
#include "scene/lesson/parts.h"
#include "scene/lesson/placeholder.h"

#include <string.h>

const char *const slide_panel_names[] = {"arena", "plot", "bdif", "steps", "code", NULL};
const char *const build_names[] = {"steps", "flight", NULL};
const char *const question_names[] = {"none", "aim", "probe", "choice", "number", NULL};

Slide *slide_new(const Scene *scene) {
    Slide *slide = NEW(Slide, 1);
    slide->holders = 1;
    slide->scene = scene_copy(scene);
    slide->panels[SLIDE_ARENA] = slide->panels[SLIDE_PLOT] = true;
    slide->builds[BUILD_STEPS] = slide->builds[BUILD_FLIGHT] = true;
    return slide;
}

Slide *slide_clone(const Slide *slide) {
    Slide *clone = NEW(Slide, 1);
    *clone = *slide;
    clone->holders = 1;
    clone->scene = scene_copy(&slide->scene);
    for (Wording wording = 0; wording < WORDING_COUNT; wording++) {
        clone->words[wording] = (Text){0};
        slide_set_words(clone, wording, slide_words(slide, wording));
    }
    return clone;
}

void slide_release(Slide *slide) {
    if (--slide->holders > 0)
        return;
    scene_release(&slide->scene);
    for (Wording wording = 0; wording < WORDING_COUNT; wording++)
        text_free(&slide->words[wording]);
    free(slide);
}

void slide_set_words(Slide *slide, Wording wording, const char *text) {
    Text words = {0};
    text_add_bytes(&words, text, strlen(text));
    text_free(&slide->words[wording]);
    slide->words[wording] = words;
}

int slide_choices(const Slide *slide) {
    int count = 0;
    while (slide->question == QUESTION_CHOICE && count < MAX_CHOICES &&
           slide->words[WORDING_CHOICE + count].length > 0)
        count++;
    return count;
}

static bool check_words(const Slide *slide, Error *error) {
    static const char *const keys[] = {
        "title",           "text",          "reveal",        "question.ask",
        "question.answer", "question.hint", "question.unit", "question.tolerance"};
    for (Wording wording = 0; wording < WORDING_COUNT; wording++) {
        const Label key = wording < WORDING_CHOICE
                              ? label("%s", keys[wording])
                              : label("question.choices.%d", (int)wording - WORDING_CHOICE);
        if (slide->words[wording].length - placeholder_escapes(slide_words(slide, wording)) >
            MAX_TEXT_BYTES)
            return error_input(error, "{key}: the text is longer than the limit of {most} bytes",
                               AS_TEXT("key", key.text), AS_COUNT("most", MAX_TEXT_BYTES));
        if (!placeholder_check(slide_words(slide, wording), error))
            return error_prefix(error, "%s", key.text);
    }
    return true;
}

Lesson lesson_copy(const Lesson *lesson) {
    for (int i = 0; i < lesson->count; i++)
        lesson->slides[i]->holders++;
    return *lesson;
}

void lesson_release(Lesson *lesson) {
    while (lesson->count > 0)
        lesson_remove(lesson, lesson->count - 1);
}

bool lesson_same(const Lesson *a, const Lesson *b) {
    bool same = a->count == b->count && strcmp(a->title.text, b->title.text) == 0 &&
                a->no_practice == b->no_practice && a->homework == b->homework &&
                a->attempts == b->attempts && a->seed == b->seed;
    for (int i = 0; i < a->count && same; i++)
        same = a->slides[i] == b->slides[i];
    return same;
}

Sentence lesson_words_warning(const Lesson *lesson) {
    Error error;
    for (int i = 0; i < lesson->count; i++)
        for (Wording wording = 0; wording < WORDING_COUNT; wording++)
            if (wording != WORDING_UNIT &&
                !placeholder_proofread(slide_words(lesson->slides[i], wording), &error))
                return say_plain("slide {n}: {cause}", AS_COUNT("n", i + 1),
                                 AS_TEXT("cause", error.message));
    return (Sentence){0};
}

static int points_in(const Slide *slide) {
    const Rules *rules = &slide->scene.rules;
    int points = rules->target.points.count + rules->target.input.count;
    for (int i = 0; i < rules->enemy_count; i++)
        points += rules->enemies[i].points.count + rules->enemies[i].input.count;
    return points;
}

static bool check_room(const Lesson *lesson, const Slide *slide, Error *error) {
    if (lesson->count == MAX_SLIDES)
        return error_input(error, "a lesson can have at most {most} slides",
                           AS_COUNT("most", MAX_SLIDES));
    int points = points_in(slide);
    for (int i = 0; i < lesson->count; i++)
        points += points_in(lesson->slides[i]);
    return points <= MAX_LESSON_POINTS ||
           error_input(
               error,
               "scene: a lesson can have at most {most} drawn points and frames of input in total",
               AS_COUNT("most", MAX_LESSON_POINTS));
}

bool lesson_insert(Lesson *lesson, int at, Slide *slide, Error *error) {
    if (slide->question == QUESTION_AIM || slide->level.task != TASK_NONE)
        scene_fit_aiming_by_eye(&slide->scene);
    // Its parts must agree, so that it can be saved and read again.
    if (!check_words(slide, error) || !slide_check_question(slide, error) ||
        !slide_check_keys(slide, error) || !slide_check_level(slide, error) ||
        !check_room(lesson, slide, error)) {
        slide_release(slide);
        return false;
    }
    for (int i = lesson->count++; i > at; i--)
        lesson->slides[i] = lesson->slides[i - 1];
    lesson->slides[at] = slide;
    slide->language = lesson->language;
    slide->built_in = lesson->built_in;
    return true;
}

void lesson_remove(Lesson *lesson, int at) {
    slide_release(lesson->slides[at]);
    lesson->count--;
    for (int i = at; i < lesson->count; i++)
        lesson->slides[i] = lesson->slides[i + 1];
}
