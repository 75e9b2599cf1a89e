// The processor time of `leadshot render --panel map` on curved paths, against a straight one.
#include "bench/bench.h"

#include "cli/commands.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { ROUNDS = 7, MOST_WORDS = 32 };

typedef struct Drawn {
    const char *title, *words;
    double goal;
} Drawn;

static double render_seconds(const char *folder, const char *words) {
    Sentence line = sentence("leadshot render --panel map -o %s/map.png --set solver.name=earliest "
                             "--set solver.predict=path %s",
                             folder, words);
    char *arguments[MOST_WORDS];
    int count = 0;
    for (char *word = strtok(line.text, " "); word; word = strtok(NULL, " "))
        arguments[count++] = word;
    Options options;
    Error error;
    const clock_t start = clock();
    const bool drawn =
        options_parse(count, arguments, &options, &error) && cli_render(&options, &error);
    const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    options_free(&options);
    remove(sentence("%s/map.png", folder).text);
    if (!drawn)
        fprintf(stderr, "leadshot-bench: %s\n", error.message);
    return drawn ? seconds : NAN;
}

void bench_figures(void) {
    static const Drawn maps[] = {
        {"sine", "--set target.path=sine", 4},
        {"homing", "--set target.path=homing", 4},
        {"circling", "--set target.path=circle", 4},
        {"escaping sine",
         "--set shooter.x=0 --set shooter.y=0 --set target.x=300 --set target.y=0 --set "
         "target.vx=0 --set target.vy=3 --set target.path=sine --set bullet.speed=2 --set "
         "solver.horizon=100000",
         100}};
    char folder[] = "/tmp/leadshot-bench-XXXXXX";
    if (!mkdtemp(folder))
        return;
    for (int i = 0; i < COUNT(maps); i++) {
        double ratios[ROUNDS], seconds = 0;
        for (int round = 0; round < ROUNDS; round++) {
            seconds = render_seconds(folder, maps[i].words);
            ratios[round] = seconds / render_seconds(folder, "");
        }
        bench_row(label("map figure, %s / straight", maps[i].title).text,
                  bench_percentile(ratios, ROUNDS, 0.5), maps[i].goal,
                  label("%.2f s", seconds).text);
    }
    rmdir(folder);
}
