#include "study/homework/paper.h"

#include "base/random.h"
#include "study/homework/mistake.h"

#include <string.h>

static const uint32_t HASH_START = 2166136261U;

// FNV-1a, with the NUL, so that two texts do not run together.
static uint32_t hash(uint32_t sum, const char *text) {
    do {
        const int letter = (unsigned char)*text;
        sum = (sum ^ (uint32_t)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter)) *
              16777619U;
    } while (*text++);
    return sum;
}

// Coarsely, since a converted unit may end in another digit on another machine.
static uint32_t hash_number(uint32_t sum, double value) {
    return hash(sum, label("%.6g", fabs(value) < 1e-9 ? 0 : value).text);
}

// Hand-ins outlive the program's version, so nothing may be added to this.
static uint32_t hash_question(uint32_t sum, const Slide *slide) {
    const Rules *rules = &slide->scene.rules;
    const double numbers[] = {rules->shooter.position.x, rules->shooter.position.y,
                              rules->target.position.x,  rules->target.position.y,
                              rules->target.velocity.x,  rules->target.velocity.y,
                              rules->bullet.speed,       rules->bullet.gravity};
    sum = hash(sum, slide->level.task != TASK_NONE ? "level" : question_names[slide->question]);
    sum = hash(sum, slide_words(slide, WORDING_ASK));
    for (int i = 0; i < slide_choices(slide); i++)
        sum = hash(sum, slide_words(slide, wording_choice(i)));
    for (int i = 0; i < COUNT(numbers); i++)
        sum = hash_number(sum, numbers[i]);
    for (int i = 0; i < slide->variation_count; i++) {
        const Variation *varied = &slide->variations[i];
        sum = hash_number(hash(sum, varied->key.text), varied->from);
        sum = hash_number(hash_number(sum, varied->to), varied->step);
    }
    return sum;
}

Label paper_code(const Lesson *lesson) {
    uint32_t sum = hash(hash(HASH_START, lesson->title.text), label("%u", lesson->seed).text);
    for (int i = 0; i < lesson->count; i++)
        if (paper_worth(lesson->slides[i]) > 0)
            sum = hash_question(hash_number(sum, i), lesson->slides[i]);
    return label("%08x", sum);
}

int paper_worth(const Slide *slide) {
    return slide->level.task != TASK_NONE ? LEVEL_ROUNDS : slide->question != QUESTION_NONE;
}

int paper_total(const Lesson *lesson) {
    int total = 0;
    for (int i = 0; i < lesson->count; i++)
        total += paper_worth(lesson->slides[i]);
    return total;
}

int paper_attempts(const Lesson *lesson, int slide) {
    const int allowed = lesson->attempts > 0 ? lesson->attempts : USUAL_ATTEMPTS;
    const int choices = slide_choices(lesson->slides[slide]);
    return choices > 0 ? min_int(allowed, choices - 1) : allowed;
}

uint32_t paper_seed(const Lesson *lesson, const char *name) {
    return hash(hash(HASH_START, label("%u", lesson->seed).text), name);
}

static bool vary_alike(const Slide *a, const Slide *b) {
    bool alike = a->variation_count == b->variation_count;
    for (int i = 0; alike && i < a->variation_count; i++) {
        const Variation *one = &a->variations[i], *other = &b->variations[i];
        alike = strcmp(one->key.text, other->key.text) == 0 && one->from == other->from &&
                one->to == other->to && one->step == other->step;
    }
    return alike && scene_same(&a->scene, &b->scene);
}

Slide *paper_slide(const Lesson *lesson, int slide, const char *name) {
    int first = 0;
    while (first < slide && !vary_alike(lesson->slides[first], lesson->slides[slide]))
        first++;
    return slide_varied(lesson->slides[slide], paper_seed(lesson, name), first);
}

uint32_t paper_round_seed(const Lesson *lesson, int slide, int round, const char *name) {
    Random random = random_start(paper_seed(lesson, name), (uint64_t)slide);
    return (uint32_t)random_below(&random, 1 << 30) * LEVEL_ROUNDS + (uint32_t)round;
}

static MoveKind move_for(Question question) {
    return question == QUESTION_AIM     ? MOVE_FIRE
           : question == QUESTION_PROBE ? MOVE_TRY
                                        : MOVE_NUMBER;
}

PlayMove paper_move(const Slide *slide, Guess guess) {
    return isnan(guess.value) ? (PlayMove){.kind = MOVE_CALL}
                              : (PlayMove){.kind = move_for(slide->question), .value = guess.value};
}

Guess paper_guess(const Slide *slide, const PlayMove *move) {
    if (move->kind == MOVE_CALL)
        return (Guess){.made = slide->question == QUESTION_AIM, .value = NAN};
    const bool offered = slide->question != QUESTION_CHOICE ||
                         (move->value >= 0 && move->value < slide_choices(slide) &&
                          move->value == floor(move->value));
    return (Guess){.made = offered && move->kind == move_for(slide->question),
                   .value = move->kind == MOVE_FIRE ? angle_wrap(move->value) : move->value};
}

static bool attempted(const Handin *handin, int slide, int round) {
    for (int i = 0; i < handin->count; i++)
        if (handin->attempts[i].slide == slide && handin->attempts[i].round == round)
            return true;
    return false;
}

static Score score_question(const Lesson *lesson, int index, const Handin *handin, Marked *marked) {
    Score score = {0};
    Slide *slide = paper_slide(lesson, index, handin->name.text);
    Studies *studies = studies_new();
    studies_follow(studies, &slide->scene, 1);
    for (int i = 0; i < handin->count && !score.done; i++) {
        const Guess guess = paper_guess(slide, &handin->attempts[i].move);
        if (handin->attempts[i].slide != index || !guess.made)
            continue;
        const bool right = slide_correct(slide, &slide->scene, studies, guess);
        score.marks = right;
        score.done = ++score.attempts == paper_attempts(lesson, index) || right;
        if (marked)
            marked[i] =
                (Marked){true, right, right ? NULL : mistake_of_guess(slide, studies, guess)};
    }
    studies_free(studies);
    slide_release(slide);
    return score;
}

static Standing score_round(const Puzzle *puzzle, Attempt place, const Handin *handin,
                            Marked *marked) {
    Standing standing = {0};
    for (int i = 0; i < handin->count && !standing.won; i++) {
        const Attempt *attempt = &handin->attempts[i];
        if (attempt->slide != place.slide || attempt->round != place.round ||
            !puzzle_takes(puzzle, attempt->move.kind))
            continue;
        const Judgement judgement = puzzle_judge(puzzle, &attempt->move);
        standing = puzzle_count(puzzle, standing, &judgement);
        if (marked)
            marked[i] = (Marked){
                true, judgement.right,
                judgement.right ? NULL : mistake_of_move(puzzle, standing, &attempt->move)};
    }
    return standing;
}

static Score score_level(const Lesson *lesson, int slide, const Handin *handin, Marked *marked) {
    Score score = {0};
    for (int round = 0; round == score.rounds && attempted(handin, slide, round); round++) {
        Puzzle *puzzle = puzzle_new(lesson->slides[slide],
                                    paper_round_seed(lesson, slide, round, handin->name.text));
        const Standing standing =
            score_round(puzzle, (Attempt){.slide = slide, .round = round}, handin, marked);
        score.attempts += standing.moves;
        score.marks += standing.star;
        score.rounds += standing.won;
        puzzle_free(puzzle);
    }
    score.done = score.rounds == LEVEL_ROUNDS;
    return score;
}

Score paper_score(const Lesson *lesson, int slide, const Handin *handin, Marked *marked) {
    const Slide *asked = lesson->slides[slide];
    if (paper_worth(asked) == 0 || !attempted(handin, slide, 0))
        return (Score){.done = paper_worth(asked) == 0};
    return (asked->level.task != TASK_NONE ? score_level : score_question)(lesson, slide, handin,
                                                                           marked);
}
