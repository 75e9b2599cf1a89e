#include "app/state/place.h"

#include "base/words/language.h"

static const ScreenType types[] = {
    [SCREEN_SCENE] = {"scene", .behind = SCREEN_SCENE},
    [SCREEN_LESSON] = {"lesson", SCREEN_SCENE, .lesson = true},
    [SCREEN_PRESENT_SCENE] = {"present-scene", SCREEN_SCENE, .presenting = true},
    [SCREEN_PRESENT_LESSON] = {"present-lesson", SCREEN_LESSON, .lesson = true, .presenting = true},
    [SCREEN_HOMEWORK] = {"homework", SCREEN_SCENE, .homework = true},
    [SCREEN_TRIAL] = {"trial", SCREEN_LESSON, .lesson = true, .homework = true},
    [SCREEN_FIGURE] = {"figure", .behind = SCREEN_FIGURE}};
_Static_assert(COUNT(types) == SCREEN_KIND_COUNT, VERBATIM("every screen has a row"));

const ScreenType *screen_type(ScreenKind screen) {
    return &types[screen];
}
