#include "base/file.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void put(const char *path, const char *text) {
    Error error;
    assert_true(file_write(path, text, strlen(text), &error));
}

static void assert_text(Text text, const char *expected) {
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

SCRATCH_TEST(any_bytes_come_back) {
    Error error;
    assert_true(file_write("a", "x\0\r\n\xFF", 5, &error));
    Text contents = scratch_read("a");
    assert_int_equal(contents.length, 5);
    assert_memory_equal(contents.bytes, "x\0\r\n\xFF", 5);
    text_free(&contents);
    put("a", "");
    assert_text(scratch_read("a"), "");
    assert_text(scratch_run("ls -A"), "a\n");
}

SCRATCH_TEST(permissions_are_kept_and_new_files_follow_the_umask) {
    umask(027);
    put("a", "old");
    struct stat status;
    assert_int_equal(stat("a", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    assert_int_equal(chmod("a", 0604), 0);
    put("a", "new");
    assert_int_equal(stat("a", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0604);
}

SCRATCH_TEST(links_are_followed_and_stay_links) {
    assert_text(scratch_run("mkdir in && ln -s ../real in/link && ln -s loop loop"), "");
    put("in/link", "made");
    put("in/link", "changed");
    assert_text(scratch_read("real"), "changed");
    assert_text(scratch_run("readlink in/link"), "../real\n");
    Error error;
    assert_false(file_write("loop", "x", 1, &error));
}

SCRATCH_TEST(refusals_name_the_file_and_the_cause) {
    Error error;
    Text contents = {0};
    assert_int_equal(mkdir("folder", 0777), 0);
    assert_false(file_write("folder", "x", 1, &error));
    assert_string_equal(error.message, "folder: cannot be written: it is a folder");
    assert_int_equal(error.kind, ERROR_SYSTEM);
    assert_false(file_write("nowhere/a", "x", 1, &error));
    assert_contains(error.message, "its folder does not exist");
    assert_false(file_read("folder", &contents, &error));
    assert_contains(error.message, "it is a folder");
    assert_false(file_read("absent", &contents, &error));
    assert_string_equal(error.message, "absent: cannot be read: there is no such file");
    assert_int_equal(error.kind, ERROR_INPUT);
    assert_text(scratch_run("ls -A . folder | xargs"), ".: folder folder:\n");
}

// A limit on the size of files stops a write half way, as a full disk does.
SCRATCH_TEST(a_write_that_fails_half_way_harms_nothing) {
    put("a", "old");
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    signal(SIGXFSZ, SIG_IGN);
    Text contents = {0};
    Text path = {0};
    text_add(&contents, "longer than the limit");
    Error error;
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){8, limit.rlim_max});
    const bool replaced = file_write("a", contents.bytes, (size_t)contents.length, &error);
    const bool captured = file_write_new(".", "shot", "png", &contents, &path, &error);
    setrlimit(RLIMIT_FSIZE, &limit);
    text_free(&contents);
    assert_false(replaced || captured);
    assert_text(scratch_read("a"), "old");
    assert_text(scratch_run("ls -A"), "a\n");
}

SCRATCH_TEST(a_file_past_the_limit_is_refused) {
    put("big", "");
    Error error;
    Text contents = {0};
    assert_int_equal(truncate("big", FILE_MAX_BYTES + 1), 0);
    assert_false(file_read("big", &contents, &error));
    assert_contains(error.message, "64 MiB");
    assert_int_equal(contents.length, 0);
    assert_int_equal(truncate("big", FILE_MAX_BYTES), 0);
    assert_true(file_read("big", &contents, &error));
    assert_int_equal(contents.length, FILE_MAX_BYTES);
    text_free(&contents);
}

SCRATCH_TEST(racing_captures_all_survive) {
    put("shot-002.png", "kept\n");
    for (int child = 0; child < 4; child++) {
        if (fork() != 0)
            continue;
        Text contents = {0};
        Text path = {0};
        Error error;
        for (int i = 0; i < 10; i++) {
            contents.length = 0;
            text_add(&contents, "%d %d\n", child, i);
            file_write_new(".", "shot", "png", &contents, &path, &error);
        }
        _exit(0);
    }
    while (wait(NULL) > 0)
        continue;
    assert_text(scratch_read("shot-002.png"), "kept\n");
    assert_text(scratch_run("cat shot-*.png | sort -u | grep -c ."), "41\n");
    assert_text(scratch_run("ls -A | grep -c ."), "41\n");
}

static void add_frames(FileBatch *batch) {
    Error error;
    for (int i = 0; i < 3; i++) {
        Text contents = {0};
        text_add(&contents, "frame %d\n", i);
        file_batch_add(batch, label("a-%d", i).text, &contents, &error);
        text_free(&contents);
    }
}

SCRATCH_TEST(a_batch_arrives_whole_or_leaves_nothing_even_when_killed) {
    if (fork() == 0) {
        add_frames(file_batch_new());
        raise(SIGKILL);
    }
    wait(NULL);
    assert_text(scratch_run("ls -A"), "");
    FileBatch *batch = file_batch_new();
    Error error;
    add_frames(batch);
    assert_true(file_batch_finish(batch, &error));
    file_batch_free(batch);
    assert_text(scratch_run("ls -A; cat a-*"), "a-0\na-1\na-2\nframe 0\nframe 1\nframe 2\n");
}

SCRATCH_TEST(a_write_clears_away_what_a_killed_one_left) {
    assert_text(scratch_run("touch -t 202001010000 .leadshot-1-0.tmp .leadshot-notes .other.tmp && "
                            "touch .leadshot-2-0.tmp"),
                "");
    put("a", "");
    assert_text(scratch_run("LC_ALL=C ls -A | xargs"),
                ".leadshot-2-0.tmp .leadshot-notes .other.tmp a\n");
}

TEST(any_words_make_a_file_name_that_every_system_allows) {
    assert_string_equal(file_name_from("../Year 9: a/b?", ".json").text, "Year 9  a b.json");
    assert_string_equal(file_name_from("Élodie", "-1.txt").text, "Élodie-1.txt");
    assert_string_equal(file_name_from(" ?. ", ".json").text, "Untitled.json");
}

TEST(paths_are_joined_climbed_and_resolved) {
    static const char *const parents[][2] = {
        {"/a/b", "/a"}, {"/a/b//", "/a"}, {"/a", "/"}, {"/", "/"}};
    static const char *const typed[][2] = {
        {"b", "/a/b"}, {"/b", "/b"}, {"~/b", "/me/b"}, {"~b", "/a/~b"}, {"\"/b c\"", "/b c"}};
    setenv("HOME", "/me", 1);
    for (int i = 0; i < COUNT(parents); i++) {
        Text path = {0};
        path_parent(parents[i][0], &path);
        assert_text(path, parents[i][1]);
    }
    for (int i = 0; i < COUNT(typed); i++) {
        Text path = {0};
        path_resolve("/a", typed[i][0], &path);
        assert_text(path, typed[i][1]);
    }
}

TEST(names_and_extensions) {
    assert_string_equal(file_name("a/b.c/d.png"), "d.png");
    assert_true(file_has_extension("a/B.PnG", "png"));
    assert_false(file_has_extension("a.png/b", "png"));
    assert_false(file_has_extension("apng", "png"));
}
