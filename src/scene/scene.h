// A scene: the rules of the world, a caption and notes, and the view of it.
//
// It is a value, except that drawn points, recorded input and scripts are immutable and shared by
// count. So `Scene b = a` only borrows: b is good while a is, and needs no release. Changing
// numbers in a borrowed scene is fine. To keep one, or to change its ships, points or scripts, use
// scene_copy.
#pragma once

#include "scene/keys/param.h"
#include "scene/label.h"
#include "scene/note.h"
#include "scene/view.h"
#include "sim/rules.h"

enum { MAX_TEXT_BYTES = 4000, ALT_MAX_BYTES = 2000, MAX_DRAWN_POINTS = 10000 };

typedef struct Scene {
    Rules rules;
    Terms terms; // the units and names that it is shown in
    View view;
    char caption[2 * MAX_TEXT_BYTES + 1]; // escapes do not count towards the limit
    char alt[ALT_MAX_BYTES + 1];
    SceneNote notes[MAX_NOTES];
    int note_count;                // none after these has been set
    SceneLabel labels[MAX_LABELS]; // in the order of their names
    int label_count;               // as for the notes
    // The keys that its file gave, as a bit for each item and row. A key whose default follows the
    // range also has its bit once the user has set it.
    uint8_t given[MAX_LABELS][PARAM_MOST_ROWS / 8];
    double given_course; // the target's, which its velocity cannot hold while it has no speed
} Scene;

Scene scene_default(void);
// The scene that has the same units, scale and number of enemies, and otherwise says nothing.
Scene scene_defaults_of(const Scene *scene);
// Whether its numbers are the rules' own pixels and frames, on any axes.
bool scene_is_plain(const Scene *scene);
// Whether its bullet is something that travels, such as a boat, and so is never said to be fired.
bool scene_is_journey(const Scene *scene);
// Never LOOKS_AUTO.
Looks scene_looks(const Scene *scene);
// The way that a river's banks run, through the shooter and the target. It is a unit vector.
Vec2 scene_downstream(const Scene *scene);
// What a key's slider covers in this scene, in the rules' numbers.
Range param_usual(const Scene *scene, const Param *param);
Scene scene_copy(const Scene *scene);
// Releases `scene` and makes it a copy of `from`.
void scene_assign(Scene *scene, const Scene *from);
// Safe on a zeroed or released scene.
void scene_release(Scene *scene);

// Whether the two differ in the view at most.
bool scene_same(const Scene *a, const Scene *b);
// The same, but the target's recorded input may differ too, as it does from frame to frame of play.
bool scene_same_but_input(const Scene *a, const Scene *b);

// Every edit passes through these. A refusal names the key and leaves the scene as it was.
// Setting a key of the enemy just past the last one adds that enemy. Setting another method goes
// back to that method's own choice of meeting.
//
// Text is in the scene's units, and may be arithmetic with a unit. Setting a key of the units keeps
// the numbers as they are shown, and remakes the scene, so it must not be a borrowed one.
bool scene_set(Scene *scene, const char *key, const char *value, Error *error);
// Several "KEY=VALUE", as if they stood at the end of the file that the scene has just come from.
// A force that cannot act is refused, and so is one vector that they give both ways.
bool scene_set_all(Scene *scene, const char *const *assignments, int count, Error *error);
// Sets units.length, units.time or units.axes, and converts the numbers so that the problem stays
// the same. A frame is taken to be 1/60 s. A pixel has no real size, so that is refused.
bool scene_convert(Scene *scene, const char *key, const char *choice, Error *error);
// In the rules' pixels and frames, as are points. A flag is 0 or 1, and a choice is its index.
bool scene_set_number(Scene *scene, const char *key, double value, Error *error);
// "target.points", "target.input", "enemies.0.points". The points are copied.
bool scene_set_points(Scene *scene, const char *key, Points points, Error *error);
// Adds one point or one frame of input in amortised constant time. Copies keep what they had.
bool scene_append_point(Scene *scene, const char *key, Vec2 point, Error *error);
// The ship's points and script are copied.
bool scene_add_enemy(Scene *scene, const Ship *ship, Error *error);
void scene_remove_enemy(Scene *scene, int index);
// The enemy becomes the target, and the target takes its place among the enemies.
void scene_swap_target(Scene *scene, int index);

// The key must exist. A list of choices gives its bits, and points give their count.
double scene_number(const Scene *scene, const char *key);

// The first bad maths or unknown placeholder in its own words, with its key; or empty.
Sentence scene_words_warning(const Scene *scene);
// What is legal but surely not meant; empty for most scenes.
Sentence scene_warning(const Scene *scene);

// `bytes[size]` must be NUL. On success `scene` is overwritten with a new one, to be released.
bool scene_read(const char *bytes, size_t size, Scene *scene, Error *error);
// Appends indented JSON that reads back as the same scene. scene/document.h has the parts.
void scene_write(const Scene *scene, Text *json);
