// The language in which a lesson is shown.
#include "scene/lesson/lesson.h"

static const char *shown(bool built_in, const char *words) {
    return built_in ? tr_in("built in", words) : words;
}

const Language *slide_language(const Slide *slide) {
    return slide->built_in ? language_now() : slide->language ? slide->language : language_at(0);
}

const char *slide_shown(const Slide *slide, Wording wording) {
    const bool is_read = wording == WORDING_UNIT || wording == WORDING_TOLERANCE;
    return shown(slide->built_in && !is_read, slide_words(slide, wording));
}

Label slide_unit_shown(const Slide *slide) {
    const Language *before = language_use(slide_language(slide));
    const Label unit = label("%s", tr_in("unit", slide_unit(slide).text));
    language_use(before);
    return unit;
}

const char *lesson_title(const Lesson *lesson) {
    return shown(lesson->built_in, lesson->title.text);
}

const char *lesson_summary(const Lesson *lesson) {
    return shown(lesson->built_in, lesson->summary.text);
}

Slide *slide_adopt(const Slide *slide) {
    Slide *own = slide_clone(slide);
    for (Wording wording = 0; wording < WORDING_COUNT; wording++)
        slide_set_words(own, wording, slide_shown(slide, wording));
    own->language = slide_language(slide);
    own->built_in = false;
    return own;
}

void lesson_adopt(Lesson *lesson) {
    if (!lesson->built_in)
        return;
    for (int i = 0; i < lesson->count; i++) {
        Slide *own = slide_adopt(lesson->slides[i]);
        slide_release(lesson->slides[i]);
        lesson->slides[i] = own;
    }
    lesson->title = label("%s", lesson_title(lesson));
    lesson->summary = sentence("%s", lesson_summary(lesson));
    lesson->language = language_now();
    lesson->built_in = false;
}
