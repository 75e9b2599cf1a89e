#!/usr/bin/env bash
# Every stated limit through the real program: it works at the limit, and names the limit just past
# it. Memory and processor time are capped, so a refusal that comes after the work fails here.
set -u
program=$1
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder" || exit 1
failures=0

# capped MEBIBYTES SECONDS ARGUMENTS...
capped() (
    # A sanitizer reserves terabytes of addresses, and takes several times as long.
    if [[ -z ${LEADSHOT_SANITIZE:-} ]]; then
        ulimit -v $(($1 * 1024)) -t "$2"
    fi
    exec "$program" "${@:3}" >out 2>err
)

fail() {
    echo "FAILED: ${*:1:8}: $(head -c 600 err)" | cut -c 1-900
    failures=$((failures + 1))
}

accepts() {
    if ! capped 1024 60 "$@" || [[ -s err ]] || grep -qwE 'nan|inf' out; then
        fail "$@"
    fi
}

# refuses TEXT ARGUMENTS...
refuses() {
    capped 512 5 "${@:2}"
    if (($? != 2)) || [[ -s out || $(wc -l <err) -ne 1 ]] || ! tr -d , <err | grep -qF -- "$1"; then
        fail "$@"
    fi
}

# repeat COUNT TEXT [SEPARATOR]
repeat() {
    awk -v count="$1" -v text="$2" -v between="${3-,}" \
        'BEGIN { for (i = 1; i <= count; i++) printf "%s%s", (i > 1 ? between : ""), text }'
}

# key NAME LIMIT PAST
key() {
    accepts solve --set "$1=$2" --format json
    accepts render --set "$1=$2" -o figure.svg
    refuses "${2#-}" solve --set "$1=$3"
}

key target.x 10000000 10000000.01
key shooter.y -10000000 -10000000.01
key target.vx -1000000 -1000000.01
key shooter.vy 1000000 1000000.01
key bullet.speed 1000000 1000000.01
key solver.horizon 100000 100000.01
accepts solve --set bullet.speed=5e-324 --format json
refuses "above 0" solve --set bullet.speed=0

accepts simulate --set shooter.mode=turret --frames 100000 --format json
refuses 100000 simulate --frames 100001

enemies() { echo "{\"enemies\": [$(repeat "$1" '{"path": "sine"}')]}" >scene.json; }
enemies 64
accepts render scene.json -o figure.svg
refuses 64 solve scene.json --set enemies.64.x=0
enemies 65
refuses 64 solve scene.json

drawn() {
    echo "{\"target\": {\"path\": \"drawn\", \"points\": [$(repeat 4000 '[0, 9], [9, 0]')]},
           \"enemies\": [{\"points\": [$(repeat $(($1 - 8000)) '[1, 2]')]}]}" >scene.json
}
drawn 10000
accepts render scene.json -o figure.svg
drawn 10001
refuses 10000 solve scene.json

played() {
    echo "{\"target\": {\"path\": \"played\", \"input\": [$(repeat "$1" '[0, 1]')]}}" >scene.json
}
played 100000
accepts simulate scene.json --frames 100000 --format csv
played 100001
refuses 100000 solve scene.json

accepts render --set "caption=$(repeat 2000 é '')" -o figure.svg
refuses 4000 solve --set "caption=$(repeat 2000 é '')x"

slides() { echo "{\"slides\": [$(repeat "$1" '{"text": "{time}", "scene": {}}')]}" >lesson.json; }
slides 500
accepts solve lesson.json --slide 500
slides 501
refuses 500 solve lesson.json

# padded BYTES START FILLER
padded() { { printf %s "$2" && yes "$3"; } | head -c "$1" >scene.json; }
padded $((64 << 20)) '{}' '               '
accepts solve scene.json
echo >>scene.json
refuses "64 MiB" solve scene.json
padded $((64 << 20)) '{"target": {"points": [' '[0,0],'
refuses 10000 solve scene.json
padded $((64 << 20)) '{"target": ' '['
refuses "limit of 32" solve scene.json

accepts render --panel arena --size 16384x300 -o figure.png
accepts render --panel arena --size 16384x16384 -o figure.svg
refuses 16384 render --size 16385x300 -o figure.png
refuses 16384 render --size 8193x300 --scale 2 -o figure.png
refuses 16384 --size 1024x16385

echo "$failures failed"
((failures == 0))
