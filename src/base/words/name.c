#include "base/words/name.h"

#include "base/utf8.h"
#include "base/words/words.h"

#include <string.h>
#include <utf8proc.h>

// A proper name, or one that brings its own word in place of an article: "Anna", "our boat".
static bool takes_no_article(const char *name) {
    const char *space = strchr(name, ' ');
    if (space && strstr(VERBATIM(" the a an my our your his her its their "),
                        label(" %.*s ", (int)(space - name), name).text))
        return true;
    return utf8proc_category((int32_t)utf8_decode(name).code) == UTF8PROC_CATEGORY_LU;
}

static bool in_english(const char *name, const char *form, Label *text) {
    const bool definite = strcmp(form, "the") == 0;
    const bool vowel =
        strchr("aeiou", *name) && !text_starts_with(name, "uni") && !text_starts_with(name, "eu");
    *text = !*form || takes_no_article(name)
                ? label("%s", name)
                : label("%s %s", definite || !vowel ? form : "an", name);
    return !*form || definite || strcmp(form, "a") == 0;
}

bool name_in_form(const char *name, const char *form, Label *text) {
    // Translators: the forms that a name has in your language, and what each is for a name that a
    // user typed, which is the star. See docs/translating.md.
    const char *own = tr_in("name", name), *forms = own == name ? tr_in("name", "*") : own;
    const Label key = label("|%s=", form);
    const char *at = *form ? strstr(forms, key.text) : forms;
    if (!at)
        return in_english(name, form, text);
    at += *form ? strlen(key.text) : 0;
    const int length = (int)strcspn(at, "|"), star = (int)strcspn(at, "*|");
    *text = star == length ? label("%.*s", length, at)
                           : label("%.*s%s%.*s", star, at, name, length - star - 1, at + star + 1);
    return true;
}

Label name_shown(const char *name) {
    Label text;
    name_in_form(name, "", &text);
    return text;
}

const char *name_to_keep(const char *typed) {
    const Names *usual = &terms_default()->names;
    const char *const names[] = {usual->shooter, usual->target, usual->bullet, usual->current};
    for (int i = 0; i < COUNT(names); i++)
        if (strcmp(typed, name_shown(names[i]).text) == 0)
            return names[i];
    return typed;
}

Label name_capitalised(const char *text) {
    const Utf8 first = utf8_decode(text);
    if (!*text || !first.valid)
        return label("%s", text);
    const uint32_t capital = (uint32_t)utf8proc_totitle((int32_t)first.code);
    return label("%s%s", utf8_encode(capital).text, text + first.size);
}
