#!/bin/bash
# solve, simulate and list through the real program: output, exit statuses and errors.
source "$(dirname "$0")/../support/commands.sh"

prints "leadshot 1." --version
prints "leadshot simulate [FILE] --frames N" --help
prints "text, json, csv, markdown or log" solve --help
prints "--panel P" render -h

echo '{"target": {"x": 400}, "bullet": {"speed": 5}, "solver": {"name": "quadratic"}}' >hand.json
prints '"time": 100,' solve hand.json --format json
prints '"time": 50,' solve hand.json --set target.x=200 --format=json
prints '"outcome": "unreachable"' solve hand.json --set bullet.speed=2 --format json
prints "frame:78.125000 bdif:-0.788208" solve --preset log-halving --format log
prints "number of tries:33" solve --preset log-halving-fine --format log
cp hand.json "no extension"
prints '"time": 100,' solve "no extension" --format json

prints '{"frame": 10, "target": {"x": 400, "y": 30}' simulate hand.json --frames 10 --format json
prints '{"fired": 0, "hit": true, "miss": ' simulate hand.json --frames 0 --format json
prints '"enemies": [{"x": 7, "y": 6}]' simulate --set enemies.0.x=7 --frames 2 --format json
prints '"state": "searching"' simulate --set shooter.mode=burst --frames 1 --format json
# From −90° at 1° a frame, the barrel is at −80° in frame 10.
prints '"angle": -80, "locked": false' simulate --set shooter.mode=turret --frames 10 --format json
prints "3 shots, 3 hits" simulate hand.json --set shooter.reload=10 --frames 29
prints "3,400,9,0,0," simulate hand.json --set shooter.delay=2.5 --frames 3 --format csv
grep -q '^3,.*,2\.5,true,' out || fail "a delayed shot should be in the row of the next frame"
for mode in single burst turret; do
    prints "frame,target_x" simulate --set shooter.mode=$mode --set wave.count=2 --frames 2000 \
        --format csv
    [ "$(wc -l <out)" -eq 2002 ] || fail "$mode: a head and frames 0 to 2000 are 2002 lines"
    [ "$(awk -F, '{print NF}' out | sort -u | wc -l)" -eq 1 ] || fail "$mode: ragged rows"
done

prints "halving-skips" list presets
prints '"name": "quadratic-naive"' list solvers --format json
prints "bullet.speed = 6" list keys
prints '"name": "turret.rings.2.gap"' list keys --format json

printf '{\n  "seed": 1,\n  "wave": ?\n}' >broken.json
printf '\211PNG\r\n\032\n' >picture.json
echo '<svg xmlns="http://www.w3.org/2000/svg"/>' >plain.svg
refuses "broken.json: line 3, column 11" solve broken.json
refuses "missing.json" solve missing.json
refuses "$folder" solve "$folder"
refuses "PNG" solve picture.json
refuses "no scene" solve plain.svg
refuses 'the nearest is "bullet.speed"' solve --set bullet.sped=3
refuses "decimal comma" simulate --frames 1 --set bullet.speed=6,500
refuses "unknown key" solve --set $'two\nlines%s=1'
refuses 'the nearest is "grazing"' solve --preset grasing
refuses "lesson" solve hand.json --slide 2
refuses "--bogus" solve --bogus
dd if=/dev/zero of=huge.json bs=1 count=1 seek=$((64 << 20)) 2>/dev/null
refuses "64 MiB" solve huge.json

# Standard output is open for reading only, so that every write fails.
for call in solve "simulate --frames 5000" "list keys" --help; do
    # shellcheck disable=SC2086
    "$program" $call 1<hand.json 2>err
    if [ $? -ne 1 ] || [ "$(wc -l <err)" -ne 1 ] || ! grep -q "standard output" err; then
        fail "$call should report a failed write: $(cat err)"
    fi
done

[ "$failures" -eq 0 ]
