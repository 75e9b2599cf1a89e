// Which homework a hand-in answers. Hand-ins outlive releases, so no change to this file may alter
// the code of an existing lesson; study_released_homework pins some.
#include "study/homework/paper.h"

#include "scene/document.h"
#include "scene/keys/field.h"

#include <assert.h>
#include <string.h>

// To seven digits, since the last ones differ between platforms. The factor keeps a typed number
// such as 0.12345675 away from the point at which rounding turns.
static uint32_t hash_number(uint32_t sum, double value) {
    return paper_hash(sum, label("%.7g", fabs(value) < 1e-11 ? 0 : value * (1 + 1e-11)).text);
}

static uint32_t hash_json(uint32_t sum, const cJSON *node) {
    for (const cJSON *item = node->child; item; item = item->next)
        sum = hash_json(sum, item);
    return cJSON_IsString(node)
               ? paper_hash(sum, node->valuestring)
               : hash_number(sum, cJSON_IsNumber(node) ? node->valuedouble : cJSON_IsTrue(node));
}

// Byte by byte, since in Lua the case of a letter matters.
static uint32_t hash_script(uint32_t sum, const char *text) {
    for (; *text; text++)
        sum = paper_hash(sum, label("%d", (unsigned char)*text).text);
    return sum;
}

// A key's name, and its value as a file has it.
static uint32_t hash_key(const Scene *scene, Key key) {
    if (key.param->script != SCRIPT_NONE)
        return hash_script(paper_hash(PAPER_HASH_START, key_name(key).text),
                           field_text(scene, key));
    cJSON *value = scene_value_json(scene, key);
    const uint32_t sum = hash_json(paper_hash(PAPER_HASH_START, key_name(key).text), value);
    cJSON_Delete(value);
    return sum;
}

// The caption, the names, the notes and the view are not rules.
static bool is_rule(const Param *param) {
    static_assert(offsetof(Scene, rules) == 0, "a scene starts with its rules");
    return !param_is_polar(param) &&
           (param->owner == OWNER_SHIP || param->owner == OWNER_RING || param_is_of_units(param) ||
            (param->owner == OWNER_SCENE && param->offset < sizeof(Rules)));
}

// Keys at their default are left out and the rest are added up, so that neither a new key nor a new
// order of keys changes the result.
static uint32_t hash_scene(const Scene *scene) {
    const Scene plain = scene_default(), scaled = scene_defaults_of(scene);
    uint32_t sum = 0;
    for (Key key = {0}; field_next(scene, &key);) {
        const Scene *usual = param_is_of_units(key.param) ? &plain : &scaled;
        if (is_rule(key.param) &&
            (key.param->always ||
             (!field_same(scene, usual, key) && hash_key(scene, key) != hash_key(usual, key))))
            sum += hash_key(scene, key);
    }
    return sum;
}

static bool same_rules(const Scene *a, const Scene *b) {
    bool same = a->rules.enemy_count == b->rules.enemy_count;
    for (Key key = {0}; same && field_next(a, &key);)
        same = !is_rule(key.param) || field_same(a, b, key);
    return same;
}

static bool vary_alike(const Slide *a, const Slide *b, bool version_1) {
    bool alike = a->variation_count > 0 && a->variation_count == b->variation_count;
    for (int i = 0; alike && i < a->variation_count; i++) {
        const Variation *one = &a->variations[i], *other = &b->variations[i];
        alike = strcmp(one->key.text, other->key.text) == 0 && one->from == other->from &&
                one->to == other->to && one->step == other->step;
    }
    return alike && (version_1 ? scene_same : same_rules)(&a->scene, &b->scene);
}

int paper_stream(const Lesson *lesson, int slide, bool version_1) {
    int first = 0;
    while (first < slide && !vary_alike(lesson->slides[first], lesson->slides[slide], version_1))
        first++;
    return first;
}

// A level deals its rounds to fit its camera.
static uint32_t hash_level(uint32_t sum, const Slide *slide) {
    static const char *const keys[] = {"view.camera.x", "view.camera.y", "view.camera.width",
                                       "view.camera.height"};
    const Level *level = &slide->level;
    sum = paper_hash(sum, task_names[level->task - TASK_FIRE]);
    sum = paper_hash(sum, label("%d %d %d", level->meetings, level->call, level->frames).text);
    for (int i = 0; i < level->solver_count; i++)
        sum = paper_hash(sum, solver_at(level->solvers[i])->name);
    for (int i = 0; i < COUNT(keys); i++)
        sum = hash_number(sum, scene_number(&slide->scene, keys[i]));
    return sum;
}

// What a slide expects decides which of its varied numbers are drawn again.
static uint32_t hash_variations(uint32_t sum, const Slide *slide) {
    for (int i = 0; i < slide->variation_count; i++) {
        const Variation *varied = &slide->variations[i];
        sum = hash_number(paper_hash(sum, varied->key.text), varied->from);
        sum = hash_number(hash_number(sum, varied->to), varied->step);
    }
    for (int i = 0; i < slide->claim_count; i++)
        sum = paper_hash(paper_hash(sum, slide->claims[i].placeholder.text),
                         slide->claims[i].value.text);
    return sum;
}

Label paper_code(const Lesson *lesson) {
    uint32_t sum = paper_hash(PAPER_HASH_START, label("%u", lesson->seed).text);
    for (int i = 0; i < lesson->count; i++) {
        const Slide *slide = lesson->slides[i];
        if (paper_worth(slide) == 0)
            continue;
        sum = paper_hash(sum, label("%d %s %d %u", i, question_names[slide->question],
                                    slide_choices(slide), hash_scene(&slide->scene))
                                  .text);
        // A hand-in's numbers are in the question's unit, however that is spelt.
        sum = hash_number(sum, slide_answer_unit(slide).size);
        if (slide->question == QUESTION_PROBE)
            sum = hash_number(sum, max_int(slide->scene.view.step, 1));
        if (slide->level.task != TASK_NONE)
            sum = hash_level(sum, slide);
        if (slide->variation_count > 0)
            sum = hash_variations(hash_number(sum, paper_stream(lesson, i, false)), slide);
    }
    return label("%08x", sum);
}

// What a translation leaves alone: a leading minus, each run of digits, and each placeholder.
static uint32_t hash_numerals(const char *words) {
    uint32_t sum = text_starts_with(words, "-") || text_starts_with(words, "−");
    for (size_t length = 0; *(words += strcspn(words, "0123456789{")); words += length) {
        length = *words == '{' ? strcspn(words, "}") : strspn(words, "0123456789");
        sum = paper_hash(sum, label("%.*s", (int)length, words).text);
    }
    return sum;
}

Handin paper_start(const Lesson *lesson, Label name) {
    uint32_t choices = PAPER_HASH_START, answers = PAPER_HASH_START;
    for (int i = 0; i < lesson->count; i++) {
        const Slide *slide = lesson->slides[i];
        const char *answer = slide_words(slide, WORDING_ANSWER);
        // They are added up, since paper_guess follows a choice to its new place.
        uint32_t offered = 0, right = hash_numerals(answer);
        for (int k = 0; k < slide_choices(slide); k++) {
            offered += hash_numerals(slide_words(slide, wording_choice(k)));
            right += strcmp(slide_words(slide, wording_choice(k)), answer) == 0 ? (uint32_t)k : 0;
        }
        if (slide->question != QUESTION_NONE) {
            choices = paper_hash(choices, label("%u", offered).text);
            answers = paper_hash(answers, label("%u", right).text);
        }
    }
    return (Handin){paper_code(lesson),
                    label("%08x", choices),
                    label("%08x", answers),
                    lesson->title,
                    name,
                    .allowed = lesson->attempts > 0 ? lesson->attempts : USUAL_ATTEMPTS};
}

static uint32_t hash_number_v1(uint32_t sum, double value) {
    return paper_hash(sum, label("%.6g", fabs(value) < 1e-9 ? 0 : value).text);
}

static uint32_t hash_question_v1(uint32_t sum, const Slide *slide) {
    const Rules *rules = &slide->scene.rules;
    const double numbers[] = {rules->shooter.position.x, rules->shooter.position.y,
                              rules->target.position.x,  rules->target.position.y,
                              rules->target.velocity.x,  rules->target.velocity.y,
                              rules->bullet.speed,       rules->bullet.gravity};
    sum =
        paper_hash(sum, slide->level.task != TASK_NONE ? "level" : question_names[slide->question]);
    sum = paper_hash_words(sum, slide_words(slide, WORDING_ASK));
    for (int i = 0; i < slide_choices(slide); i++)
        sum = paper_hash_words(sum, slide_words(slide, wording_choice(i)));
    for (int i = 0; i < COUNT(numbers); i++)
        sum = hash_number_v1(sum, numbers[i]);
    for (int i = 0; i < slide->variation_count; i++) {
        const Variation *varied = &slide->variations[i];
        sum = hash_number_v1(paper_hash(sum, varied->key.text), varied->from);
        sum = hash_number_v1(hash_number_v1(sum, varied->to), varied->step);
    }
    return sum;
}

// A hand-in of version 1 names its homework by the wording and a few numbers.
static Label code_v1(const Lesson *lesson) {
    uint32_t sum = paper_hash(paper_hash(PAPER_HASH_START, lesson->title.text),
                              label("%u", lesson->seed).text);
    for (int i = 0; i < lesson->count; i++)
        if (paper_worth(lesson->slides[i]) > 0)
            sum = hash_question_v1(hash_number_v1(sum, i), lesson->slides[i]);
    return label("%08x", sum);
}

static bool fits_digest(const Label *kept, const Label *digest) {
    return !kept->text[0] || strcmp(kept->text, digest->text) == 0;
}

static bool has_code_of(const Handin *handin, const Lesson *lesson) {
    if (handin->version == 1)
        return strcmp(handin->homework.text, code_v1(lesson).text) == 0;
    const Handin now = paper_start(lesson, handin->name);
    return strcmp(handin->homework.text, now.homework.text) == 0 &&
           fits_digest(&handin->choices, &now.choices) &&
           (fits_digest(&handin->answers, &now.answers) || paper_has_title(lesson, handin));
}

bool paper_has_title(const Lesson *lesson, const Handin *handin) {
    return name_same(handin_tidied(handin->title.text).text,
                     handin_tidied(lesson->title.text).text);
}

bool paper_same(const Lesson *a, const Lesson *b) {
    const Handin handin = paper_start(a, (Label){""});
    return has_code_of(&handin, b);
}

bool paper_edition_of(const Handin *handin, const char *builtin, Lesson *lesson) {
    for (int i = 0; lesson_edition_file(i); i++) {
        const Asset *file = lesson_edition_file(i);
        // Version 1's code covers the title, so editions with other titles need not be read.
        if (!strstr(file->name, label("%s.json", builtin).text) ||
            (handin->version == 1 && !strstr(file->bytes, handin->title.text)))
            continue;
        Lesson edition = lesson_edition(i);
        if (has_code_of(handin, &edition)) {
            edition.homework = true;
            edition.attempts = paper_allowed(&edition, handin);
            *lesson = edition;
            return true;
        }
        lesson_release(&edition);
    }
    return false;
}

bool paper_answers(const Lesson *lesson, const Handin *handin) {
    Lesson edition;
    if (has_code_of(handin, lesson))
        return true;
    if (handin->version != 1 || !paper_edition_of(handin, "", &edition))
        return false;
    bool reworded = paper_same(&edition, lesson);
    // Version 1 kept only the place of a choice, so none may have moved.
    for (int i = 0; reworded && i < min_int(edition.count, lesson->count); i++)
        for (int k = 0; k < slide_choices(edition.slides[i]); k++) {
            const PlayMove move = paper_move(edition.slides[i], (Guess){.made = true, .value = k});
            reworded &= paper_guess(lesson->slides[i], &move).value == k;
        }
    lesson_release(&edition);
    return reworded;
}
