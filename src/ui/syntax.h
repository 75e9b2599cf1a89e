// As much of Lua's syntax as it takes to colour code and to indent it. Any text is accepted.
#pragma once

#include "base/common.h"

typedef enum SyntaxKind {
    SYNTAX_SIGN, // or a space
    SYNTAX_NAME,
    SYNTAX_KEYWORD,
    SYNTAX_LITERAL, // a number, a string, true, false or nil
    SYNTAX_COMMENT
} SyntaxKind;

typedef struct SyntaxToken {
    SyntaxKind kind;
    int length; // in bytes; 0 only at the end of the text
} SyntaxToken;

// The token that the text starts with.
SyntaxToken syntax_token(const char *text);
// Whether the byte can be part of a word. All of a letter outside ASCII can.
bool syntax_in_word(char byte);
// Whether the line starts by closing a block, as "end" and "else" do.
bool syntax_closes_block(const char *line);
// Whether the line after this one lies in a block that this one opens.
bool syntax_opens_block(const char *line);
