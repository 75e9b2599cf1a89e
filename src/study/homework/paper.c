#include "study/homework/paper.h"

#include "base/random.h"

// The NUL is hashed too, so that two texts do not run together.
uint32_t paper_hash(uint32_t sum, const char *text) {
    do {
        const int letter = (unsigned char)*text;
        sum = (sum ^ (uint32_t)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter)) *
              16777619U;
    } while (*text++);
    return sum;
}

uint32_t paper_hash_words(uint32_t sum, const char *words) {
    Text plain = {0};
    placeholder_unescape_dollars(words, &plain);
    sum = paper_hash(sum, text_string(&plain));
    text_free(&plain);
    return sum;
}

// The numbers as written must have an answer, since a pupil gets those when no varied ones do.
bool paper_check(const Lesson *lesson, Error *error) {
    bool sound =
        paper_total(lesson) > 0 || error_input(error, "the lesson has no question or level");
    Studies *studies = studies_new();
    int64_t spent = 0;
    for (int i = 0; sound && i < lesson->count; i++) {
        const Slide *slide = lesson->slides[i];
        studies_follow(studies, &slide->scene, (uint64_t)i + 1);
        sound = slide_check_answer(slide, &slide->scene, studies, error) ||
                error_input(error, "slide {n}: the question has no answer: {cause}",
                            AS_COUNT("n", i + 1), AS_TEXT("cause", error->message));
        if (paper_worth(slide) > 0)
            spent += paper_worth(slide) * studies_study(studies)->result.script_work;
        // A pupil's own numbers may cost more than these.
        if (sound && spent > PAPER_MOST_SCRIPT_WORK / 2)
            sound = error_input(error, "slide {n}: the lesson's scripts are too slow for marking",
                                AS_COUNT("n", i + 1));
    }
    studies_free(studies);
    return sound;
}

// 0 for a choice that the slide does not have.
static double choice_hash(const Slide *slide, double index) {
    return index >= 0 && index < slide_choices(slide)
               ? paper_hash_words(PAPER_HASH_START, slide_words(slide, wording_choice((int)index)))
               : 0;
}

bool paper_resume(const Lesson *lesson, Handin *handin, const Handin *later) {
    for (int i = 0; i < lesson->count && handin->unfolded != later->unfolded; i++)
        if (handin->count > 0 && later->count > 0 &&
            paper_stream(lesson, i, true) != paper_stream(lesson, i, false))
            return false;
    if (!handin_merge(handin, later, NULL))
        return false;
    Handin resumed = paper_start(lesson, handin->name);
    handin_merge(&resumed, handin, NULL);
    handin_free(handin);
    *handin = resumed;
    // Version 1 kept only the place of a choice.
    for (Attempt *at = handin->attempts; at && at < handin->attempts + handin->count; at++)
        if (at->slide < lesson->count && at->move.choice == 0)
            at->move.choice = choice_hash(lesson->slides[at->slide], at->move.value);
    return true;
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

int paper_allowed(const Lesson *lesson, const Handin *handin) {
    if (handin->allowed > 0 || lesson->attempts > 0)
        return handin->allowed > 0 ? handin->allowed : lesson->attempts;
    // Version 1 did not say, but it recorded no attempt that was not allowed.
    int made[MAX_SLIDES] = {0}, most = USUAL_ATTEMPTS;
    for (int i = 0; i < handin->count; i++) {
        const int slide = handin->attempts[i].slide;
        if (slide < lesson->count && lesson->slides[slide]->level.task == TASK_NONE)
            most = max_int(most, ++made[slide]);
    }
    return min_int(most, MAX_ATTEMPTS);
}

// A choice allows fewer attempts than it has choices, so that it cannot be won by trying them all.
static int attempts_at(const Slide *slide, int allowed) {
    return slide_choices(slide) > 0 ? min_int(allowed, slide_choices(slide) - 1) : allowed;
}

static uint32_t paper_seed(const Lesson *lesson, const Handin *handin) {
    return paper_hash(paper_hash(PAPER_HASH_START, label("%u", lesson->seed).text),
                      handin_key(handin).text);
}

Slide *paper_slide(const Lesson *lesson, int slide, const Handin *handin) {
    return slide_varied(lesson->slides[slide], paper_seed(lesson, handin),
                        paper_stream(lesson, slide, handin->unfolded));
}

uint32_t paper_round_seed(const Lesson *lesson, int slide, int round, const Handin *handin) {
    Random random = random_start(paper_seed(lesson, handin), (uint64_t)slide);
    return (uint32_t)random_below(&random, 1 << 30) * LEVEL_ROUNDS + (uint32_t)round;
}

static MoveKind move_for(Question question) {
    return question == QUESTION_AIM     ? MOVE_FIRE
           : question == QUESTION_PROBE ? MOVE_TRY
                                        : MOVE_NUMBER;
}

PlayMove paper_move(const Slide *slide, Guess guess) {
    return isnan(guess.value) ? (PlayMove){.kind = MOVE_CALL}
                              : (PlayMove){.kind = move_for(slide->question),
                                           .value = guess.value,
                                           .choice = choice_hash(slide, guess.value)};
}

Guess paper_guess(const Slide *slide, const PlayMove *move) {
    if (move->kind == MOVE_CALL)
        return (Guess){.made = slide->question == QUESTION_AIM, .value = NAN};
    for (int i = 0; i < slide_choices(slide) && choice_hash(slide, move->value) != move->choice;
         i++)
        if (choice_hash(slide, i) == move->choice)
            return (Guess){.made = true, .value = i};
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
    Score score = {.left = attempts_at(lesson->slides[index], paper_allowed(lesson, handin))};
    if (!attempted(handin, index, 0))
        return score;
    Slide *slide = paper_slide(lesson, index, handin);
    Studies *studies = studies_new();
    studies_follow(studies, &slide->scene, 1);
    for (int i = 0; i < handin->count && !score.done; i++) {
        const Guess guess = paper_guess(slide, &handin->attempts[i].move);
        if (handin->attempts[i].slide != index || !guess.made)
            continue;
        const GuessGrade grade = grade_guess(slide, &slide->scene, studies, guess);
        score.attempts++;
        score.marks = grade == GRADE_RIGHT;
        score.done = --score.left == 0 || grade == GRADE_RIGHT;
        if (marked)
            marked[i] = (Marked){true, grade};
    }
    score.script_work = studies_study(studies)->result.script_work;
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
            !puzzle_takes(puzzle, attempt->move.kind) || handin_superseded(handin, i))
            continue;
        const Judgement judgement = puzzle_judge(puzzle, &attempt->move);
        standing = puzzle_count(puzzle, standing, &judgement);
        const bool overdue = judgement.grade == GRADE_NONE && standing.moves >= puzzle->par;
        if (marked)
            marked[i] = (Marked){true, overdue ? GRADE_TOO_MANY_TRIES : judgement.grade};
    }
    return standing;
}

static Score score_level(const Lesson *lesson, int slide, const Handin *handin, Marked *marked) {
    Score score = {0};
    for (int round = 0; round == score.rounds && attempted(handin, slide, round); round++) {
        Puzzle *puzzle =
            puzzle_new(lesson->slides[slide], paper_round_seed(lesson, slide, round, handin));
        const Standing standing =
            score_round(puzzle, (Attempt){.slide = slide, .round = round}, handin, marked);
        score.attempts += standing.moves;
        score.marks += standing.star;
        score.rounds += standing.won;
        score.script_work += puzzle->study->result.script_work;
        puzzle_free(puzzle);
    }
    score.done = score.rounds == LEVEL_ROUNDS;
    return score;
}

Score paper_score(const Lesson *lesson, int slide, const Handin *handin, Marked *marked) {
    const Slide *asked = lesson->slides[slide];
    if (paper_worth(asked) == 0)
        return (Score){.done = true};
    return (asked->level.task != TASK_NONE ? score_level : score_question)(lesson, slide, handin,
                                                                           marked);
}
