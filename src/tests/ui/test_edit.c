#include "tests/support/check.h"
#include "ui/edit.h"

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
