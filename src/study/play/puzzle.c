#include "study/play/task.h"

#include "base/memory.h"
#include "base/random.h"
#include "study/lesson/slide.h"

#include <assert.h>

enum { MOST_DEALS = 100, CAMERA_SAMPLES = 24, SPAN_SAMPLES = 60 };

const TaskType *task_type(Task task) {
    static const TaskType *const types[] = {NULL, &fire_task, &search_task, &number_task,
                                            &dodge_task};
    static_assert(COUNT(types) == TASK_COUNT, "every task has a row, in the order of Task");
    return types[task];
}

static const TaskType *type_of(const Puzzle *puzzle) {
    return task_type(puzzle->slide->level.task);
}

// It goes a varying way past the meeting, so that the picture's edge is no clue.
static Camera fitted_camera(const Puzzle *puzzle) {
    const Study *study = puzzle->study;
    const Roots *roots = &study->true_roots;
    Random random = random_start(puzzle->seed, 1);
    const double last =
        roots->count > 0 ? roots->at[min_int(puzzle->meetings, roots->count) - 1] : study->frames;
    const double span = last * random_between(&random, 1.2, 1.7);
    Vec2 low = study_shooter(study, 0), high = low;
    for (int i = 0; i <= CAMERA_SAMPLES; i++) {
        const Vec2 at = study_ship(study, 0, span * i / CAMERA_SAMPLES).position;
        low = vec(fmin(low.x, at.x), fmin(low.y, at.y));
        high = vec(fmax(high.x, at.x), fmax(high.y, at.y));
    }
    const double margin =
        fmax(vec_distance(low, high) * 0.25, 8 * study->scene.rules.target.radius);
    return (Camera){vec_mix(low, high, 0.5), high.x - low.x + margin, high.y - low.y + margin};
}

bool puzzle_shows(const Puzzle *puzzle, Vec2 place) {
    const Vec2 off = vec_sub(place, puzzle->camera.centre);
    return fabs(off.x) < puzzle->camera.width * 0.46 && fabs(off.y) < puzzle->camera.height * 0.46;
}

// Until the target has left the picture for good, and in any case until after the meetings.
static double span_of(const Puzzle *puzzle) {
    const Study *study = puzzle->study;
    const Roots *roots = &study->true_roots;
    const double last = fmax(roots->count > 0 ? roots->at[puzzle->meetings - 1] : 0,
                             study->roots.count > 0 ? study->roots.at[0] : 0);
    Random random = random_start(puzzle->seed, 3);
    const double most =
        fmin(fmax(last, study->frames) * random_between(&random, 2.3, 3.3), MAX_FRAMES);
    double span = most;
    while (span > 1.1 * last && span > most / 4 &&
           !puzzle_shows(puzzle, study_ship(study, 0, span - most / SPAN_SAMPLES).position))
        span -= most / SPAN_SAMPLES;
    return fmax(span, last);
}

static void deal(Puzzle *puzzle, const Slide *slide, uint32_t numbers, uint64_t revision) {
    if (puzzle->slide)
        slide_release(puzzle->slide);
    puzzle->slide = slide_varied(slide, numbers, 0);
    Scene *scene = &puzzle->slide->scene;
    const TaskType *type = type_of(puzzle);
    scene->rules.by_hand = false;
    scene->view.page = PAGE_EXPLORE;
    if (type->prepare)
        type->prepare(puzzle->slide, puzzle->seed);
    studies_follow(puzzle->studies, scene, revision);
    puzzle->study = studies_study(puzzle->studies);
    puzzle->possible = grade_no_shot(puzzle->study) != GRADE_RIGHT;
    puzzle->meetings =
        clamp_int(slide->level.meetings, 1, max_int(1, puzzle->study->true_roots.count));
    const Camera given = scene->view.camera;
    puzzle->camera = given.width > 0 && given.height > 0 ? given : fitted_camera(puzzle);
    puzzle->span = span_of(puzzle);
    puzzle->par = slide->level.par > 0 ? max_int(slide->level.par, puzzle->meetings)
                  : type->par          ? type->par(puzzle)
                                       : 2;
}

Puzzle *puzzle_new(const Slide *slide, uint32_t seed) {
    Puzzle *puzzle = NEW(Puzzle, 1);
    puzzle->studies = studies_new();
    puzzle->seed = seed;
    Random random = random_start(seed, 0);
    const TaskType *type = task_type(slide->level.task);
    const int deals = slide->variation_count > 0 ? MOST_DEALS : 1;
    int64_t spent = 0;
    for (int i = 1; i <= deals && spent < SCRIPT_BRIEF_WORK; i++) {
        deal(puzzle, slide, (uint32_t)random_bits(&random), (uint64_t)i);
        spent += puzzle->study->result.script_work;
        if (!type->fair || type->fair(puzzle))
            break;
    }
    return puzzle;
}

void puzzle_free(Puzzle *puzzle) {
    if (!puzzle)
        return;
    studies_free(puzzle->studies);
    slide_release(puzzle->slide);
    free(puzzle);
}

// Whatever numbers a level's author allows, a round with no meeting can be won by saying so.
bool puzzle_takes(const Puzzle *puzzle, MoveKind kind) {
    const MoveKind own = type_of(puzzle)->move;
    if (kind == MOVE_CALL)
        return (own == MOVE_FIRE || own == MOVE_TRY) &&
               (puzzle->slide->level.call || !puzzle->possible);
    return kind == own;
}

Sentence puzzle_words(const Puzzle *puzzle, Wording wording) {
    return slide_filled(puzzle->slide, &puzzle->slide->scene, puzzle->studies, wording);
}

Sentence puzzle_prompt(const Puzzle *puzzle) {
    return type_of(puzzle)->prompt(puzzle);
}

static Judgement judge_call(const Puzzle *puzzle) {
    const Terms *terms = puzzle_terms(puzzle);
    if (puzzle->possible)
        return (Judgement){
            .grade = GRADE_SAID_IMPOSSIBLE,
            .forfeits = true,
            .verdict = say_plain_label("Not right"),
            .words = say(terms, "There is a shot this time. Look along {the target}’s path.")};
    const double searched = puzzle->study->result.searched_to;
    return (Judgement){
        .grade = GRADE_RIGHT,
        .verdict = say_plain_label("Right!"),
        .words = say(terms,
                     isnan(searched) ? N_("The circle shows how far {a bullet} can fly, and {the "
                                          "target} is never inside it.")
                                     : N_("No {bullet} can reach {the target} in the first {t}."),
                     AS_TIME("t", searched, DECIMALS(0))),
        .until = 1.5 * puzzle->study->frames,
        .reaches = true};
}

Judgement puzzle_judge(const Puzzle *puzzle, const PlayMove *move) {
    if (!puzzle_takes(puzzle, move->kind))
        return (Judgement){.verdict = say_plain_label("Not right"),
                           .words = say_plain("That move is not possible in this level.")};
    Judgement judgement =
        move->kind == MOVE_CALL ? judge_call(puzzle) : type_of(puzzle)->judge(puzzle, move);
    judgement.right = judgement.grade == GRADE_RIGHT;
    judgement.forfeits |= !judgement.right && !puzzle->possible && puzzle_takes(puzzle, MOVE_CALL);
    return judgement;
}

Standing puzzle_count(const Puzzle *puzzle, Standing standing, const Judgement *judgement) {
    if (standing.won)
        return standing;
    standing.moves++;
    standing.forfeited |= judgement->forfeits;
    standing.reached |= judgement->right ? 1U << judgement->meeting : 0;
    standing.won = __builtin_popcount(standing.reached) >= puzzle->meetings;
    standing.star = standing.won && !standing.forfeited && standing.moves <= puzzle->par;
    return standing;
}
