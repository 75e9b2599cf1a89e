#include "study/homework/mistake.h"

// Degrees from the line of sight, and a share of a number.
static const double STRAIGHT = 1, NEAR = 0.01;
static const char *const choices[MAX_CHOICES] = {"chose A", "chose B", "chose C", "chose D"};

int mistake_choice(const char *mistake) {
    for (int i = 0; i < MAX_CHOICES; i++)
        if (mistake == choices[i])
            return i;
    return -1;
}

static const char *wrong_aim(const Slide *slide, Studies *studies, double angle) {
    const double exact = study_true_angle(studies_study(studies));
    if (isnan(angle))
        return "said that it cannot be hit";
    if (isnan(exact))
        return "fired when no shot can hit";
    const double lead = angle_wrap(exact - slide_bearing(&slide->scene));
    const double mine = angle_wrap(angle - slide_bearing(&slide->scene));
    return fabs(mine) < STRAIGHT     ? "aimed straight at it"
           : mine * lead < 0         ? "aimed to the wrong side"
           : fabs(mine) < fabs(lead) ? "led too little"
                                     : "led too much";
}

// The time that the bullet takes to where the target starts.
static bool is_still_time(const Slide *slide, Studies *studies, double value) {
    const Scene *scene = &slide->scene;
    Text sum = {0};
    double still = NAN;
    Error ignored;
    slide_fill_exactly(scene, studies, "{range} / {bullet.speed}", &sum);
    text_add(&sum, " %s", units_name(&scene->terms.units, DIM_TIME).text);
    const bool read = slide_read_number(slide, sum.bytes, &still, &ignored);
    text_free(&sum);
    return read && fabs(value - still) <= NEAR * still;
}

static const char *wrong_number(const Slide *slide, Studies *studies, double value) {
    const double right = slide_right_number(slide, &slide->scene, studies);
    if (slide->question == QUESTION_PROBE)
        return value > right ? "tried too late" : "tried too early";
    if (fabs(value + right) <= NEAR * fabs(right))
        return "had the wrong sign";
    if (is_still_time(slide, studies, value))
        return "divided the range by the speed, as if nothing moved";
    return value > right ? "answered too high" : "answered too low";
}

const char *mistake_of_guess(const Slide *slide, Studies *studies, Guess guess) {
    if (slide->question == QUESTION_CHOICE)
        return choices[(int)guess.value];
    return (slide->question == QUESTION_AIM ? wrong_aim : wrong_number)(slide, studies,
                                                                        guess.value);
}

const char *mistake_of_move(const Puzzle *puzzle, Standing standing, const PlayMove *move) {
    switch (move->kind) {
    case MOVE_FIRE:
    case MOVE_CALL:
        return wrong_aim(puzzle->slide, puzzle->studies,
                         move->kind == MOVE_CALL ? NAN : move->value);
    case MOVE_NUMBER:
        return wrong_number(puzzle->slide, puzzle->studies, move->value);
    case MOVE_TRY:
        return standing.moves >= puzzle->par ? "needed too many tries" : NULL;
    default:
        return "got caught";
    }
}
