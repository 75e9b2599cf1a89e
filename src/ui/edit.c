#include "ui/edit.h"

#include "base/code_text.h"
#include "base/utf8.h"
#include "ui/syntax.h"

#include <string.h>

void edit_begin(Edit *edit, const char *name, const char *text) {
    *edit = (Edit){.name = name_of(name), .most_bytes = EDIT_MAX_BYTES, .column = NAN};
    utf8_copy(edit->text, sizeof edit->text, text);
    memcpy(edit->original, edit->text, sizeof edit->original);
    edit->caret = (int)strlen(edit->text);
}

void edit_move(Edit *edit, int caret, bool selecting) {
    edit->caret = caret;
    edit->column = NAN;
    if (!selecting)
        edit->anchor = caret;
}

static int selection_start(const Edit *edit) {
    return min_int(edit->caret, edit->anchor);
}

static int selection_end(const Edit *edit) {
    return max_int(edit->caret, edit->anchor);
}

static int line_start(const char *text, int at) {
    while (at > 0 && text[at - 1] != '\n')
        at--;
    return at;
}

static int line_end(const char *text, int at) {
    return at + (int)strcspn(text + at, "\n");
}

static int indent_of(const char *line) {
    return (int)strspn(line, " ");
}

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\n';
}

// A run of signs counts as a word too.
static int word_before(const char *text, int at) {
    while (at > 0 && is_blank(text[at - 1]))
        at--;
    const bool word = at > 0 && syntax_in_word(text[at - 1]);
    while (at > 0 && !is_blank(text[at - 1]) && syntax_in_word(text[at - 1]) == word)
        at--;
    return at;
}

static int word_after(const char *text, int at) {
    while (is_blank(text[at]))
        at++;
    const bool word = syntax_in_word(text[at]);
    while (text[at] && !is_blank(text[at]) && syntax_in_word(text[at]) == word)
        at++;
    return at;
}

void edit_select_word(Edit *edit) {
    edit_move(edit, edit->caret, false);
    while (edit->anchor > 0 && syntax_in_word(edit->text[edit->anchor - 1]))
        edit->anchor--;
    while (syntax_in_word(edit->text[edit->caret]))
        edit->caret++;
}

void edit_select_line(Edit *edit) {
    const int end = line_end(edit->text, edit->caret);
    edit->anchor = line_start(edit->text, edit->caret);
    edit_move(edit, end + (edit->text[end] == '\n'), true);
}

// The caret and the anchor stay with the text around them.
static bool replace(Edit *edit, int from, int to, const Text *with) {
    const int growth = with->length - (to - from), length = (int)strlen(edit->text);
    edit->overflow = growth > 0 && length + growth > edit->most_bytes;
    if (edit->overflow)
        return false;
    memmove(edit->text + to + growth, edit->text + to, (size_t)(length - to) + 1);
    memcpy(edit->text + from, text_string(with), (size_t)with->length);
    edit->anchor = edit->anchor >= to ? edit->anchor + growth : min_int(edit->anchor, from);
    edit_move(edit, edit->caret >= to ? edit->caret + growth : min_int(edit->caret, from), true);
    return true;
}

static void replace_selection(Edit *edit, const Text *with) {
    if (replace(edit, selection_start(edit), selection_end(edit), with))
        edit_move(edit, selection_end(edit), false);
}

static bool set_indent(Edit *edit, int line, int indent) {
    Text spaces = {0};
    text_add(&spaces, "%*s", max_int(indent, 0), "");
    const bool done = replace(edit, line, line + indent_of(edit->text + line), &spaces);
    text_free(&spaces);
    return done;
}

// What suits a line, going by the last one before it that is not empty.
static int fitting_indent(const char *text, int line) {
    int before = line;
    while (before > 0 && is_blank(text[before - 1]))
        before--;
    const char *above = text + line_start(text, before);
    const int inside = before > 0 ? indent_of(above) + CODE_INDENT * syntax_opens_block(above) : 0;
    return inside - CODE_INDENT * syntax_closes_block(text + line);
}

static void insert_code(Edit *edit, const char *text) {
    // Cleaning leaves at least a third of any real text, so a longer one need not be read.
    const size_t hopeless = 4 * (size_t)EDIT_ROOM_BYTES;
    edit->overflow = strnlen(text, hopeless) == hopeless;
    if (edit->overflow)
        return;
    const int line = line_start(edit->text, selection_start(edit));
    // An input method sends its word again, with the indent that it began with.
    const bool closed = syntax_closes_block(edit->text + line) &&
                        selection_start(edit) > line + indent_of(edit->text + line);
    Text clean = {0};
    code_text_clean(text, &clean);
    replace_selection(edit, &clean);
    // A line moves left as it becomes "end", and back as it becomes "ending".
    if (clean.length > 0 && !strchr(clean.bytes, '\n') &&
        edit->caret == line_end(edit->text, line) &&
        closed != syntax_closes_block(edit->text + line))
        set_indent(edit, line, fitting_indent(edit->text, line));
    text_free(&clean);
}

void edit_insert(Edit *edit, const char *text, bool lines) {
    if (edit->code) {
        insert_code(edit, text);
        return;
    }
    Text clean = {0};
    while (*text && clean.length <= EDIT_ROOM_BYTES) {
        const Utf8 letter = utf8_decode(text);
        if (letter.code == '\t' || (letter.code == '\n' && !lines))
            text_add(&clean, "%s", text[1] ? " " : "");
        else if (letter.valid &&
                 (letter.code == '\n' || (letter.code >= ' ' && letter.code != 127)))
            text_add_bytes(&clean, text, (size_t)letter.size);
        text += letter.size;
    }
    replace_selection(edit, &clean);
    text_free(&clean);
}

static void break_line(Edit *edit) {
    edit_insert(edit, "\n", true);
    if (!edit->overflow)
        set_indent(edit, edit->caret, fitting_indent(edit->text, edit->caret));
}

// Moves every line that has some of the selection, or none of them.
static void shift_lines(Edit *edit, int direction) {
    Edit shifted = *edit;
    const int first = line_start(edit->text, selection_start(edit));
    const bool selecting = edit->caret != edit->anchor;
    int line = line_start(edit->text, selection_end(edit) - selecting);
    for (;; line = line_start(edit->text, line - 1)) {
        const int indent = indent_of(edit->text + line) + direction * CODE_INDENT;
        edit->overflow = edit->text[line] != '\n' && !set_indent(&shifted, line, indent);
        if (edit->overflow || line == first)
            break;
    }
    if (!edit->overflow)
        *edit = shifted;
}

static bool code_key(Edit *edit, Keystroke key, bool shift) {
    const int line = line_start(edit->text, edit->caret), column = edit->caret - line;
    const int indent = indent_of(edit->text + line);
    const bool selecting = edit->caret != edit->anchor;
    if (key == KEY_ENTER) {
        break_line(edit);
    } else if (key == KEY_TAB && (shift || selecting)) {
        shift_lines(edit, shift ? -1 : 1);
    } else if (key == KEY_TAB) {
        edit_insert(edit, label("%*s", CODE_INDENT - column % CODE_INDENT, "").text, true);
    } else if (key == KEY_HOME && column != indent) {
        edit_move(edit, line + indent, shift);
    } else if (key == KEY_BACKSPACE && !selecting && column > 0 && column <= indent) {
        edit->anchor = line + (column - 1) / CODE_INDENT * CODE_INDENT;
        replace_selection(edit, &(Text){0});
    } else {
        return false;
    }
    return true;
}

// Where a key takes the caret, or deletes up to; −1 for any other key.
static int destination(const Edit *edit, Keystroke key) {
    const char *text = edit->text;
    switch (key) {
    case KEY_LEFT:
    case KEY_BACKSPACE:
        return utf8_previous(text, edit->caret);
    case KEY_RIGHT:
    case KEY_DELETE:
        return edit->caret + (text[edit->caret] ? utf8_decode(text + edit->caret).size : 0);
    case KEY_WORD_LEFT:
    case KEY_WORD_BACKSPACE:
        return word_before(text, edit->caret);
    case KEY_WORD_RIGHT:
        return word_after(text, edit->caret);
    case KEY_HOME:
        return line_start(text, edit->caret);
    case KEY_END:
        return line_end(text, edit->caret);
    case KEY_TOP:
        return 0;
    case KEY_BOTTOM:
        return (int)strlen(text);
    default:
        return -1;
    }
}

bool edit_key(Edit *edit, Keystroke key, bool shift, Text *copied) {
    const int from = selection_start(edit), to = selection_end(edit);
    const int goal = destination(edit, key);
    if (edit->code && code_key(edit, key, shift))
        return true;
    if (key == KEY_SELECT_ALL) {
        edit->anchor = 0;
        edit_move(edit, (int)strlen(edit->text), true);
    } else if (key == KEY_COPY || key == KEY_CUT) {
        text_add_bytes(copied, edit->text + from, (size_t)(to - from));
        if (key == KEY_CUT)
            replace_selection(edit, &(Text){0});
    } else if (key == KEY_BACKSPACE || key == KEY_WORD_BACKSPACE || key == KEY_DELETE) {
        edit->caret = from == to ? goal : edit->caret;
        replace_selection(edit, &(Text){0});
    } else if (from < to && !shift && (key == KEY_LEFT || key == KEY_RIGHT)) {
        edit_move(edit, key == KEY_LEFT ? from : to, false);
    } else if (goal >= 0) {
        edit_move(edit, goal, shift);
    } else {
        return false;
    }
    return true;
}

static bool is_inside_letter(const char *text, int at) {
    return (text[at] & 0xC0) == 0x80;
}

Replacement edit_difference(const char *before, const char *after, int caret) {
    int old_end = (int)strlen(before), new_end = (int)strlen(after), from = 0;
    for (; old_end > 0 && new_end > max_int(caret, 0) && before[old_end - 1] == after[new_end - 1];
         new_end--)
        old_end--;
    for (; before[old_end] && is_inside_letter(after, new_end); new_end++)
        old_end++;
    while (from < min_int(old_end, new_end) && before[from] == after[from])
        from++;
    while (from > 0 && is_inside_letter(after, from))
        from--;
    return (Replacement){from, old_end - from, new_end - from};
}
