// A lesson: slides, each a scene with words and perhaps a question.
//
// A slide never changes once it is in a lesson, and is shared by count, so a lesson copies cheaply
// and an edit is a changed copy of one slide.
#pragma once

#include "scene/lesson/level.h"
#include "scene/scene.h"

enum { LESSON_VERSION = 2, MAX_SLIDES = 500, MAX_CHOICES = 4, MAX_CLAIMS = 16 };
enum { MAX_SLIDERS = 3, MAX_VARIATIONS = 8, MAX_VARIED_VALUES = 100000, MAX_ATTEMPTS = 10 };
enum { USUAL_ATTEMPTS = 3 };
#define USUAL_TOLERANCE "1%"
// Drawn points and frames of input, over all slides.
enum { MAX_LESSON_POINTS = 300000 };

typedef enum SlidePanel {
    SLIDE_ARENA,
    SLIDE_PLOT, // whichever suits the solver and the view
    SLIDE_BDIF,
    SLIDE_STEPS,
    SLIDE_CODE,
    SLIDE_PANEL_COUNT
} SlidePanel;

// What the clicker goes through before the reveal.
typedef enum Build { BUILD_STEPS, BUILD_FLIGHT, BUILD_COUNT } Build;

typedef enum Question {
    QUESTION_NONE,
    QUESTION_AIM,
    QUESTION_PROBE,
    QUESTION_CHOICE,
    QUESTION_NUMBER,
    QUESTION_COUNT
} Question;

// A slide's texts. Each may hold placeholders: see placeholder.h.
typedef enum Wording {
    WORDING_TITLE,
    WORDING_TEXT,
    WORDING_REVEAL,
    WORDING_ASK,
    WORDING_ANSWER,    // the right choice is the one that reads the same; a number is worked out
    WORDING_HINT,      // for a wrong guess
    WORDING_UNIT,      // of a number
    WORDING_TOLERANCE, // in that unit, or a share of the answer: "2%"
    WORDING_CHOICE,    // the first of MAX_CHOICES
    WORDING_COUNT = WORDING_CHOICE + MAX_CHOICES
} Wording;

static inline Wording wording_choice(int index) {
    return (Wording)(WORDING_CHOICE + index);
}

// What the author says that a placeholder will show.
typedef struct Claim {
    Label placeholder; // without its braces
    Label value;
} Claim;

// A number of the scene that differs from pupil to pupil, in the scene's units.
typedef struct Variation {
    Label key;
    double from, to, step;
} Variation;

typedef struct Slide {
    int holders;
    Scene scene;
    Text words[WORDING_COUNT];
    bool panels[SLIDE_PANEL_COUNT];
    bool builds[BUILD_COUNT];
    double until; // the frame at which the flight stops; 0 for its end
    Question question;
    bool spoils; // it gives an earlier answer away, so a handout has it only in the key
    Claim claims[MAX_CLAIMS];
    int claim_count;
    Label sliders[MAX_SLIDERS]; // keys of the scene
    int slider_count;
    Variation variations[MAX_VARIATIONS];
    int variation_count;
    Level level;
    // Both are its lesson's.
    const Language *language;
    bool built_in;
} Slide;

// Starts as {0}.
typedef struct Lesson {
    Label title;
    Sentence summary;
    uint32_t seed;            // of the handout's practice problems
    bool no_practice;         // the handout has none
    bool homework;            // it opens for a pupil to answer, and cannot be edited
    int attempts;             // that a pupil has at each question; 0 for USUAL_ATTEMPTS
    const Language *language; // that its words are written in; NULL for English
    // All its words are a built-in lesson's. They are kept in English, and shown translated.
    bool built_in;
    Slide *slides[MAX_SLIDES];
    int count;
} Lesson;

// As files have them; each list is ended by NULL.
extern const char *const slide_panel_names[], *const build_names[], *const question_names[];

// Both give a slide that may be changed until it is put in a lesson.
Slide *slide_new(const Scene *scene);
Slide *slide_clone(const Slide *slide);
void slide_release(Slide *slide);
static inline const char *slide_words(const Slide *slide, Wording wording) {
    return text_string(&slide->words[wording]);
}
void slide_set_words(Slide *slide, Wording wording, const char *text);
// The choices before the first empty one; 0 for any other kind of question.
int slide_choices(const Slide *slide);
static inline bool slide_takes_number(const Slide *slide) {
    return slide->question == QUESTION_NUMBER || slide->question == QUESTION_PROBE;
}
// As it is written.
Label slide_unit(const Slide *slide);

// These five give what a reader sees, which for a built-in lesson is a translation. Nothing that is
// stored or marked may depend on them.
const Language *slide_language(const Slide *slide);
const char *slide_shown(const Slide *slide, Wording wording);
Label slide_unit_shown(const Slide *slide);
const char *lesson_title(const Lesson *lesson);
const char *lesson_summary(const Lesson *lesson);
// A clone whose words are those that are shown, and can be rewritten.
Slide *slide_adopt(const Slide *slide);
// Makes a built-in lesson the user's own, in the present language. Any other stays as it is.
void lesson_adopt(Lesson *lesson);

// What a question's unit measures. A unit that is only a word, such as "tries", is a DIM_NUMBER.
typedef struct AnswerUnit {
    Dimension dimension;
    Units units;      // in which it can be read
    double size;      // in those
    bool convertible; // they are the scene's own; a pixel has no size in metres
} AnswerUnit;

AnswerUnit slide_answer_unit(const Slide *slide);
// Reads what is typed as an answer, and gives it in the question's unit.
bool slide_read_number(const Slide *slide, const char *text, double *value, Error *error);
// How far a number may be from this answer, in that unit.
bool slide_tolerance(const Slide *slide, double answer, double *tolerance, Error *error);
// The proper name of a key that the scene has, and that is a number.
bool slide_number_key(const Scene *scene, const char *text, Label *name, Error *error);
bool slide_add_slider(Slide *slide, const char *key, Error *error);
int variation_count(const Variation *variation);
// Sets its `index`th value. The scene may be borrowed.
bool variation_apply(const Variation *variation, int index, Scene *scene, Error *error);

Lesson lesson_copy(const Lesson *lesson);
// Safe on a zeroed or released lesson.
void lesson_release(Lesson *lesson);
// Whether both hold the very same slides under the same title and settings.
bool lesson_same(const Lesson *a, const Lesson *b);
// The first maths in its slides that cannot be read, with its place; or empty.
Sentence lesson_words_warning(const Lesson *lesson);
// Checks the slide and the limits. It takes the slide, and releases one that it refuses. An aim
// question or a level gets a hit radius for aiming by eye, unless its scene has set one.
bool lesson_insert(Lesson *lesson, int at, Slide *slide, Error *error);
void lesson_remove(Lesson *lesson, int at);

// Whether the text is meant as a lesson, broken or not.
bool lesson_recognise(const char *text);
// `bytes[size]` must be NUL. On success `lesson` is overwritten with a new one, to be released.
// An error names the slide and the key.
bool lesson_read(const char *bytes, size_t size, Lesson *lesson, Error *error);
// Appends indented JSON that reads back as the same lesson.
void lesson_write(const Lesson *lesson, Text *json);

// The built-in lessons, in teaching order. The last, of this name, is the Play page's levels.
#define BUILTIN_LEVELS "levels"
int lesson_builtin_count(void);
Label lesson_builtin_name(int index);
// In any letter case; −1 when there is none.
int lesson_builtin_find(const char *name);
// To be released.
Lesson lesson_builtin(int index);
// Whether all its words come from one built-in lesson or edition, as they do in a homework's link.
bool lesson_has_builtin_words(const Lesson *lesson);
// The levels that the Play page starts with, to be released.
Lesson lesson_builtin_levels(void);

// Each released form of a built-in lesson is kept unchanged as an edition, since links and
// hand-ins refer to it. The file is NULL past the last; the lesson is to be released.
const Asset *lesson_edition_file(int index);
Lesson lesson_edition(int index);
