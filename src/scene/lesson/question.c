// The rules that a slide's question, sliders and varied numbers must keep.
#include "scene/lesson/parts.h"

#include "aim/solver.h"
#include "base/words/entry.h"
#include "base/words/typed.h"
#include "scene/keys/field.h"
#include "scene/lesson/placeholder.h"

#include <string.h>
#include <strings.h>

static bool check_choices(const Slide *slide, Error *error) {
    const char *answer = slide_words(slide, WORDING_ANSWER);
    if (slide_choices(slide) < 2)
        return error_input(error, "question.choices: it needs 2 to {most} choices",
                           AS_COUNT("most", MAX_CHOICES));
    bool offered = placeholder_any(answer);
    for (int i = 0; i < slide_choices(slide); i++)
        offered |= strcmp(answer, slide_words(slide, wording_choice(i))) == 0;
    return offered || error_input(error,
                                  "question.answer: \"{answer}\" is not one of the choices; repeat "
                                  "the right one, or give a placeholder that does",
                                  AS_EXCERPT("answer", answer));
}

Label slide_unit(const Slide *slide) {
    return label("%s", slide->question == QUESTION_PROBE
                           ? units_name(&slide->scene.terms.units, DIM_TIME).text
                           : slide_words(slide, WORDING_UNIT));
}

static Sentence without_word(const char *text, const char *word) {
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ')
        length--;
    if (length > strlen(word) && strncasecmp(text + length - strlen(word), word, strlen(word)) == 0)
        length -= strlen(word);
    return sentence("%.*s", (int)length, text);
}

AnswerUnit slide_answer_unit(const Slide *slide) {
    static const Dimension dimensions[] = {DIM_TIME, DIM_LENGTH, DIM_SPEED, DIM_ACCELERATION,
                                           DIM_ANGLE};
    const Units *own = &slide->scene.terms.units;
    const Label unit = slide_unit(slide);
    // A scene in pixels may still ask for metres, and one in metres for pixels.
    const Units systems[] = {
        *own, units_make(units_length_index(own) == 0, units_time_index(own), own->axes)};
    for (int i = 0; unit.text[0] && i < COUNT(systems) * COUNT(dimensions); i++) {
        const Units *units = &systems[i / COUNT(dimensions)];
        const Dimension dimension = dimensions[i % COUNT(dimensions)];
        Typed one;
        if (typed_read(units, dimension, label("1 %s", unit.text).text, &one, NULL) && one.has_unit)
            return (AnswerUnit){dimension, *units, one.shown, units == &systems[0]};
    }
    return (AnswerUnit){DIM_NUMBER, *own, 1, true};
}

bool slide_read_number(const Slide *slide, const char *text, double *value, Error *error) {
    const AnswerUnit unit = slide_answer_unit(slide);
    Typed typed;
    // A unit that is only a word may be typed too, and means nothing.
    const Label word = unit.dimension == DIM_NUMBER ? slide_unit(slide) : (Label){0};
    const Sentence sum =
        without_word(without_word(text, word.text).text, entry_from_language(word.text).text);
    if (!typed_read(&unit.units, unit.dimension, sum.text, &typed, error))
        return false;
    *value = typed.has_unit ? typed.shown / unit.size : typed.shown;
    return true;
}

bool slide_tolerance(const Slide *slide, double answer, double *tolerance, Error *error) {
    const char *text = slide_words(slide, WORDING_TOLERANCE);
    const char *percent = strchr(*text ? text : (text = USUAL_TOLERANCE), '%');
    const bool share = percent && !percent[1 + strspn(percent + 1, " ")];
    Typed percentage = {0};
    if (share ? !typed_read(&slide->scene.terms.units, DIM_NUMBER,
                            label("%.*s", (int)(percent - text), text).text, &percentage, error)
              : !slide_read_number(slide, text, tolerance, error))
        return false;
    *tolerance = share ? percentage.shown : *tolerance;
    if (*tolerance < 0)
        return error_input(error, "it cannot be negative");
    *tolerance *= share ? fabs(answer) / 100 : 1;
    return true;
}

static bool check_number(const Slide *slide, Error *error) {
    // The scene's numbers are not known here, so each placeholder stands for one that is harmless.
    Text sum = {0};
    int count = 0;
    for (Piece piece = {.next = slide_words(slide, WORDING_ANSWER)}; placeholder_next(&piece);) {
        if (piece.braced)
            text_add(&sum, "%.3f", 1000 / (1.37 + count++));
        else
            text_add_bytes(&sum, piece.start, (size_t)piece.length);
    }
    double value = 0;
    const bool read =
        sum.length > 0 ? slide_read_number(slide, sum.bytes, &value, error)
                       : error_input(error, "it needs a number, or a placeholder such as {example}",
                                     AS_TEXT("example", "{true_time}"));
    text_free(&sum);
    return read || error_prefix(error, "question.answer");
}

bool slide_check_question(const Slide *slide, Error *error) {
    const Rules *rules = &slide->scene.rules;
    const bool one_shot = rules_fire_once(rules) && !ship_type(&rules->target)->recorded &&
                          view_shows_own_shot(&slide->scene.view);
    double tolerance = 0;
    if (slide->question == QUESTION_CHOICE)
        return check_choices(slide, error);
    if (slide_takes_number(slide) && !slide_tolerance(slide, 1, &tolerance, error))
        return error_prefix(error, "question.tolerance");
    if (slide->question == QUESTION_NUMBER)
        return check_number(slide, error);
    if (slide->question != QUESTION_NONE && !one_shot)
        return error_input(error,
                           "question.kind: \"{kind}\" needs a single shot on the Explore page",
                           AS_TEXT("kind", question_names[slide->question]));
    if (slide->question != QUESTION_NONE && rules_goal(rules) != GOAL_MEET)
        return error_input(error, "question.kind: \"{kind}\" needs the goal \"meet\"",
                           AS_TEXT("kind", question_names[slide->question]));
    if (slide->question == QUESTION_PROBE &&
        (solver_at(rules->solver.solver)->family != FAMILY_SEARCH ||
         solver_at(rules->solver.solver)->flies_trials))
        return error_input(error, "question.kind: \"probe\" needs a search, not “{title}”",
                           AS_TEXT("title", tr(solver_at(rules->solver.solver)->title)));
    return true;
}

bool slide_number_key(const Scene *scene, const char *text, Label *name, Error *error) {
    Key key;
    if (!key_parse(text, &key, error))
        return false;
    *name = key_name(key);
    if (key.param->type != PARAM_REAL && key.param->type != PARAM_WHOLE)
        return error_input(error, "{key} is not a number", AS_TEXT("key", name->text));
    return key.item < field_items(scene, key.param) ||
           error_input(error, "the scene has no {key}", AS_TEXT("key", name->text));
}

bool slide_add_slider(Slide *slide, const char *key, Error *error) {
    Label name;
    if (slide->slider_count == MAX_SLIDERS)
        return error_input(error, "the limit is {most} sliders", AS_COUNT("most", MAX_SLIDERS));
    if (!slide_number_key(&slide->scene, key, &name, error))
        return false;
    for (int i = 0; i < slide->slider_count; i++)
        if (strcmp(slide->sliders[i].text, name.text) == 0)
            return error_input(error, "{key} is given twice", AS_TEXT("key", name.text));
    slide->sliders[slide->slider_count++] = name;
    return true;
}

int variation_count(const Variation *variation) {
    return 1 + (int)floor((variation->to - variation->from) / variation->step + 1e-9);
}

bool variation_apply(const Variation *variation, int index, Scene *scene, Error *error) {
    const Label value = label("%.12g", variation->from + index * variation->step);
    return scene_set(scene, variation->key.text, value.text, error);
}

static bool check_variation(const Slide *slide, const Variation *variation, Error *error) {
    Label name;
    if (!slide_number_key(&slide->scene, variation->key.text, &name, error))
        return false;
    if (!(variation->step > 0 && variation->to >= variation->from &&
          (variation->to - variation->from) / variation->step < MAX_VARIED_VALUES))
        return error_input(
            error, "{key}: it takes [from, to, step], from low to high, with at most {most} values",
            AS_TEXT("key", name.text), AS_COUNT("most", MAX_VARIED_VALUES));
    Scene scene = slide->scene;
    const int last = variation_count(variation) - 1;
    return variation_apply(variation, 0, &scene, error) &&
           variation_apply(variation, min_int(1, last), &scene, error) &&
           variation_apply(variation, last, &scene, error);
}

bool slide_check_keys(const Slide *slide, Error *error) {
    Label name;
    for (int i = 0; i < slide->slider_count; i++)
        if (!slide_number_key(&slide->scene, slide->sliders[i].text, &name, error))
            return error_prefix(error, "sliders");
    for (int i = 0; i < slide->variation_count; i++)
        if (!check_variation(slide, &slide->variations[i], error))
            return error_prefix(error, "vary");
    return true;
}
