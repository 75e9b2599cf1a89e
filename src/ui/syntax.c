#include "ui/syntax.h"

#include "base/words/language.h"

#include <string.h>

static const char KEYWORDS[] =
    VERBATIM("and break do else elseif end for function goto if in local not or "
             "repeat return then until while");

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

bool syntax_in_word(char byte) {
    return is_digit(byte) || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           byte == '_' || (unsigned char)byte >= 0x80;
}

static bool is_one_of(const char *words, const char *text, int length) {
    while (*words) {
        const size_t size = strcspn(words, " ");
        if (size == (size_t)length && strncmp(words, text, size) == 0)
            return true;
        words += size + (words[size] == ' ');
    }
    return false;
}

// Of text in long brackets, such as [==[ this ]==], or 0.
static int long_length(const char *text) {
    const size_t level = text[0] == '[' ? strspn(text + 1, "=") : 0;
    if (text[0] != '[' || text[1 + level] != '[')
        return 0;
    for (const char *end = strchr(text, ']'); end; end = strchr(end + 1, ']'))
        if (strspn(end + 1, "=") == level && end[1 + level] == ']')
            return (int)(end + level + 2 - text);
    return (int)strlen(text);
}

static int string_length(const char *text) {
    int length = 1;
    while (text[length] && text[length] != text[0] && text[length] != '\n')
        length += text[length] == '\\' && text[length + 1] ? 2 : 1;
    return length + (text[length] == text[0]);
}

static int number_length(const char *text) {
    int length = 1;
    while (syntax_in_word(text[length]) || text[length] == '.' ||
           ((text[length] == '-' || text[length] == '+') && strchr("eEpP", text[length - 1])))
        length++;
    return length;
}

SyntaxToken syntax_token(const char *text) {
    if (text[0] == '-' && text[1] == '-') {
        const int length = long_length(text + 2);
        return (SyntaxToken){SYNTAX_COMMENT, length > 0 ? 2 + length : (int)strcspn(text, "\n")};
    }
    if (long_length(text) > 0)
        return (SyntaxToken){SYNTAX_LITERAL, long_length(text)};
    if (text[0] == '"' || text[0] == '\'')
        return (SyntaxToken){SYNTAX_LITERAL, string_length(text)};
    if (is_digit(text[0]) || (text[0] == '.' && is_digit(text[1])))
        return (SyntaxToken){SYNTAX_LITERAL, number_length(text)};
    int length = 0;
    while (syntax_in_word(text[length]))
        length++;
    if (length == 0)
        return (SyntaxToken){SYNTAX_SIGN, text[0] != '\0'};
    return (SyntaxToken){is_one_of(KEYWORDS, text, length)                     ? SYNTAX_KEYWORD
                         : is_one_of(VERBATIM("true false nil"), text, length) ? SYNTAX_LITERAL
                                                                               : SYNTAX_NAME,
                         length};
}

bool syntax_closes_block(const char *line) {
    line += strspn(line, " ");
    return is_one_of(VERBATIM("end else elseif until } )"), line, syntax_token(line).length);
}

bool syntax_opens_block(const char *line) {
    const char *const end = line + strcspn(line, "\n");
    int depth = syntax_closes_block(line);
    for (int length = 0; line < end; line += length) {
        length = syntax_token(line).length;
        depth += is_one_of(VERBATIM("function do then repeat { ("), line, length) -
                 is_one_of(VERBATIM("end elseif until } )"), line, length);
    }
    return depth > 0;
}
