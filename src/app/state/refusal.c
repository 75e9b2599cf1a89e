#include "app/state/refusal.h"

#include "base/utf8.h"

#include <string.h>

static const char WORD[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.-";

// A field's label starts with its section, which the user can see.
static Label title_of(const Ui *ui, const Terms *terms, const char *key) {
    const Control *field = ui ? ui_find(ui, label("field.%s", key).text) : NULL;
    if (!field)
        return param_label(terms, param_find(key));
    const char *colon = strrchr(field->label.text, ':');
    return label("%s", colon ? colon + 1 + strspn(colon + 1, " ") : field->label.text);
}

// Without the full stop of its sentence.
static Label word_at(const char *text) {
    size_t length = strspn(text, WORD);
    while (length > 0 && text[length - 1] == '.')
        length--;
    return label("%.*s", length < 100 ? (int)length : 100, text);
}

// Takes "=CHOICE" off the text, where it follows a key, and adds it to the key's title.
static Label with_choice(Label title, const Terms *terms, const Param *param, const char **text) {
    const Label name = word_at(**text == '=' ? *text + 1 : "");
    for (int i = 0; name.text[0] && param_choice(param, i); i++)
        if (strcmp(param_choice(param, i), name.text) == 0) {
            *text += 1 + strlen(name.text);
            return label("%s: %s", title.text, param_choice_title(terms, param, i).text);
        }
    return title;
}

static bool is_quotation_mark(const char *text) {
    const uint32_t code = utf8_decode(text).code;
    return code == '"' || code == U'«' || code == U'»' || (code >= U'“' && code <= U'„');
}

// A place in a file that no control stands for, such as "question.kind: ", is left out.
static const char *without_place(const char *message) {
    const Label word = word_at(message);
    const char *rest = message + strlen(word.text);
    return text_starts_with(rest, ": ") && !param_find(word.text) ? rest + 2 : message;
}

Sentence refusal_words(const Ui *ui, const Terms *terms, const Error *error) {
    Text words = {0};
    // What the user typed is in quotes, and stays as it is.
    bool quoted = false;
    const char *message = without_place(error->message);
    for (const char *at = message; *at;) {
        const Label word = word_at(at);
        const size_t length = word.text[0] ? strlen(word.text) : (size_t)utf8_decode(at).size;
        const bool heading = at == message && at[length] == ':';
        const Param *param =
            !quoted && (heading || strchr(word.text, '.')) ? param_find(word.text) : NULL;
        quoted ^= is_quotation_mark(at);
        at += length;
        if (!param) {
            text_add_bytes(&words, at - length, length);
            continue;
        }
        const Label title = with_choice(title_of(ui, terms, word.text), terms, param, &at);
        // Translators: the label of a control, within a sentence. Use your own quotation marks.
        text_add(&words, "%s",
                 heading ? title.text : say_plain("“{label}”", AS_TEXT("label", title.text)).text);
    }
    const Sentence said = sentence("%s", text_string(&words));
    text_free(&words);
    return said;
}

void refusal_tell(Notices *notices, const Ui *ui, const Terms *terms, const Error *error) {
    notices_complain_of(notices, refusal_words(ui, terms, error).text);
    notices->shown.refusal = true;
}

void refusal_withdraw(Notices *notices) {
    if (notices->shown.refusal)
        notices_clear(notices);
}
