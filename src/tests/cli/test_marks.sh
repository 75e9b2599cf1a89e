#!/bin/bash
# `leadshot marks` and `link --homework`: what goes to each stream, and the status.
set -euo pipefail
program=$1
samples=$(cd "$(dirname "$0")/../samples" && pwd)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
cp "$samples/homework.json" "$samples/handin.txt" .
head -c 150 handin.txt >short.txt

# refuses WORDS ARGUMENT...
refuses() {
    local status=0
    "$program" "${@:2}" >out 2>err || status=$?
    [[ $status == 2 && ! -s out ]]
    grep -qF -- "$1" err
}

"$program" marks homework.json short.txt handin.txt missing.txt >out 2>err
[[ ! -s err ]]
grep -qE '^Ada +3/3 +1 \(2\) +1 \(2\) +1 \(2\)$' out
grep -qF 'short.txt: not marked: it is cut short' out
grep -qF 'missing.txt' out

"$program" marks --format CSV homework.json handin.txt short.txt >out 2>err
[[ $(wc -l <out) == 2 && $(tail -1 out) == '"Ada",3,3,1,1,1,2,2,2' ]]
grep -qF 'short.txt: not marked' err

"$program" marks homework.json handin.txt short.txt -o marks.csv >out 2>err
[[ ! -s out && $(tail -1 marks.csv) == '"Ada",3,3,1,1,1,2,2,2' ]]
grep -qF 'short.txt: not marked' err
"$program" marks homework.json handin.txt -o marks.csv --language de
[[ $(head -1 marks.csv) == 'name;marks;out_of;Q2;'* && $(tail -1 marks.csv) == '"Ada";3;3;1;1;1;2;2;2' ]]
"$program" marks homework.json handin.txt -o marks.txt
grep -qE '^Ada +3/3' marks.txt
refuses 'would replace' marks homework.json -o handin.txt short.txt
cmp handin.txt "$samples/handin.txt"

refuses "each pupil's FILE" marks homework.json
refuses 'text or csv' marks homework.json handin.txt --format json
refuses 'Ada answered another lesson' marks aiming handin.txt
refuses 'needs a lesson' link --preset opening --homework
[[ $("$program" link aiming --homework) != "$("$program" link aiming)" ]]

"$program" link aiming --homework >out 2>err
[[ $(wc -c <out) -lt 2000 && ! -s err ]]
printf '{"slides": [{"text": "%s"}]}' "$(cut -d= -f2- "$samples/homework-1/aiming-link.txt")" >long.json
"$program" link long.json >out 2>err
[[ $(wc -c <out) -gt 2000 ]]
grep -qF 'send the file' err
echo '{"slides": [{"question": {"kind": "number", "answer": "{meeting(2)}"}}]}' >none.json
refuses 'slide 1: the question has no answer' link none.json --homework
"$program" marks aiming "$samples/homework-1/aiming-5-handins.txt" | grep -qE '^Ada +5/5 '
