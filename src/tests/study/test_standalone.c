// Each solver's copy is compiled by itself, with every warning an error, and run on seeded scenes.
#include "base/file.h"
#include "study/code/listing.h"
#include "study/code/takeaway.h"
#include "tests/support/check.h"
#include "tests/support/scenes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SCENES = 200 };

static const char driver[] =
    "#include <stdio.h>\n"
    "int main(void) {\n"
    "    Vec2 b, p, v;\n"
    "    double s;\n"
    "    while (scanf(\"%lf%lf%lf%lf%lf%lf%lf\", &b.x, &b.y, &p.x, &p.y, &v.x, &v.y, &s) == 7) {\n"
    "        Aim a = AIM(b, p, v, s);\n"
    "        printf(\"%d %d %d %a %a %a\\n\", a.solved, a.fires, a.evaluations, a.time,\n"
    "               a.velocity.x, a.velocity.y);\n"
    "    }\n"
    "}\n";

static Scene nth_scene(int row, int n) {
    Random random = random_start(8, (uint64_t)n);
    Scene scene = scenes_random(&random, VARIETY_STRAIGHT);
    scenes_edit(&scene, "halving.step=16 halving.tolerance=0.25 scan.step=0.5 solver.horizon=700");
    scene.rules.solver.solver = row;
    scene.rules.shooter.position = vec(n % 7, n % 3);
    if (n == 0)
        scene.rules.target.position = scene.rules.shooter.position;
    return scene;
}

static void write_text(const char *path, Text *text) {
    Error error;
    assert_true(file_write(path, text->bytes, (size_t)text->length, &error));
    text_free(text);
}

static void write_source(int row, const char *path) {
    Study *study = study_new();
    const Scene scene = nth_scene(row, 0);
    study_update(study, &scene);
    Text source = {0};
    standalone_write(study, &source);
    Listing listing;
    listing_read(study->solver->source, NULL, &listing);
    for (int i = 0; i < listing.count; i++)
        assert_contains(source.bytes, listing.lines[i].text);
    const char *name = strstr(source.bytes, "aim_");
    const Label define = label("#define AIM %.*s\n", (int)strcspn(name, "("), name);
    text_add(&source, "%s%s", define.text, driver);
    write_text(path, &source);
    study_free(study);
}

static void write_input(int row, const char *path) {
    Text input = {0};
    for (int n = 0; n < SCENES; n++) {
        const Rules r = nth_scene(row, n).rules;
        text_add(&input, "%.17g %.17g %.17g %.17g %.17g %.17g %.17g\n", r.shooter.position.x,
                 r.shooter.position.y, r.target.position.x, r.target.position.y,
                 r.target.velocity.x, r.target.velocity.y, r.bullet.speed);
    }
    write_text(path, &input);
}

static void check_answer(const Scene *scene, FILE *output) {
    char line[256], *at = line;
    assert_non_null(fgets(line, sizeof line, output));
    double got[6];
    for (int i = 0; i < COUNT(got); i++)
        got[i] = strtod(at, &at);
    const Solution ours = result_of(&scene->rules, NULL).answer;
    assert_near(got[0], ours.outcome == OUTCOME_SOLVED, 0);
    assert_near(got[1], ours.fires, 0);
    assert_near(got[2], ours.evaluations, 0);
    assert_true(got[3] == ours.time || (isnan(got[3]) && isnan(ours.time)));
    assert_near(vec_distance(vec(got[4], got[5]), ours.velocity), 0, 1e-12);
}

TEST(every_solver_compiles_alone_and_gives_the_same_answer) {
    const Label stem = label("./standalone-%ld", (long)getpid());
    const Label source = label("%s.c", stem.text), input = label("%s.txt", stem.text);
    const Label program = label("%s.exe", stem.text);
    for (int row = 0; row < SOLVER_COUNT; row++) {
        if (solver_at(row)->flies_trials || solver_at(row)->script_key)
            continue;
        write_source(row, source.text);
        write_input(row, input.text);
        FILE *output = popen(sentence("\"%s\" -std=c99 -Wall -Wextra -Wpedantic -Werror "
                                      "-ffp-contract=off %s -o %s -lm && %s < %s",
                                      COMPILER, source.text, program.text, program.text, input.text)
                                 .text,
                             "r");
        assert_non_null(output);
        for (int n = 0; n < SCENES; n++) {
            const Scene scene = nth_scene(row, n);
            check_answer(&scene, output);
        }
        assert_int_equal(pclose(output), 0);
    }
    assert_int_equal(remove(source.text) | remove(input.text) | remove(program.text), 0);
}
