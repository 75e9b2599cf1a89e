#!/usr/bin/env bash
# cases, check and code through the real program.
set -euo pipefail
program=$1
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

expect() {
    [[ $2 == *"$1"* ]] || { echo "FAILED: wanted '$1' in: $2" && exit 1; }
}

# The textbook formula, as a user would write it.
"$program" cases --seed 7 | awk -F, 'NR == 1 { print $0 ",time"; next }
    { a = $4 * $4 + $5 * $5 - $6 * $6; b = 2 * ($2 * $4 + $3 * $5); d = b * b - 4 * a * ($2 * $2 + $3 * $3)
      if (a != 0 && d >= 0) printf "%s,%.9g\n", $0, (-b - sqrt(d)) / (2 * a); else print $0 "," }' >mine.csv
# It fails where eight targets flee, and on five equal speeds that close.
expect '{"passed": 47, "failed": 13, "behaves_like": "quadratic-naive", "near_enough": 0, "missing": 0}' \
    "$("$program" check --input mine.csv --format json)"
expect "it accepts a negative time" "$("$program" check --input mine.csv)"

printf 'dt = 0.333333, error = 431.51\ndt = 0.666667, error = 288.02\ndt = 1.000000, error = 151.78\n' >log.txt
agrees='{"agrees": true, "compared": 3, "first_difference": null}'
expect "$agrees" "$("$program" check --preset opening --input log.txt --format json)"
expect '{"agrees": false, "compared": 2, "first_difference": 2}' \
    "$(sed s/288/289/ log.txt >wrong.txt && "$program" check --preset opening --input wrong.txt --format json)"

# As PowerShell saves them.
utf16() { printf "$1" && iconv -f UTF-8 -t "$2"; }
utf16 '\xFF\xFE' UTF-16LE <log.txt >little.txt
utf16 '\xFE\xFF' UTF-16BE <log.txt >big.txt
for file in little.txt big.txt; do
    expect "$agrees" "$("$program" check --preset opening --input $file --format json)"
done
echo '{"target": {"x": 400}, "bullet": {"speed": 5}, "caption": "𝑡 ≥ 0"}' >plain.json
utf16 '\xFF\xFE' UTF-16LE <plain.json >wide.json
expect "$("$program" solve plain.json)" "$("$program" solve wide.json)"
head -c 41 little.txt >cut.txt
expect "UTF-16, but is cut short" "$("$program" check --input cut.txt 2>&1 || true)"

# The search of the code to take away, logging as it goes.
cat >logged.c <<'END'
#include <stdio.h>
static Vec2 logged(double t, const void *context) {
    printf("t=%.4f gap=%.4f\n", t, hypot(400, 3 * t) - 5 * t);
    return (Vec2){400, 3 * t};
}
int main(void) {
    double time;
    return !intercept_path((Vec2){0, 0}, (Path){logged, NULL, 3}, 5, 1000, &time);
}
END
"$program" code c >intercept.h
cc -include intercept.h logged.c -lm -o logged && ./logged >logged.txt
expect '"agrees": true' "$("$program" check --input logged.txt --format json \
    --set target.x=400 --set target.y=0 --set target.vx=0 --set target.vy=3 --set bullet.speed=5 \
    --set solver.name=earliest)"

for language in c csharp gdscript javascript python; do
    both=$("$program" code $language)
    straight=$("$program" code $language --for straight)
    path=$("$program" code $language --for path)
    expect sideways "$straight" && expect tolerance "$path"
    expect sideways "$both" && expect tolerance "$both"
    [[ $straight != *tolerance* && $path != *sideways* && $both != *only:* ]]
done
expect "c, csharp, gdscript, javascript or python" "$("$program" code rust 2>&1 || true)"
