#!/usr/bin/env bash
# Three rules of docs/architecture.md, checked by reading the source: nothing asks a kind its name,
# no logic reads English, and a view starts no work.
set -euo pipefail

# report RULE PATTERN PATH...: prints "FILE:LINE: FUNCTION: RULE" for each match of a Perl pattern
# outside comments. A match may span lines.
report() {
    find "${@:3}" -name '*.[ch]' -print0 | sort -z | RULE=$1 PATTERN=$2 xargs -0r perl -0777 -ne '
        s{(\x27\\?.\x27|"(?:\\.|[^"\\\n])*")|//.*}{$1 // ""}ge;
        while (/$ENV{PATTERN}/gx) {
            my $before = substr($_, 0, $+[0]);
            my ($function) = $before =~ /.*^\w[^\n(=]*?(\w+)\(/ms;
            printf "%s:%d: %s: %s\n", $ARGV, 1 + $before =~ tr/\n//, $function, $ENV{RULE};
        }'
}

except() { grep -vE "$1" || true; }

# members ENUM HEADER: its members, as alternatives.
members() {
    perl -0777 -ne 'print join "|", grep !/_COUNT$/, $1 =~ /\b[A-Z]+_[A-Z_]+/g
                    if /typedef enum '"$1"' \{(.*?)\}/s' "$source/$2"
}

# compared_with NAMES: a comparison with one of them, on either side, or a case of a switch.
compared_with() { echo "(?: [=!]= | case ) \\s* (?:$1)\\b | (?:$1) \\s* [=!]="; }

string_test='\b(?: strn?(?:case)?cmp | strstr | memcmp | \w*(?:starts|ends)_with ) \('
arguments='(?: [^();"] | "(?:\\.|[^"\\])*" | \( [^();]* \) )*?'

asks_names() {
    local rule="asks a kind its name; give its descriptor a trait"
    report "$rule" "$(compared_with "$(members PathKind aim/path.h)")" "$@" |
        except '^(aim|study)/paths/'
    report "$rule" "$(compared_with "$(members FlightKind aim/flight.h)")" "$@" |
        except '^aim/flights/'
    report "$rule" "$(compared_with "$(members ShooterMode sim/rules.h)")" "$@" |
        except '^(sim|study|view)/modes/'
    # The command that turns to a page is ticked while that page is shown.
    report "$rule" "$(compared_with "$(members Page scene/view.h)|&\\w+_page")" "$@" |
        except '^app/commands/'
    report "$rule" "$(compared_with 'FAULT_(?!COUNT)[A-Z_]+|&fault_\w+')" "$@" |
        except '^study/(fault|modes|paths)/'
    report "$rule" "$(compared_with '&\w+_solver') | [=!]= \\s* solver_find\\(\" |
        $string_test \\s* [\\w.>()-]* (?:solver|kind|type|\\)) ->name, \\s* \"" "$@" |
        except '^aim/solvers/'
}

reads_english() {
    local phrase='"[^"\n]* [A-Za-z]{2}[ ][A-Za-z] [^"\n]*"'
    local shown='(?:\.|->) (?:title|label|why|says|message|description|summary|caption) (?:\.text)?'
    local formatted='\b (?:say|say_label|sentence|words_sentence|words_label) \('
    # These folders read what users type, and what their programs print; and one file, Lua's errors.
    report "reads English; compare an id or a quantity" "$string_test (?: $arguments $phrase |
        $arguments $formatted | [\\w.>()\\[\\]-]* $shown, \\s* \" )" "$@" |
        except '^(base/words/|study/check/read/|script/error\.c:)'
}

starts_work() {
    local owners='studies_(?:new\w*|follow|start_races|advance|finish|forget_asks)|stage_of|figure_adapt'
    local work='(?:map|race|history|evolve)_(?:new|start|begin|advance|finish)'
    work+='|study_(?:update|sketch|settle)|result_of|solver_run'
    # Owners call these two before any view is drawn, and a handout owns its studies.
    report "starts work in a view; let the owner of the studies do it" "\\b(?:$owners|$work)\\(" view |
        except ': (stage_of|figure_adapt): |^view/lesson/handout\.c:'
}

faults() {
    local layers=(platform base script aim sim scene study draw ui view render app cli)
    asks_names "${layers[@]}"
    reads_english "${layers[@]}"
    starts_work
}

source=$(cd "$(dirname "$0")/../.." && pwd)
sample=$(mktemp -d)
trap 'rm -rf "$sample"' EXIT
cd "$sample"
mkdir -p platform base script aim/paths sim scene study draw ui view render app cli

# First, that each check can fail. example FILE CODE
example() { printf 'void example(void) {\n    %b\n}\n' "$2" >"$1"; }
example app/names.c 'ship->path ==\n PATH_SINE; MODE_BURST != mode; case FLIGHT_LINEAR:
    view->page == PAGE_MAP; kind->id == FAULT_JITTER; fault.kind != &fault_orbits;
    strcmp(study->solver->name, "scan"); row == solver_find("scan");'
example aim/paths/sine.c 'ship->path == PATH_SINE; // mode == MODE_BURST
    mode = MODE_SINGLE; i == PAGE_COUNT; strcmp(key, "bullet.speed");'
example study/english.c 'strstr(code, "// aim directly"); strcmp(fault.title.text, "Overflow");
    strcmp(text, say(terms, pattern).text);'
example view/eager.c 'studies_finish(studies); race_advance(race); study_update(study, scene);
    studies_race(studies);'
[[ $(faults | cut -d: -f1 | uniq -c | xargs) == "8 app/names.c 3 study/english.c 3 view/eager.c" ]]

cd "$source"
found=$(faults)
echo "$found"
[[ -z $found ]]
