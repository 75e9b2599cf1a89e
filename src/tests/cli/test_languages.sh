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

for_programs() {
    run() { echo "== $*" && "$program" "$@" --language "$language" || echo "FAILED"; }
    local language=$1 count=0
    for preset in $presets; do
        for format in json csv log; do run solve --preset "$preset" --format $format; done
        for format in json csv; do run simulate --preset "$preset" --frames 9 --format $format; done
        # A link holds the scene as it is saved.
        run link --preset "$preset" | without_language
        if ((count++ % 8 == 0)); then
            run render --preset "$preset" -o "$language.svg" >/dev/null
            sed -n '/<metadata id=/,/<\/metadata>/p' "$language.svg" | grep . || echo "FAILED"
        fi
    done
    for lesson in $(names lessons); do run link "$lesson" | without_language; done
    for topic in presets solvers keys lessons labels languages; do run list $topic --format json; done
    for code in c csharp gdscript javascript python; do run code $code; done
    run solve --format json --set 'caption=After {time} the aim is {angle}.'
    run cases
    run check --input answers.csv --format json
}

"$program" cases | sed '1s/$/,time/; 2,$s/$/,12.5/' >answers.csv
for language in en es de xx.mo; do for_programs $language >"$language.out" 2>"$language.err" & done
wait
grep -B1 '^FAILED' en.out && fail "a command failed: $(head -3 en.err)"
for language in es de xx.mo; do
    cmp -s en.out $language.out || fail "$language differs: $(diff en.out $language.out | head -c 2000)"
done

exit $((failures > 0))
