// Reading a lesson. Like a scene, it may have its keys in any order and any letter case; unknown
// and repeated ones are refused by name.
#include "scene/lesson/lesson.h"

#include "base/utf8.h"
#include "scene/document.h"
#include "scene/keys/nearest.h"
#include "scene/lesson/parts.h"
#include "scene/lesson/placeholder.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

// The largest lesson has about two thirds of this.
static const JsonLimit LIMIT = {
    2500000, N_("a lesson's limits are 500 slides, and 300000 drawn points and frames of input")};

bool lesson_recognise(const char *text) {
    // Within a string, the closing quote would have a backslash before it.
    static const char key[] = "\"slides\"";
    for (const char *at = strchr(text, '"'); at; at = strchr(at + 1, '"'))
        if (strncasecmp(at, key, strlen(key)) == 0 &&
            at[strlen(key) + strspn(at + strlen(key), BLANK)] == ':')
            return true;
    return false;
}

static Label trimmed(const char *text) {
    return text_trimmed(text, strlen(text));
}

int parts_find_name(const char *word, const char *const *names, const char *refusal, Error *error) {
    Nearest nearest = {.typed = word};
    Label all = {""};
    for (int i = 0; names[i]; i++) {
        if (strcasecmp(word, names[i]) == 0)
            return i;
        nearest_offer(&nearest, names[i]);
        all = label("%s%s%s", all.text, i > 0 ? ", " : "", names[i]);
    }
    const Label list = say_plain_label("use one of {names}", AS_TEXT("names", all.text));
    error_input(error, refusal, AS_EXCERPT("name", word),
                AS_TEXT("advice", nearest_advice(&nearest, list.text).text));
    return -1;
}

// In the refusal, {kind} is what the file has instead, such as "a list".
static bool refuse_kind(const cJSON *node, const char *refusal, Error *error) {
    return error_input(error, refusal, AS_TEXT("kind", json_kind(node)));
}

bool parts_check_object(const cJSON *object, const char *const *keys, Error *error) {
    if (!cJSON_IsObject(object))
        return refuse_kind(object, N_("it takes an object, not {kind}"), error);
    for (const cJSON *member = object->child; member; member = member->next) {
        if (keys && parts_find_name(member->string, keys, N_("unknown key \"{name}\"; {advice}"),
                                    error) < 0)
            return false;
        if (json_repeats(object, member))
            return error_input(error, "{key}: duplicate key; it is given twice",
                               AS_EXCERPT("key", member->string));
    }
    return true;
}

// Appends a text, or a number as it was typed. A missing node is an empty text.
static bool read_text(const cJSON *node, int most, Text *text, Error *error) {
    if (cJSON_IsNumber(node) && isfinite(node->valuedouble))
        text_add(text, "%s", number_exact(node->valuedouble).text);
    if (!node || text->length > 0)
        return true;
    if (!cJSON_IsString(node))
        return refuse_kind(node, N_("it takes text in quotes, not {kind}"), error);
    if (strlen(node->valuestring) > (size_t)most)
        return error_input(error, "the text is longer than the limit of {most} bytes",
                           AS_COUNT("most", most));
    if (!utf8_valid(node->valuestring))
        return error_input(error, "the text is not UTF-8; save the file as UTF-8");
    for (const char *at = node->valuestring; *at; at++)
        if (*at != '\r')
            text_add_bytes(text, (unsigned char)*at < ' ' && *at != '\n' ? " " : at, 1);
    return true;
}

static bool read_short(const cJSON *node, char *to, size_t size, Error *error) {
    Text text = {0};
    const bool ok = read_text(node, (int)size - 1, &text, error);
    utf8_copy(to, size, text_string(&text));
    text_free(&text);
    return ok;
}

static int words_limit(const cJSON *node) {
    return MAX_TEXT_BYTES + (cJSON_IsString(node) ? placeholder_escapes(node->valuestring) : 0);
}

static bool read_words(const cJSON *object, const char *key, Text *words, Error *error) {
    const cJSON *node = cJSON_GetObjectItem(object, key);
    return read_text(node, words_limit(node), words, error) || error_prefix(error, "%s", key);
}

static bool read_flags(const cJSON *list, const char *const *names, bool *flags, Error *error) {
    if (!list)
        return true;
    if (!cJSON_IsArray(list))
        return refuse_kind(list, N_("it takes a list of names, [...], not {kind}"), error);
    for (int i = 0; names[i]; i++)
        flags[i] = false;
    for (const cJSON *item = list->child; item; item = item->next) {
        if (!cJSON_IsString(item))
            return refuse_kind(item, N_("it takes names in quotes, not {kind}"), error);
        const int index = parts_find_name(trimmed(item->valuestring).text, names,
                                          N_("unknown name \"{name}\"; {advice}"), error);
        if (index < 0)
            return false;
        flags[index] = true;
    }
    return true;
}

typedef bool PartReader(const cJSON *node, Slide *slide, Error *error);

// A part may be left out. A refusal starts with its key.
static bool read_part(const cJSON *object, const char *key, PartReader *reader, Slide *slide,
                      Error *error) {
    const cJSON *node = cJSON_GetObjectItem(object, key);
    return !node || reader(node, slide, error) || error_prefix(error, "%s", key);
}

static bool read_choices(const cJSON *list, Slide *slide, Error *error) {
    if (!cJSON_IsArray(list))
        return refuse_kind(list, N_("it takes a list of texts, [...], not {kind}"), error);
    if (cJSON_GetArraySize(list) > MAX_CHOICES)
        return error_input(error, "the limit is {most} choices", AS_COUNT("most", MAX_CHOICES));
    Text *words = &slide->words[WORDING_CHOICE];
    for (const cJSON *item = list->child; item; item = item->next, words++) {
        if (!read_text(item, words_limit(item), words, error))
            return false;
        if (words->length == 0)
            return error_input(error, "a choice is empty");
    }
    return true;
}

// Refuses a key that this kind of question has no use for.
static bool check_question_keys(const cJSON *object, const Slide *slide, Error *error) {
    const bool choice = slide->question == QUESTION_CHOICE,
               number = slide->question == QUESTION_NUMBER;
    const struct {
        const char *key, *refusal;
        bool used;
    } keys[] = {{"choices", N_("choices: only the kind \"choice\" takes this key"), choice},
                {"answer", N_("answer: only the kinds \"choice\" and \"number\" take this key"),
                 choice || number},
                {"unit", N_("unit: only the kind \"number\" takes this key"), number},
                {"tolerance",
                 N_("tolerance: only the kinds \"number\" and \"probe\" take this key"),
                 slide_takes_number(slide)}};
    for (int i = 0; i < COUNT(keys); i++)
        if (!keys[i].used && cJSON_GetObjectItem(object, keys[i].key))
            return error_input(error, keys[i].refusal);
    return true;
}

static bool read_question(const cJSON *object, Slide *slide, Error *error) {
    static const char *const keys[] = {"kind", "ask",  "choices",   "answer",
                                       "hint", "unit", "tolerance", NULL};
    if (!parts_check_object(object, keys, error))
        return false;
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(object, "kind"));
    if (!name)
        return error_input(error, "kind: it takes \"aim\", \"probe\", \"choice\" or \"number\"");
    const int kind = parts_find_name(trimmed(name).text, question_names,
                                     N_("unknown kind \"{name}\"; {advice}"), error);
    if (kind < 0)
        return false;
    slide->question = (Question)kind;
    return check_question_keys(object, slide, error) &&
           read_words(object, "ask", &slide->words[WORDING_ASK], error) &&
           read_words(object, "answer", &slide->words[WORDING_ANSWER], error) &&
           read_words(object, "hint", &slide->words[WORDING_HINT], error) &&
           read_words(object, "unit", &slide->words[WORDING_UNIT], error) &&
           read_words(object, "tolerance", &slide->words[WORDING_TOLERANCE], error) &&
           read_part(object, "choices", read_choices, slide, error);
}

static bool read_sliders(const cJSON *list, Slide *slide, Error *error) {
    if (!cJSON_IsArray(list))
        return refuse_kind(list, N_("it takes a list of keys, [...], not {kind}"), error);
    for (const cJSON *item = list->child; item; item = item->next) {
        if (!cJSON_IsString(item))
            return refuse_kind(item, N_("it takes keys in quotes, not {kind}"), error);
        if (!slide_add_slider(slide, trimmed(item->valuestring).text, error))
            return false;
    }
    return true;
}

static bool read_variations(const cJSON *object, Slide *slide, Error *error) {
    if (cJSON_GetArraySize(object) > MAX_VARIATIONS)
        return error_input(error, "the limit is {most} keys", AS_COUNT("most", MAX_VARIATIONS));
    if (!parts_check_object(object, NULL, error))
        return false;
    for (const cJSON *member = object->child; member; member = member->next) {
        Variation *variation = &slide->variations[slide->variation_count++];
        if (!slide_number_key(&slide->scene, member->string, &variation->key, error))
            return false;
        if (!cJSON_IsArray(member) || cJSON_GetArraySize(member) != 3)
            return error_input(error, "{key}: it takes [from, to, step]",
                               AS_TEXT("key", variation->key.text));
        if (!json_number(member->child, &variation->from, error) ||
            !json_number(member->child->next, &variation->to, error) ||
            !json_number(member->child->next->next, &variation->step, error))
            return error_prefix(error, "%s", variation->key.text);
    }
    return true;
}

static bool read_claims(const cJSON *object, Slide *slide, Error *error) {
    if (cJSON_GetArraySize(object) > MAX_CLAIMS)
        return error_input(error, "the limit is {most} keys", AS_COUNT("most", MAX_CLAIMS));
    if (!parts_check_object(object, NULL, error))
        return false;
    for (const cJSON *member = object->child; member; member = member->next) {
        Claim *claim = &slide->claims[slide->claim_count++];
        Placeholder placeholder;
        claim->placeholder = label("%s", member->string);
        if (!placeholder_parse(member->string, (int)strlen(member->string), &placeholder, error))
            return false;
        if (!read_short(member, claim->value.text, sizeof claim->value.text, error))
            return error_prefix(error, "%s", claim->placeholder.text);
        claim->value = trimmed(claim->value.text);
    }
    return true;
}

static bool read_until(const cJSON *node, Slide *slide, Error *error) {
    if (!json_number(node, &slide->until, error))
        return false;
    return (slide->until >= 0 && slide->until <= MAX_FRAMES) ||
           error_input(error, "{value} is out of range (0 to {most})",
                       AS_TEXT("value", number_exact(slide->until).text),
                       AS_COUNT("most", MAX_FRAMES));
}

bool parts_read_flag(const cJSON *root, const char *key, bool *flag, Error *error) {
    const cJSON *node = cJSON_GetObjectItem(root, key);
    if (node && !cJSON_IsBool(node))
        return refuse_kind(node, N_("it takes true or false, not {kind}"), error) ||
               error_prefix(error, "%s", key);
    *flag = node ? cJSON_IsTrue(node) : *flag;
    return true;
}

static bool read_parts(const cJSON *object, Slide *slide, Error *error) {
    return parts_read_flag(object, "spoils", &slide->spoils, error) &&
           read_words(object, "title", &slide->words[WORDING_TITLE], error) &&
           read_words(object, "text", &slide->words[WORDING_TEXT], error) &&
           read_words(object, "reveal", &slide->words[WORDING_REVEAL], error) &&
           (read_flags(cJSON_GetObjectItem(object, "panels"), slide_panel_names, slide->panels,
                       error) ||
            error_prefix(error, "panels")) &&
           (read_flags(cJSON_GetObjectItem(object, "build"), build_names, slide->builds, error) ||
            error_prefix(error, "build")) &&
           read_part(object, "until", read_until, slide, error) &&
           read_part(object, "question", read_question, slide, error) &&
           read_part(object, "sliders", read_sliders, slide, error) &&
           read_part(object, "vary", read_variations, slide, error) &&
           read_part(object, "level", slide_read_level, slide, error) &&
           read_part(object, "expect", read_claims, slide, error);
}

// Version 1 had no maths. A unit and a tolerance still have none.
static void escape_dollars(Slide *slide) {
    for (Wording wording = 0; wording < WORDING_COUNT; wording++) {
        if (wording == WORDING_UNIT || wording == WORDING_TOLERANCE ||
            (wording == WORDING_ANSWER && slide->question != QUESTION_CHOICE))
            continue;
        Text escaped = {0};
        placeholder_escape_dollars(slide_words(slide, wording), &escaped);
        text_free(&slide->words[wording]);
        slide->words[wording] = escaped;
    }
}

static bool read_slide(const cJSON *object, int version, Lesson *lesson, Error *error) {
    static const char *const keys[] = {"title",    "text",   "panels", "build", "until",
                                       "question", "reveal", "expect", "scene", "sliders",
                                       "vary",     "spoils", "level",  NULL};
    if (!parts_check_object(object, keys, error))
        return false;
    const cJSON *given = cJSON_GetObjectItem(object, "scene");
    Scene scene = scene_default();
    if (given && !scene_from_json(given, version, &scene, error))
        return error_prefix(error, "scene");
    Slide *slide = slide_new(&scene);
    scene_release(&scene);
    if (!read_parts(object, slide, error)) {
        slide_release(slide);
        return false;
    }
    if (version < 2)
        escape_dollars(slide);
    return lesson_insert(lesson, lesson->count, slide, error);
}

static bool read_seed(const cJSON *node, uint32_t *seed, Error *error) {
    Scene scene = scene_default();
    const bool ok = !node || scene_set_json(&scene, "seed", node, error);
    *seed = scene.rules.seed;
    return ok;
}

static bool read_language(const cJSON *node, Lesson *lesson, Error *error) {
    Label code;
    if (!read_short(node, code.text, sizeof code.text, error))
        return false;
    code = trimmed(code.text);
    for (char *at = code.text; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    if (!node || (lesson->language = language_find(code.text)))
        return true;
    Label known = label("%s", language_at(0)->code);
    for (int i = 1; language_at(i); i++)
        known = label("%s, %s", known.text, language_at(i)->code);
    return error_input(error, "unknown language \"{name}\"; use one of {names}",
                       AS_EXCERPT("name", code.text), AS_TEXT("names", known.text));
}

static bool read_settings(const cJSON *root, Lesson *lesson, Error *error) {
    bool practice = true;
    const bool read = parts_read_flag(root, "practice", &practice, error) &&
                      parts_read_flag(root, "homework", &lesson->homework, error) &&
                      json_whole(root, "attempts", 1, MAX_ATTEMPTS, &lesson->attempts, error) &&
                      (read_language(cJSON_GetObjectItem(root, "language"), lesson, error) ||
                       error_prefix(error, "language"));
    lesson->no_practice = !practice;
    return read;
}

static bool read_lesson(const cJSON *root, Lesson *lesson, Error *error) {
    static const char *const keys[] = {"version",  "title",    "summary",  "seed",     "slides",
                                       "practice", "homework", "attempts", "language", NULL};
    if (!cJSON_IsObject(root))
        return error_input(error, "a lesson is a JSON object, not {kind}",
                           AS_TEXT("kind", json_kind(root)));
    int version = 1;
    if (!json_version(root, LESSON_VERSION, &version, error) ||
        !parts_check_object(root, keys, error) ||
        !read_seed(cJSON_GetObjectItem(root, "seed"), &lesson->seed, error) ||
        !read_settings(root, lesson, error))
        return false;
    if (!read_short(cJSON_GetObjectItem(root, "title"), lesson->title.text,
                    sizeof lesson->title.text, error))
        return error_prefix(error, "title");
    for (char *at = lesson->title.text; (at = strchr(at, '\n'));)
        *at = ' ';
    if (!read_short(cJSON_GetObjectItem(root, "summary"), lesson->summary.text,
                    sizeof lesson->summary.text, error))
        return error_prefix(error, "summary");
    const cJSON *slides = cJSON_GetObjectItem(root, "slides");
    if (!cJSON_IsArray(slides) || !slides->child)
        return error_input(error, "slides: it takes a list of at least one slide");
    if (cJSON_GetArraySize(slides) > MAX_SLIDES)
        return error_input(error, "slides: there are {n}, and the limit is {most}",
                           AS_COUNT("n", cJSON_GetArraySize(slides)), AS_COUNT("most", MAX_SLIDES));
    for (const cJSON *slide = slides->child; slide; slide = slide->next)
        if (!read_slide(slide, version, lesson, error))
            return error_prefix(
                error, "%s", say_plain_label("slide {n}", AS_COUNT("n", lesson->count + 1)).text);
    lesson->built_in =
        slide_language(lesson->slides[0]) == language_at(0) && lesson_has_builtin_words(lesson);
    for (int i = 0; i < lesson->count; i++)
        lesson->slides[i]->built_in = lesson->built_in;
    return true;
}

bool lesson_read(const char *bytes, size_t size, Lesson *lesson, Error *error) {
    cJSON *root = json_parse(bytes, size, LIMIT, error);
    Lesson read = {0};
    const bool ok = root && read_lesson(root, &read, error);
    cJSON_Delete(root);
    if (ok)
        *lesson = read;
    else
        lesson_release(&read);
    return ok;
}
