// Writing a lesson: a slide's words first, as they are read aloud, and its scene last.
#include "scene/lesson/lesson.h"

#include "scene/document.h"
#include "scene/lesson/parts.h"

static void add_words(cJSON *object, const char *key, const char *words) {
    if (*words)
        cJSON_AddStringToObject(object, key, words);
}

static void add_flags(cJSON *object, const char *key, const char *const *names, const bool *flags) {
    cJSON *list = cJSON_AddArrayToObject(object, key);
    for (int i = 0; names[i]; i++)
        if (flags[i])
            cJSON_AddItemToArray(list, cJSON_CreateString(names[i]));
}

static void add_question(cJSON *object, const Slide *slide) {
    cJSON *question = cJSON_AddObjectToObject(object, "question");
    cJSON_AddStringToObject(question, "kind", question_names[slide->question]);
    add_words(question, "ask", slide_words(slide, WORDING_ASK));
    add_words(question, "hint", slide_words(slide, WORDING_HINT));
    if (slide->question == QUESTION_NUMBER) {
        add_words(question, "answer", slide_words(slide, WORDING_ANSWER));
        add_words(question, "unit", slide_words(slide, WORDING_UNIT));
    }
    if (slide_takes_number(slide))
        add_words(question, "tolerance", slide_words(slide, WORDING_TOLERANCE));
    if (slide->question != QUESTION_CHOICE)
        return;
    cJSON *choices = cJSON_AddArrayToObject(question, "choices");
    for (int i = 0; i < slide_choices(slide); i++)
        cJSON_AddItemToArray(choices, cJSON_CreateString(slide_words(slide, wording_choice(i))));
    add_words(question, "answer", slide_words(slide, WORDING_ANSWER));
}

static void add_claims(cJSON *object, const Slide *slide) {
    cJSON *claims = cJSON_AddObjectToObject(object, "expect");
    for (int i = 0; i < slide->claim_count; i++) {
        const Claim *claim = &slide->claims[i];
        const double value = number_in(claim->value.text);
        if (!isnan(value))
            cJSON_AddNumberToObject(claims, claim->placeholder.text, value);
        else
            cJSON_AddStringToObject(claims, claim->placeholder.text, claim->value.text);
    }
}

static void add_keys(cJSON *object, const Slide *slide) {
    cJSON *sliders = slide->slider_count > 0 ? cJSON_AddArrayToObject(object, "sliders") : NULL;
    for (int i = 0; i < slide->slider_count; i++)
        cJSON_AddItemToArray(sliders, cJSON_CreateString(slide->sliders[i].text));
    cJSON *varied = slide->variation_count > 0 ? cJSON_AddObjectToObject(object, "vary") : NULL;
    for (int i = 0; i < slide->variation_count; i++) {
        const Variation *variation = &slide->variations[i];
        const double range[] = {variation->from, variation->to, variation->step};
        cJSON_AddItemToObject(varied, variation->key.text,
                              cJSON_CreateDoubleArray(range, COUNT(range)));
    }
}

static cJSON *slide_json(const Slide *slide) {
    cJSON *object = cJSON_CreateObject();
    add_words(object, "title", slide_words(slide, WORDING_TITLE));
    add_words(object, "text", slide_words(slide, WORDING_TEXT));
    add_flags(object, "panels", slide_panel_names, slide->panels);
    add_flags(object, "build", build_names, slide->builds);
    add_keys(object, slide);
    if (slide->spoils)
        cJSON_AddTrueToObject(object, "spoils");
    if (slide->level.task != TASK_NONE)
        cJSON_AddItemToObject(object, "level", level_json(&slide->level));
    if (slide->until > 0)
        cJSON_AddNumberToObject(object, "until", slide->until);
    if (slide->question != QUESTION_NONE)
        add_question(object, slide);
    add_words(object, "reveal", slide_words(slide, WORDING_REVEAL));
    if (slide->claim_count > 0)
        add_claims(object, slide);
    cJSON_AddItemToObject(object, "scene", scene_to_json(&slide->scene));
    return object;
}

void lesson_write(const Lesson *lesson, Text *json) {
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "version", LESSON_VERSION);
    add_words(root, "title", lesson->title.text);
    add_words(root, "summary", lesson->summary.text);
    // A catalogue that is only being tried out has no code that could be read back.
    if (lesson->language != language_at(0) && lesson->language &&
        language_find(lesson->language->code))
        add_words(root, "language", lesson->language->code);
    cJSON_AddNumberToObject(root, "seed", lesson->seed);
    if (lesson->no_practice)
        cJSON_AddFalseToObject(root, "practice");
    if (lesson->homework)
        cJSON_AddTrueToObject(root, "homework");
    if (lesson->attempts > 0)
        cJSON_AddNumberToObject(root, "attempts", lesson->attempts);
    cJSON *slides = cJSON_AddArrayToObject(root, "slides");
    for (int i = 0; i < lesson->count; i++)
        cJSON_AddItemToArray(slides, slide_json(lesson->slides[i]));
    json_print(root, 0, json);
    text_add(json, "\n");
    cJSON_Delete(root);
}
