// The kind of a wrong answer, in words for the teacher that fit any pupil's numbers. Each kind is
// one string, so kinds are compared by address.
#pragma once

#include "study/lesson/slide.h"
#include "study/play/puzzle.h"

// `studies` are of the slide's own scene.
const char *mistake_of_guess(const Slide *slide, Studies *studies, Guess guess);
// `standing` includes the move. NULL for a search's try that is within its count.
const char *mistake_of_move(const Puzzle *puzzle, Standing standing, const PlayMove *move);
// The choice that a mistake names, or −1.
int mistake_choice(const char *mistake);
