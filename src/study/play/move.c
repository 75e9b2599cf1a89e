// Moves as JSON, for handing in.
#include "study/play/puzzle.h"

#include "base/memory.h"

#include <assert.h>
#include <string.h>

static const char *const names[] = {"fire", "call", "try", "number", "run"};
static_assert(COUNT(names) == MOVE_COUNT, "every move has a name");

PlayMove move_copy(const PlayMove *move) {
    PlayMove copy = *move;
    if (move->run) {
        copy.run = NEW(Vec2, move->frames);
        memcpy(copy.run, move->run, (size_t)move->frames * sizeof(Vec2));
    }
    return copy;
}

void move_free(PlayMove *move) {
    free(move->run);
    *move = (PlayMove){0};
}

cJSON *move_to_json(const PlayMove *move) {
    cJSON *object = cJSON_CreateObject();
    if (move->kind == MOVE_CALL) {
        cJSON_AddTrueToObject(object, names[move->kind]);
    } else if (move->kind == MOVE_RUN) {
        cJSON *list = cJSON_AddArrayToObject(object, names[move->kind]);
        for (int i = 0; i < move->frames; i++) {
            cJSON_AddItemToArray(list, cJSON_CreateNumber(move->run[i].x));
            cJSON_AddItemToArray(list, cJSON_CreateNumber(move->run[i].y));
        }
    } else {
        cJSON_AddNumberToObject(object, names[move->kind], move->value);
    }
    if (move->choice != 0)
        cJSON_AddNumberToObject(object, "choice", move->choice);
    return object;
}

static bool read_run(const cJSON *list, PlayMove *move, Error *error) {
    const int count = cJSON_GetArraySize(list);
    if (!cJSON_IsArray(list) || count % 2 != 0 || count > 2 * MAX_FRAMES)
        return error_input(error, "it takes a list of up to {most} pairs of numbers",
                           AS_COUNT("most", MAX_FRAMES));
    move->run = count > 0 ? NEW(Vec2, count / 2) : NULL;
    for (const cJSON *item = list->child; item && item->next; item = item->next->next) {
        Vec2 *velocity = &move->run[move->frames++];
        if (!json_number(item, &velocity->x, error) ||
            !json_number(item->next, &velocity->y, error)) {
            move_free(move);
            return false;
        }
    }
    return true;
}

bool move_from_json(const cJSON *object, PlayMove *move, Error *error) {
    *move = (PlayMove){0};
    for (MoveKind kind = 0; kind < MOVE_COUNT && cJSON_IsObject(object); kind++) {
        const cJSON *node = cJSON_GetObjectItem(object, names[kind]);
        if (!node)
            continue;
        const cJSON *choice = cJSON_GetObjectItem(object, "choice");
        move->kind = kind;
        move->choice = cJSON_IsNumber(choice) ? choice->valuedouble : 0;
        return kind == MOVE_CALL ||
               (kind == MOVE_RUN ? read_run(node, move, error)
                                 : json_number(node, &move->value, error)) ||
               error_prefix(error, "%s", names[kind]);
    }
    return error_input(error, "a move is an object with fire, call, try, number or run");
}
