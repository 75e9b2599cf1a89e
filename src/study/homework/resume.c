#include "study/homework/resume.h"

void resume_move(Game *game, const Attempt *attempt, const char *name) {
    if (attempt->round == game->round + 1 && game->phase == PHASE_WON)
        game_deal(game, game->level,
                  paper_round_seed(&game->lesson, game->level, attempt->round, name));
    if (attempt->round == game->round)
        game_move(game, move_copy(&attempt->move));
}

void resume_level(Game *game, const Lesson *lesson, int slide, const Handin *handin, int count) {
    const char *name = handin->name.text;
    game_set(game, lesson, 0);
    game->unaided = true;
    game_deal(game, slide, paper_round_seed(lesson, slide, 0, name));
    for (int i = 0; i < count; i++) {
        if (handin->attempts[i].slide == slide)
            resume_move(game, &handin->attempts[i], name);
        if (game->phase == PHASE_SHOWING)
            game_act(game);
    }
}
