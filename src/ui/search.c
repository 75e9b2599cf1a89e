#include "ui/search.h"

#include "base/utf8.h"
#include "draw/paragraph.h"
#include "ui/edit.h"
#include "ui/field.h"

#include <string.h>
#include <utf8proc.h>

SearchEvent ui_search(Ui *ui, const char *name, Rect box, const char *hint, Search *search) {
    const Search before = *search;
    SearchEvent event = {0};
    if (name_is(&ui->edit.name, name)) {
        event.down = ui_take_key(ui, KEY_DOWN);
        if (ui_take_key(ui, KEY_ESCAPE)) {
            event.escaped = !search->text[0];
            edit_key(&ui->edit, KEY_SELECT_ALL, false, &ui->copied);
            edit_key(&ui->edit, KEY_DELETE, false, &ui->copied);
        }
    }
    event.entered = ui_field(ui, name, box,
                             (Field){.kind = FIELD_NAME,
                                     .value = search->text,
                                     .hint = hint,
                                     .most_bytes = SEARCH_MOST_BYTES})
                        .entered;
    if (name_is(&ui->edit.name, name)) {
        utf8_copy(search->text, sizeof search->text, ui->edit.text);
        // The field has the keyboard from the start, so it keeps its hint until there are words.
        if (!search->text[0])
            draw_text_in(ui->list, rect_inset(box, 11, 0), ALIGN_LEFT, font_regular(14),
                         ui->theme->soft, hint);
    }
    event.changed = strcmp(before.text, search->text) != 0;
    return event;
}

// Appends each word with a space before it, in small letters and without accents.
static void add_words(Text *words, const char *text) {
    bool apart = true;
    for (; *text; text += utf8_decode(text).size) {
        utf8proc_int32_t parts[4] = {0};
        utf8proc_decompose_char((utf8proc_int32_t)utf8_decode(text).code, parts, COUNT(parts),
                                UTF8PROC_DECOMPOSE, NULL);
        const utf8proc_category_t kind = utf8proc_category(parts[0]);
        const bool letter = (kind >= UTF8PROC_CATEGORY_LU && kind <= UTF8PROC_CATEGORY_LO) ||
                            kind == UTF8PROC_CATEGORY_ND;
        if (letter) {
            const Utf8Bytes small = utf8_encode((uint32_t)utf8proc_tolower(parts[0]));
            text_add_bytes(words, " ", apart);
            text_add_bytes(words, small.text, strlen(small.text));
        }
        if (kind != UTF8PROC_CATEGORY_MN)
            apart = !letter;
    }
}

bool search_is_empty(const Search *search) {
    Text words = {0};
    add_words(&words, search->text);
    const bool empty = words.length == 0;
    text_free(&words);
    return empty;
}

static bool has_all(const char *words, const char *sought) {
    for (size_t length = 0; *sought; sought += length) {
        length = 1 + strcspn(sought + 1, " ");
        if (!strstr(words, label("%.*s", (int)length, sought).text))
            return false;
    }
    return true;
}

Match search_match(const Search *search, const char *title, const char *more) {
    Text sought = {0}, words = {0};
    add_words(&sought, search->text);
    add_words(&words, title);
    const char *wanted = text_string(&sought), *own = text_string(&words);
    Match match = strcmp(own, wanted) == 0                    ? MATCH_WHOLE_TITLE
                  : strncmp(own, wanted, strlen(wanted)) == 0 ? MATCH_START_OF_TITLE
                  : has_all(own, wanted)                      ? MATCH_IN_TITLE
                                                              : MATCH_NONE;
    if (match == MATCH_NONE) {
        add_words(&words, more);
        match = has_all(text_string(&words), wanted) ? MATCH_ELSEWHERE : MATCH_NONE;
    }
    text_free(&sought);
    text_free(&words);
    return match;
}
