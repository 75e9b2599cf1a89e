#!/bin/bash
# --language, and all that must be byte for byte the same in every language.
source_dir=$(cd "$(dirname "$0")/../.." && pwd)
source "$source_dir/tests/support/commands.sh"
"$source_dir/scripts/messages" made-up "$folder/xx.mo" || fail "no catalogue was made"

prints "de  Deutsch" list languages
LANG=de_DE.UTF-8 LANGUAGE=de prints "Verdict: hit" solve
refuses 'no language "fr"; give en, es, de or a .mo file' solve --language fr
refuses "--language needs a value" solve --language
echo "plain text, which is long enough for a header" >plain.mo
refuses "plain.mo is not a catalogue" solve --language plain.mo
refuses "absent.mo" solve --language absent.mo
for command in "" solve simulate render handout marks code cases check link list; do
    prints "Usageuë:" $command --help --language xx.mo
    prints "--language L" $command --help
done
refuses "ë" --language xx.mo solve --sett
refuses "ë" solve --sett --language=xx.mo
refuses "ë" simulate --frames -1 --language xx.mo
prints "Verdict: hit" solve --language xx.mo --language en

# A bullet of speed 8 reaches a still target 100 away after 12.5 frames.
still=(--set target.x=100 --set target.y=0 --set target.vx=0 --set target.vy=0 --set bullet.speed=8)
prints "t = 12,5" solve "${still[@]}" --set solver.name=quadratic --language xx.mo
prints " 100,00 " simulate "${still[@]}" --frames 1 --language xx.mo
prints "  thinking" simulate --set shooter.mode=burst --frames 120
prints "  thinkingthië" simulate --set shooter.mode=burst --frames 120 --language xx.mo

msgfmt --endianness=little -o slips.mo - <<'PO'
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\n"

msgid "Evaluations: {n}"
msgstr "{m} {n:odd} {n|one} {} %s {n} {n"
PO
prints "{m} {n:odd} {n|one} {} %s 0 " solve --set solver.name=quadratic --language slips.mo

names() { "$program" list "$1" --format json | jq -r '.[].name'; }
presets=$(names presets)
[ "$(wc -l <<<"$presets")" -gt 50 ] || fail "the presets were not listed"

# A link names the language that was asked for, and differs in nothing else.
prints "#lang=de&open=" link --language de
without_language() { sed 's/#lang=[a-z]*&/#/'; }

run() { echo "== $*" && "$program" "$@" --language "$language" || echo "FAILED"; }
# A link holds the scene as it is saved.
ways=("solve --format csv" "solve --format log" "simulate --frames 9 --format json"
    "simulate --frames 9 --format csv" link)

# Most of the time goes in starting the program, so the presets share out the formats but one.
every_preset() {
    local count=0
    for preset in $presets; do
        run solve --format json --preset "$preset"
        run ${ways[count++ % ${#ways[@]}]} --preset "$preset"
    done
}

every_command() {
    for mode in single burst turret; do
        for way in "solve --format json" "${ways[@]}"; do run $way --set shooter.mode=$mode; done
    done
    for preset in $(sed -n '1~24p' <<<"$presets"); do
        run render --preset "$preset" -o "$language.svg" >/dev/null
        sed -n '/<metadata id=/,/<\/metadata>/p' "$language.svg" | grep . || echo "FAILED"
    done
    for lesson in $lessons; do run link "$lesson"; done
    for topic in presets solvers keys lessons labels languages; do run list $topic --format json; done
    for code in c csharp gdscript javascript python; do run code $code; done
    run solve --format json --set 'caption=After {time} the aim is {angle}.'
    run cases
    run check --input answers.csv --format json
}

# same_in FUNCTION LANGUAGE...: it prints in each what it does in English.
same_in() {
    for language in en "${@:2}"; do $1 2>"$language.err" | without_language >"$language.out" & done
    wait
    grep -B1 '^FAILED' en.out && fail "a command failed: $(head -3 en.err)"
    for language in "${@:2}"; do
        cmp -s en.out "$language.out" ||
            fail "$language differs: $(diff en.out "$language.out" | head -c 2000)"
    done
}

lessons=$(names lessons)
"$program" cases | sed '1s/$/,time/; 2,$s/$/,12.5/' >answers.csv
# The made-up language changes every word and every decimal point, so it shows whatever another would.
same_in every_preset xx.mo
same_in every_command es de xx.mo

exit $((failures > 0))
