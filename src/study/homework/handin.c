#include "study/homework/handin.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "scene/packed.h"

#include <string.h>
#include <strings.h>

#define MARK "leadshot-answers:"
// Short enough to be quoted a few times before mail wraps it.
enum { LINE_LETTERS = 60 };
static const JsonLimit LIMIT = {
    8 * HANDIN_MAX_ATTEMPTS + 2 * HANDIN_MAX_FRAMES,
    N_("a hand-in's limits are 2000 attempts and 40000 frames of dodging")};

void handin_free(Handin *handin) {
    for (int i = 0; i < handin->count; i++)
        move_free(&handin->attempts[i].move);
    free(handin->attempts);
    *handin = (Handin){0};
}

Label handin_tidied(const char *text) {
    Text tidy = {0};
    bool spaced = false;
    for (Utf8 letter; *text; text += letter.size) {
        letter = utf8_decode(text);
        const bool blank =
            !letter.valid || letter.code <= ' ' || (letter.code >= 0x7F && letter.code <= 0xA0);
        if (!blank)
            text_add(&tidy, "%s%.*s", spaced && tidy.length > 0 ? " " : "", letter.size, text);
        spaced = blank;
    }
    const Label result = label("%s", text_string(&tidy));
    text_free(&tidy);
    return result;
}

bool handin_name(const char *typed, Label *name, Error *error) {
    *name = handin_tidied(typed);
    if (!name->text[0])
        return error_input(error, "The name is empty.");
    return strlen(name->text) <= HANDIN_MAX_NAME_BYTES ||
           error_input(
               error, "The name is too long: the limit is {most} bytes, and a letter takes 1 to 3.",
               AS_COUNT("most", HANDIN_MAX_NAME_BYTES));
}

bool handin_add(Handin *handin, Attempt attempt, Error *error) {
    if (handin->count == HANDIN_MAX_ATTEMPTS ||
        handin->frames + attempt.move.frames > HANDIN_MAX_FRAMES) {
        move_free(&attempt.move);
        return error_input(error, LIMIT.reason);
    }
    GROW(handin->attempts, handin->capacity, handin->count + 1);
    handin->attempts[handin->count++] = attempt;
    handin->frames += attempt.move.frames;
    return true;
}

static bool same_attempt(const Attempt *a, const Attempt *b) {
    bool same = a->slide == b->slide && a->round == b->round && a->move.kind == b->move.kind &&
                a->move.frames == b->move.frames &&
                (a->move.kind == MOVE_CALL || a->move.value == b->move.value);
    for (int i = 0; same && i < a->move.frames; i++)
        same = vec_equal(a->move.run[i], b->move.run[i]);
    return same;
}

Sentence handin_key(const Handin *handin) {
    return handin->unfolded ? sentence("%s", handin->name.text) : name_fold(handin->name.text);
}

// How many of the first `count` attempts are the same as this one.
static int occurrences(const Handin *handin, int count, const Attempt *attempt) {
    int found = 0;
    for (int i = 0; i < count; i++)
        found += same_attempt(&handin->attempts[i], attempt);
    return found;
}

bool handin_merge(Handin *handin, const Handin *other, Error *error) {
    if (other->count > 0 && handin->count == 0) {
        handin->name = other->name;
        handin->unfolded = other->unfolded;
    }
    if (other->count > 0 && strcasecmp(handin_key(handin).text, handin_key(other).text) != 0)
        return error_input(error, "the answers of {name} belong to other numbers",
                           AS_TEXT("name", other->name.text));
    handin->allowed = max_int(handin->allowed, other->allowed);
    for (int i = 0; i < other->count; i++) {
        Attempt attempt = other->attempts[i];
        if (occurrences(handin, handin->count, &attempt) > occurrences(other, i, &attempt))
            continue;
        attempt.move = move_copy(&attempt.move);
        if (!handin_add(handin, attempt, error))
            return false;
    }
    return true;
}

bool handin_superseded(const Handin *handin, int index) {
    const Attempt *start = &handin->attempts[index];
    if (start->move.kind != MOVE_RUN || start->move.frames > 0)
        return false;
    for (const Attempt *next = start + 1; next < handin->attempts + handin->count; next++)
        if (next->slide == start->slide && next->round == start->round)
            return next->move.frames > 0;
    return false;
}

bool handin_continues(const Handin *later, const Handin *earlier) {
    bool same = later->count >= earlier->count;
    for (int i = 0; same && i < earlier->count; i++)
        same = same_attempt(&later->attempts[i], &earlier->attempts[i]);
    return same;
}

static void write_json(const Handin *handin, Text *json) {
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "version", handin->version == 1 ? 1 : HANDIN_VERSION);
    cJSON_AddStringToObject(root, "homework", handin->homework.text);
    cJSON_AddStringToObject(root, "title", handin->title.text);
    cJSON_AddStringToObject(root, "name", handin->name.text);
    cJSON_AddStringToObject(root, "choices", handin->choices.text);
    cJSON_AddStringToObject(root, "answers", handin->answers.text);
    if (handin->allowed > 0)
        cJSON_AddNumberToObject(root, "allowed", handin->allowed);
    if (handin->unfolded)
        cJSON_AddTrueToObject(root, "unfolded");
    cJSON *attempts = cJSON_AddArrayToObject(root, "attempts");
    for (int i = 0; i < handin->count; i++) {
        const Attempt *attempt = &handin->attempts[i];
        cJSON *object = move_to_json(&attempt->move);
        cJSON_AddNumberToObject(object, "slide", attempt->slide + 1);
        if (attempt->round > 0)
            cJSON_AddNumberToObject(object, "round", attempt->round + 1);
        cJSON_AddItemToArray(attempts, object);
    }
    json_print_line(root, json);
    cJSON_Delete(root);
}

// The lines that are for people must not look like the start of another hand-in.
static Label harmless(Label text) {
    for (char *at = text.text; (at = strstr(at, MARK));)
        at[strlen(MARK) - 1] = ' ';
    return text;
}

void handin_write(const Handin *handin, Text *text) {
    Text json = {0}, letters = {0};
    write_json(handin, &json);
    packed_write(&json, &letters);
    text_add(text, VERBATIM("Homework: %s\nName: %s\n\n%s\n"), harmless(handin->title).text,
             harmless(handin->name).text, MARK);
    for (int at = 0; at < letters.length; at += LINE_LETTERS)
        text_add(text, "%.*s\n", LINE_LETTERS, letters.bytes + at);
    text_add(text, ".\n");
    text_free(&json);
    text_free(&letters);
}

const char *handin_find(const char *text) {
    return strstr(text, MARK);
}

// Empty when there is none.
static Label text_in(const cJSON *root, const char *key) {
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(root, key));
    return handin_tidied(text ? text : "");
}

static bool read_handin(const cJSON *root, Handin *handin, Error *error) {
    const cJSON *attempts = cJSON_GetObjectItem(root, "attempts");
    handin->version = 1;
    if (!json_version(root, HANDIN_VERSION, &handin->version, error))
        return false;
    if (!cJSON_HasObjectItem(root, "homework") || !cJSON_IsArray(attempts))
        return error_input(error, "it lacks its homework or its attempts");
    if (!json_whole(root, "allowed", 1, MAX_ATTEMPTS, &handin->allowed, error))
        return false;
    handin->unfolded = handin->version == 1 || cJSON_IsTrue(cJSON_GetObjectItem(root, "unfolded"));
    handin->homework = text_in(root, "homework");
    handin->choices = text_in(root, "choices");
    handin->answers = text_in(root, "answers");
    handin->title = text_in(root, "title");
    if (!handin_name(text_in(root, "name").text, &handin->name, error))
        return false;
    for (const cJSON *item = attempts->child; item; item = item->next) {
        int slide = 1, round = 1;
        PlayMove move;
        if (!json_whole(item, "slide", 1, MAX_SLIDES, &slide, error) ||
            !json_whole(item, "round", 1, LEVEL_ROUNDS, &round, error) ||
            !move_from_json(item, &move, error) ||
            !handin_add(handin, (Attempt){slide - 1, round - 1, move}, error))
            return error_prefix(
                error, "%s", say_plain_label("attempt {n}", AS_COUNT("n", handin->count + 1)).text);
    }
    return true;
}

bool handin_read_json(const Text *json, Handin *handin, Error *error) {
    cJSON *root = json_parse(text_string(json), (size_t)json->length, LIMIT, error);
    Handin read = {0};
    const bool ok = root && read_handin(root, &read, error);
    cJSON_Delete(root);
    if (ok)
        *handin = read;
    else
        handin_free(&read);
    return ok;
}

bool handin_read(const char *text, Handin *handin, Error *error) {
    static const char *const faults[] = {
        [UNPACKED_SHORT] = N_("it is cut short; ask for it again"),
        [UNPACKED_DAMAGED] = N_("it is damaged; ask for it again"),
        [UNPACKED_UNKNOWN_EDITION] = N_("it is damaged; ask for it again"),
        [UNPACKED_TOO_LARGE] = N_("it unpacks to more than the limit of 2 MiB")};
    if (strnlen(text, HANDIN_MAX_TEXT_BYTES + 1) > HANDIN_MAX_TEXT_BYTES)
        return error_input(error, "it is larger than a hand-in's limit of 4 MiB");
    const char *start = handin_find(text);
    if (!start)
        return error_input(error, "it is not a hand-in: it lacks the line {line}",
                           AS_TEXT("line", MARK));
    Text json = {0};
    const Unpacked unpacked = packed_read(start + strlen(MARK), HANDIN_MAX_JSON_BYTES, &json);
    const bool ok = unpacked == UNPACKED_WHOLE ? handin_read_json(&json, handin, error)
                                               : error_input(error, faults[unpacked]);
    text_free(&json);
    return ok;
}
