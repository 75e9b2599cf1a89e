#include "cli/commands.h"
#include "tests/support/check.h"

#include <string.h>

// The words of a call, kept so that the options can point into them.
typedef struct Call {
    Sentence line;
    Options options;
    Error error;
} Call;

static bool parse(Call *call, const char *line) {
    char *words[40];
    int count = 0;
    options_free(&call->options);
    call->line = sentence("leadshot %s", line);
    for (char *at = call->line.text; at; at = strchr(at, ' ')) {
        if (count > 0)
            *at++ = '\0';
        words[count++] = at;
    }
    return options_parse(count, words, &call->options, &call->error);
}

TEST(render_takes_every_option_in_both_spellings) {
    Call call = {0};
    assert_true(parse(&call, "--theme=Print render in.json -o out.SVG --panel bdif --size=800×450 "
                             "--scale 1.5 --step 0 --frame=2.5 --transparent --slide 3 "
                             "--set=caption=a=b --set target.vx=-1"));
    const Options *options = &call.options;
    assert_int_equal(options->command, CLI_RENDER);
    assert_string_equal(options->file, "in.json");
    assert_string_equal(options->output, "out.SVG");
    assert_true(options->panel == PANEL_BDIF);
    assert_true(options->theme == CLI_PRINT && options->transparent);
    assert_true(options->width == 800 && options->height == 450 && options->scale == 1.5);
    assert_true(options->step == 0 && options->frame == 2.5 && options->slide == 3);
    assert_int_equal(options->set_count, 2);
    assert_string_equal(options->sets[0], "caption=a=b");
    options_free(&call.options);
}

TEST(the_first_word_is_a_command_or_a_file) {
    Call call = {0};
    assert_true(parse(&call, "mine.json --size 16384x16384"));
    assert_true(call.options.command == CLI_WINDOW && call.options.theme == CLI_THEME_UNSET);
    assert_true(parse(&call, "solve -- --odd.json"));
    assert_string_equal(call.options.file, "--odd.json");
    assert_true(parse(&call, "list controls a.json --size 1024x600 --format json"));
    assert_true(call.options.topic == CLI_CONTROLS && call.options.format == REPORT_JSON);
    assert_true(parse(&call, "simulate --nonsense --help"));
    assert_true(call.options.help && call.options.command == CLI_SIMULATE);
    options_free(&call.options);
}

TEST(a_wrong_call_is_refused_with_its_cause) {
    static const char *const bad[][2] = {
        {"slove", "the nearest command is solve"},
        {"solve --fromat json", "the nearest is --format"},
        {"solve --format", "--format needs a value"},
        {"solve --preset --format json", "--preset needs a value"},
        {"solve --format xml", "text, json, csv, markdown or log"},
        {"solve --frames 3", "solve does not take --frames"},
        {"solve a.json b.json", "b.json"},
        {"solve a.json --preset opening", "not both"},
        {"solve --set bullet.speed", "KEY=VALUE"},
        {"simulate", "--frames"},
        {"simulate --frames 100001", "100000"},
        {"simulate --frames -1", "out of range"},
        {"simulate --frames 1.5", "whole number"},
        {"simulate --frames 1 --format log", "text, json or csv"},
        {"render", "-o"},
        {"render -o a.jpg", ".png, .svg, .pdf or .gif"},
        {"render -o a.png --size 16385x10", "16384"},
        {"render -o a.png --size 100x9000 --scale 2", "16384"},
        {"render -o a.png --size 800", "WIDTHxHEIGHT"},
        {"render -o a.png --size 800x0", "the height"},
        {"render -o a.png --scale 0", "above 0"},
        {"render -o a.png --panel graph", "bdif"},
        {"render -o a.png --transparent=no", "takes no value"},
        {"render -o a.png --answers", "render does not take --answers"},
        {"--panel arena", "the window does not take --panel"},
        {"list", "presets, solvers, keys"},
        {"list things", "\"things\""},
        {"list keys a.json", "takes no FILE"},
        {"list keys --size 9x9", "list keys does not take --size"},
        {"list keys --format csv", "text or json"},
    };
    Call call = {0};
    for (int i = 0; i < COUNT(bad); i++) {
        if (parse(&call, bad[i][0]))
            fail_msg("accepted: %s", bad[i][0]);
        assert_int_equal(call.error.kind, ERROR_INPUT);
        assert_contains(call.error.message, bad[i][1]);
    }
    options_free(&call.options);
}

static Scene scene_of(const char *line) {
    Call call = {0};
    Scene scene = {0};
    assert_true(parse(&call, line));
    assert_true(cli_source(&call.options, &scene, NULL, &call.error));
    options_free(&call.options);
    return scene;
}

TEST(each_command_starts_from_its_own_scene) {
    assert_near(scene_of("solve").rules.target.position.x, 300, 0);
    assert_near(scene_of("simulate --frames 1").rules.target.position.x, 300, 0);
    assert_near(scene_of("--theme dark").rules.target.position.x, 440, 0);
    assert_near(scene_of("list controls").rules.target.position.x, 440, 0);
    const Scene scene = scene_of("render -o a.png --set view.frame=9 --step 2 --set seed=5 "
                                 "--set seed=6 --preset by-hand");
    assert_near(scene.rules.target.position.x, 400, 0);
    assert_true(scene.rules.seed == 6 && scene.view.step == 2 && scene.view.frame == 0);
}
