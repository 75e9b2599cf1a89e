// The task of working out a number: the slide's own question.
#include "study/play/task.h"

#include "study/lesson/slide.h"

static Sentence prompt(const Puzzle *puzzle) {
    const Sentence ask = puzzle_words(puzzle, WORDING_ASK);
    return words_then(ask.text[0] ? ask : sentence("%s", slide_ask(puzzle->slide)),
                      say(puzzle_terms(puzzle), "Find it within {n} {n|answer|answers} for a star.",
                          AS_NUMBER("n", puzzle->par)));
}

static Judgement judge(const Puzzle *puzzle, const PlayMove *move) {
    const Slide *slide = puzzle->slide;
    const Guess guess = {.made = true, .value = move->value};
    const GuessGrade grade = grade_guess(slide, &slide->scene, puzzle->studies, guess);
    const Sentence given = say(
        puzzle_terms(puzzle), "You answered {answer}.",
        AS_TEXT("answer", slide_guess_words(slide, &slide->scene, puzzle->studies, guess).text));
    if (grade != GRADE_RIGHT)
        return (Judgement){
            .grade = grade,
            .verdict = say_plain_label("Not right"),
            .words = words_then(given, slide_hint(slide, &slide->scene, puzzle->studies, guess))};
    // The reward is the perfect shot.
    const double meeting = result_earliest(&puzzle->study->result);
    Judgement judgement =
        puzzle->possible ? fire_shot(puzzle, fire_angle(puzzle, meeting)) : (Judgement){0};
    judgement.grade = grade;
    judgement.until = puzzle->possible ? meeting : 0;
    judgement.verdict = say_plain_label("Right!");
    judgement.words = given;
    return judgement;
}

const TaskType number_task = {.move = MOVE_NUMBER, .prompt = prompt, .judge = judge};
