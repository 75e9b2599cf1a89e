#include "study/code/listing.h"
#include "study/shot/study.h"
#include "tests/support/check.h"
#include "tests/support/scenes.h"

#include <string.h>

TEST(a_step_lights_the_line_that_made_it) {
    Study *study = study_new();
    const Scene scene = scenes_with("solver.name=halving");
    study_update(study, &scene);
    Listing listing;
    listing_read(study->solver->source, NULL, &listing);
    assert_string_equal(listing.title.text, "halving.c");
    assert_int_equal(strncmp(listing.lines[0].text, "for (", 5), 0);
    const TraceStep *last = &study->trace.steps[study->trace.count - 1];
    assert_contains(listing.lines[listing_row(&listing, last->line)].text, "bdif(");
    assert_contains(listing.lines[listing_row(&listing, last->move_line)].text, "return");
    assert_int_equal(listing_row(&listing, 1), -1);
    assert_int_equal(listing_row(&listing, listing.end_line + 1), -1);
    study_free(study);
}

TEST(a_region_is_found_by_its_whole_name) {
    Listing listing;
    listing_read("aim/solvers/halving.c", "halving", &listing);
    assert_true(listing.count > 0);
    listing_read("aim/solvers/halving.c", "halv", &listing);
    assert_int_equal(listing.count, 0);
    assert_int_equal(listing_row(&listing, 12), -1);
}

TEST(every_step_of_every_solver_has_a_line_and_no_trace_call_shows) {
    Study *study = study_new();
    Random random = random_start(4, 0);
    for (int i = 0; i < 500; i++) {
        const Scene scene = scenes_random(&random, VARIETY_ANY);
        study_update(study, &scene);
        // A script's lines are its own: see study_scripts.
        if (study->solver->script_key)
            continue;
        Listing listing;
        listing_read(study->solver->source, NULL, &listing);
        for (int row = 0; row < listing.count; row++)
            assert_null(strstr(listing.lines[row].text, "TRACE_"));
        for (int step = 0; step < study->trace.count; step++)
            assert_true(listing_row(&listing, study->trace.steps[step].line) >= 0);
    }
    study_free(study);
}

static Label line_that_ran(PathKind kind, double frame) {
    Ship ship = ship_default();
    ship.path = kind;
    ship.position = vec(300, 100);
    ship.velocity = vec(-3, 0);
    Path path;
    path_start(&path, &ship, (Body){0}, 1);
    Listing listing;
    listing_read(path_type(kind)->source, path_type(kind)->name, &listing);
    const int row = listing_row(&listing, path_at(&path, frame).line);
    assert_true(row >= 0);
    return listing.lines[row];
}

TEST(a_path_names_the_branch_that_ran) {
    assert_contains(line_that_ran(PATH_ARC, 5).text, "vy +=");
    assert_contains(line_that_ran(PATH_SINE, 0).text, "asin");
    assert_contains(line_that_ran(PATH_SINE, 1).text, "w -=");
    assert_contains(line_that_ran(PATH_HOMING, 150).text, "clamp");
    assert_contains(line_that_ran(PATH_ZIGZAG, 30).text, "2 * amplitude");
    assert_contains(line_that_ran(PATH_ZIGZAG, 5).text, "gone / period");
}
