#include "tests/support/check.h"
#include "ui/edit.h"
#include "ui/syntax.h"

#include <string.h>

TEST(keys_move_and_delete_whole_letters) {
    Edit edit;
    Text copied = {0};
    edit_begin(&edit, "field", "a−é");
    edit_key(&edit, KEY_END, false, &copied);
    edit_key(&edit, KEY_LEFT, false, &copied);
    edit_key(&edit, KEY_BACKSPACE, false, &copied);
    assert_string_equal(edit.text, "aé");
    edit_key(&edit, KEY_RIGHT, true, &copied);
    edit_key(&edit, KEY_CUT, false, &copied);
    assert_string_equal(edit.text, "a");
    assert_string_equal(copied.bytes, "é");
    text_free(&copied);
}

TEST(pasted_text_is_made_fit_for_the_field) {
    Edit edit;
    edit_begin(&edit, "field", "old");
    edit_insert(&edit, "1\t2\r\n3\xFF\r\n", false);
    assert_string_equal(edit.text, "1 2 3");
    edit_insert(&edit, "\r\n4", true);
    assert_string_equal(edit.text, "1 2 3\n4");
}

TEST(text_past_the_limit_is_refused_whole) {
    char full[EDIT_MAX_BYTES + 1] = {0};
    memset(full, 'x', EDIT_MAX_BYTES - 1);
    Edit edit;
    edit_begin(&edit, "field", "");
    edit_insert(&edit, full, false);
    edit_insert(&edit, "é", false);
    assert_true(edit.overflow);
    assert_string_equal(edit.text, full);
}

static void begin_code(Edit *edit, const char *text) {
    edit_begin(edit, "code", text);
    edit->code = true;
    edit->most_bytes = EDIT_ROOM_BYTES;
}

// A letter at a time, as keys send it.
static void type(Edit *edit, EditHistory *history, const char *text) {
    for (; *text; text++) {
        if (*text == '\n' || *text == '\b')
            edit_key(edit, *text == '\n' ? KEY_ENTER : KEY_BACKSPACE, false, NULL);
        else
            edit_insert(edit, (char[]){*text, '\0'}, true);
        if (history)
            edit_history_follow(history, edit);
    }
}

TEST(code_is_indented_as_it_is_typed) {
    Edit edit;
    begin_code(&edit, "");
    type(&edit, NULL,
         "function f() -- the end\nif a then return end\nif b then\nending = 'do'\nelseif c "
         "then\nx()\nelse\nrepeat\ny()\nuntil z\nend\nend");
    assert_string_equal(edit.text, "function f() -- the end\n"
                                   "  if a then return end\n"
                                   "  if b then\n"
                                   "    ending = 'do'\n"
                                   "  elseif c then\n"
                                   "    x()\n"
                                   "  else\n"
                                   "    repeat\n"
                                   "      y()\n"
                                   "    until z\n"
                                   "  end\n"
                                   "end");
    assert_int_equal(edit.caret, strlen(edit.text));

    // As an input method ends its word, not knowing that the line has moved.
    begin_code(&edit, "do\n  x()\nend");
    edit.anchor = 9;
    edit_insert(&edit, "  end ", true);
    assert_string_equal(edit.text, "do\n  x()\nend ");
}

TEST(tab_moves_the_selected_lines_and_backspace_a_whole_level) {
    Edit edit;
    begin_code(&edit, "a\n\n b\nc");
    edit.caret = 6;
    edit_key(&edit, KEY_TAB, false, NULL);
    assert_string_equal(edit.text, "  a\n\n   b\nc");
    edit_key(&edit, KEY_TAB, true, NULL);
    edit_key(&edit, KEY_TAB, true, NULL);
    assert_string_equal(edit.text, "a\n\nb\nc");
    edit_move(&edit, 0, false);
    edit_key(&edit, KEY_TAB, false, NULL);
    edit_key(&edit, KEY_TAB, false, NULL);
    type(&edit, NULL, "\b");
    assert_string_equal(edit.text, "  a\n\nb\nc");
}

TEST(pasted_code_is_made_plain_except_in_comments) {
    Edit edit;
    begin_code(&edit, "old");
    edit_insert(&edit,
                BYTE_ORDER_MARK "x = “a” .. ‘b’\r\n\ty\xC2\xA0= −1 × 2 -- it’s\r– caf\xE9\n"
                                "z = \x93q\x94",
                true);
    assert_string_equal(edit.text, "x = \"a\" .. 'b'\n  y = -1 * 2 -- it’s\n-- café\nz = \"q\"");
}

TEST(code_at_its_limit_takes_no_letter_and_no_indent) {
    char full[8000 + 1] = {0};
    memset(full, 'x', 7998);
    full[1] = '\n';
    Edit edit;
    begin_code(&edit, full);
    edit_key(&edit, KEY_TAB, false, NULL);
    assert_true(edit.overflow);
    assert_string_equal(edit.text, full);
    edit_key(&edit, KEY_BOTTOM, false, NULL);
    type(&edit, NULL, "abc");
    assert_true(edit.overflow);
    assert_string_equal(edit.text + 7997, "xab");
}

TEST(undo_takes_back_a_word_at_a_time_and_outlasts_leaving) {
    Edit edit;
    begin_code(&edit, "");
    EditHistory *history = edit_history_for(NULL, &edit);
    type(&edit, history, "local one\b\b\btwo");
    begin_code(&edit, "local two");
    history = edit_history_for(history, &edit);
    const char *const earlier[] = {"local ", "local one", "local", "", ""};
    for (int i = 0; i < COUNT(earlier); i++) {
        edit_history_move(history, &edit, -1);
        assert_string_equal(edit.text, earlier[i]);
    }
    edit_history_move(history, &edit, 1);
    type(&edit, history, "s");
    edit_history_move(history, &edit, 1);
    assert_string_equal(edit.text, "locals");

    begin_code(&edit, "another text");
    history = edit_history_for(history, &edit);
    edit_history_move(history, &edit, -1);
    assert_string_equal(edit.text, "another text");
    edit_history_free(history);
}

TEST(a_difference_is_of_whole_letters_and_ends_at_the_caret) {
    const Replacement doubled = edit_difference("aab", "aaab", 1);
    assert_true(doubled.from == 0 && doubled.removed == 0 && doubled.inserted == 1);
    // These share their first byte, and those their last.
    const Replacement first = edit_difference("xéy", "xèy", 0);
    assert_true(first.from == 1 && first.removed == 2 && first.inserted == 2);
    const Replacement last = edit_difference("xéy", "x©y", 0);
    assert_true(last.from == 1 && last.removed == 2 && last.inserted == 2);
}

TEST(tokens_end_where_lua_ends_them) {
    static const struct {
        const char *text;
        SyntaxToken token;
    } cases[] = {{"-- a\nb", {SYNTAX_COMMENT, 4}},       {"--[=[ ]]\n]=] x", {SYNTAX_COMMENT, 12}},
                 {"'a\\'b' c", {SYNTAX_LITERAL, 6}},     {"\"open\nx", {SYNTAX_LITERAL, 5}},
                 {"1.5e-3-1", {SYNTAX_LITERAL, 6}},      {"nil)", {SYNTAX_LITERAL, 3}},
                 {"endless", {SYNTAX_NAME, 7}},          {"end)", {SYNTAX_KEYWORD, 3}},
                 {"[[never shut", {SYNTAX_LITERAL, 12}}, {"[1]", {SYNTAX_SIGN, 1}}};
    for (int i = 0; i < COUNT(cases); i++) {
        assert_int_equal(syntax_token(cases[i].text).kind, cases[i].token.kind);
        assert_int_equal(syntax_token(cases[i].text).length, cases[i].token.length);
    }
}
