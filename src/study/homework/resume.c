// Bringing a game to where a pupil's attempts at a level had taken it.
#include "study/homework/paper.h"

// False for an attempt that belongs neither to this round nor, once it is won, to the next.
static bool enter_round(Game *game, const Attempt *attempt, const Handin *handin) {
    if (attempt->round == game->round + 1 && game->phase == PHASE_WON && !game_level_over(game))
        game_deal(game, game->level,
                  paper_round_seed(&game->lesson, game->level, attempt->round, handin));
    return attempt->round == game->round;
}

void resume_level(Game *game, const Lesson *lesson, int slide, const Handin *handin, int count) {
    game_set(game, lesson, 0);
    game->unaided = true;
    game_deal(game, slide, paper_round_seed(lesson, slide, 0, handin));
    for (int i = 0; i < count; i++) {
        const Attempt *attempt = &handin->attempts[i];
        if (attempt->slide == slide && !handin_superseded(handin, i) &&
            enter_round(game, attempt, handin))
            game_move(game, move_copy(&attempt->move));
        if (game->phase == PHASE_SHOWING)
            game_act(game);
    }
}

void resume_to_watch(Game *game, const Lesson *lesson, const Handin *handin, int index) {
    const Attempt *attempt = &handin->attempts[index];
    resume_level(game, lesson, attempt->slide, handin, index);
    game->watched = true;
    if (enter_round(game, attempt, handin))
        game_watch(game, &attempt->move);
}
