#include "scene/keys/acts.h"

#include "scene/keys/conditions.h"
#include "scene/keys/field.h"

#include <assert.h>

// The outermost one that does not hold, or NULL.
static const Condition *unmet(const Condition *condition, const Scene *scene, Key key) {
    if (!condition)
        return NULL;
    const Condition *outer = unmet(condition->within, scene, key);
    return outer ? outer : condition->holds(scene, key) ? NULL : condition;
}

bool key_acts(const Scene *scene, Key key) {
    return !unmet(key.param->condition, scene, key);
}

bool scene_key_acts(const Scene *scene, const char *name) {
    Key key;
    const bool exists = key_parse(name, &key, NULL);
    assert(exists);
    return exists && key_acts(scene, key);
}

Idleness key_idleness(const Scene *scene, Key key) {
    const Condition *condition = unmet(key.param->condition, scene, key);
    if (!condition || !condition->says)
        return (Idleness){0};
    const Scene defaults = scene_defaults_of(scene);
    // A direction that has nothing to turn is not kept, so it always looks like the default.
    if (!param_is_polar(key.param) && field_same(scene, &defaults, key))
        return (Idleness){0};
    const Label name = key_name(key), path = key_name((Key){param_find("target.path"), key.item});
    return (Idleness){
        say(&scene->terms, condition->says, AS_TEXT("key", name.text), AS_TEXT("path", path.text)),
        condition->refused};
}
