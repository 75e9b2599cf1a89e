#include "study/check/read/mark.h"

#include <string.h>

bool mark_weigh(MarkEvidence *evidence, Cell number, int line, Error *error) {
    const char shown = cell_decimal_mark(number);
    if (shown && evidence->proved && shown != evidence->proved)
        return error_set(error, ERROR_INPUT, "line %d: a decimal %s, but line %d has a decimal %s",
                         line, shown == ',' ? "comma" : "point", evidence->proof_line,
                         shown == ',' ? "point" : "comma");
    if (shown && !evidence->proved) {
        evidence->proved = shown;
        evidence->proof_line = line;
    }
    if (!evidence->doubt_line && memchr(number.at, ',', (size_t)number.length)) {
        evidence->doubt = number;
        evidence->doubt_line = line;
    }
    return true;
}

bool mark_settle(const MarkEvidence *evidence, char delimiter, char *mark, Error *error) {
    *mark = (char)(evidence->proved ? evidence->proved : evidence->doubt_line ? ',' : '.');
    // Semicolons are used because the comma is taken, and printf groups no thousands.
    return evidence->proved || !evidence->doubt_line || delimiter == ';' || delimiter == 0 ||
           error_set(error, ERROR_INPUT,
                     "line %d: the comma in \"%s\" could be a decimal comma or separate thousands; "
                     "write decimal points",
                     evidence->doubt_line, cell_label(evidence->doubt).text);
}
