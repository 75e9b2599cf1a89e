#!/bin/bash
# render through the real program, with no display: repeatable bytes, round trips and failures.
set -u
program=$1
folder=$(mktemp -d)
trap 'chmod -R u+w "$folder"; rm -rf "$folder"' EXIT
cd "$folder" || exit 1
unset DISPLAY
failures=0

fail() {
    echo "FAILED: $*"
    failures=$((failures + 1))
}

render() {
    "$program" render "$@" || fail "render $*"
}

same() {
    cmp -s "$1" "$2" || fail "$1 and $2 differ"
}

# fails STATUS TEXT ARGUMENTS...: one line with TEXT on standard error, and keep/ as it was.
fails() {
    local status=$1 text=$2 said
    shift 2
    said=$([ -z "${limit:-}" ] || ulimit -f "$limit"; "$program" render "$@" 2>&1)
    if [ $? -ne "$status" ] || [[ $said != *"$text"* ]] || [[ $said == *$'\n'* ]]; then
        fail "$* should fail with $status and '$text': $said"
    fi
    diff -r keep kept >/dev/null || fail "$* changed the folder: $(ls -A keep)"
}

for panel in figure window arena bdif roots plot steps code race race-plot map; do
    for format in png svg pdf; do
        render --panel $panel -o one.$format
        render --panel $panel -o two.$format
        same one.$format two.$format
    done
    grep -q '<desc' one.svg || fail "the $panel SVG has no alt text"
done

# The end stays the end after a change, and the middle stays where it was.
render --panel arena -o end.png
render end.png --panel arena --set bullet.speed=4 -o changed.png
render --panel arena --set bullet.speed=4 -o slower.png
same changed.png slower.png
render --panel arena --frame 30 -o middle.png
render middle.png --panel arena --set bullet.speed=4 -o changed.png
render --panel arena --set bullet.speed=4 --frame 30 -o slower.png
same changed.png slower.png

said=$("$program" render --set caption=日本 -o boxes.png 2>&1) || fail "boxes are no failure"
[[ $said == *"日 U+65E5, 本 U+672C"* ]] || fail "letters that the fonts lack are not named: $said"
[ -z "$("$program" render --set caption=Größe -o boxes.png 2>&1)" ] || fail "a needless warning"

# A picture restores its scene, step and view, so it draws itself again.
for format in png svg; do
    render --preset sine --set 'caption=<b>5 & 6</b> 100%s' --set view.axes.t_max=90 \
        --set view.camera.width=900 --step 4 -o first.$format
    render first.$format -o again.$format
    same first.$format again.$format
    render --preset turret --frame 77 -o first.$format
    render first.$format -o again.$format
    same first.$format again.$format
done
render --set 'caption=<b>5 & 6</b>' --step 2 -o alt.svg
grep -qF '&lt;b&gt;5 &amp; 6&lt;/b&gt;' alt.svg || fail "the caption is not in the SVG as text"
grep -qF 'After 40 frames' alt.svg || fail "the alt text does not explain the step"
render --preset log-halving --panel roots -o roots.png
"$program" solve roots.png --format json | grep -q '"solver": "halving"' ||
    fail "the roots panel changed the scene that it carries"
render --panel map --step 10 --size 320x180 -o map.png

# It remembers how it was made, unless an option says otherwise.
render --panel bdif --size 8.5x6cm --theme dark --text 8 --transparent -o first.png
render first.png --set bullet.speed=7 --set view.figure.axes.t_max=0 -o again.png
render --panel bdif --size 85mmx60mm --theme dark --text 8pt --transparent --set bullet.speed=7 \
    -o fresh.png
same again.png fresh.png
render first.png --panel arena --size 400x300 --theme light --opaque -o again.png
render --panel arena --size 400x300 --text 8 -o fresh.png
same again.png fresh.png

# Half a second is 15 frames, from the first moment or value to the last.
mkdir part
render --size 320x180 --from-step 2 --step 4 --seconds 0.5 -o 'part/f-##.png'
[ "$(ls part)" = "$(printf 'f-%02d.png\n' {0..14})" ] || fail "$(ls part)"
for pair in 2:00 4:14; do
    render --size 320x180 --step "${pair%:*}" -o still.png
    same still.png "part/f-${pair#*:}.png"
done
render --size 320x180 --sweep bullet.speed=4:11 --seconds 0.5 -o 'part/f-##.png'
"$program" solve --preset opening --set bullet.speed=5 | cmp -s - <("$program" solve part/f-02.png) ||
    fail "the third frame of the sweep does not carry speed 5"

render --size 800x450 -o opening.gif
[ "$(wc -c <opening.gif)" -lt 2000000 ] || fail "the opening GIF is 2 MB or more"
render --size 320x180 --step 2 -o one.gif
render --size 320x180 --step 2 -o two.gif
same one.gif two.gif

# 0.6 s before the search and 1.5 s for its first step make 63 intervals at 30 a second.
mkdir series
render --size 320x180 --step 1 -o 'series/f-###.png'
[ "$(ls -A series)" = "$(printf 'f-%03d.png\n' {0..63})" ] || fail "$(ls -A series)"
render --size 320x180 --step 1 -o still.png
same still.png series/f-063.png
render --size 320x180 -o 'figure #1.png'
[ -f 'figure #1.png' ] || fail "one # is not a pattern"

mkdir keep keep/f-05.png
for name in old.png old.svg old.pdf old.gif f-00.png; do echo precious >keep/$name; done
cp -R keep kept
for format in png svg pdf gif; do
    limit=8 fails 1 "keep/old.$format: cannot be written" --step 1 -o keep/old.$format
    fails 2 "16384" --size 99999x99999 -o keep/old.$format
    fails 2 "16,384 px" --scale 100 -o keep/old.$format
    fails 2 "too small" --size 8x8 -o keep/old.$format
    fails 1 "its folder does not exist" -o keep/none/new.$format
done
limit=8 fails 1 "keep/f-00.png: cannot be written" -o 'keep/f-##.png'
fails 1 "keep/f-05.png: cannot be written" --size 320x180 -o 'keep/f-##.png'
fails 1 "series/f-019.png: a longer series is already there" --step 0 -o 'series/f-###.png'
same still.png series/f-063.png
fails 2 "GIF's limit" --size 8000x8000 -o keep/old.gif
fails 2 "no step 11: the last is step 10" --step 11 -o keep/old.png
fails 2 "no step 11" --steps 1,11 -o keep/old.png
fails 2 "keeps firing" --preset turret --step 1 -o keep/old.png
fails 2 "no frame 99999" --set target.path=sine --set solver.horizon=1e5 --set shooter.reload=1 \
    --frame 99999 -o keep/old.png
fails 2 '"x" is not a step' --steps 1,x -o keep/old.png
fails 2 "not both" --steps 1,2 --step 1 -o keep/old.png
fails 2 "it needs 85x108mm" --size 85x60mm -o keep/old.pdf
fails 2 "measured in pixels" --panel window --size 300x200mm -o keep/old.pdf
fails 2 "needs an animation" --seconds 2 -o keep/old.png
fails 2 "needs --sweep" --count 5 -o keep/old.png
fails 2 "from 2 to 60" --sweep bullet.speed=8:4 --count 61 -o keep/old.png
fails 2 "one picture" --sweep bullet.speed=8:4 --count 5 -o keep/old.gif
fails 2 "drawn in the arena" --sweep bullet.speed=8:4 --panel roots -o keep/old.png
fails 2 "changes no shot" --sweep view.spin=0:90 -o keep/old.png
fails 2 "no --step" --sweep bullet.speed=8:4 --step 2 -o keep/old.png
fails 2 "KEY=FROM:TO" --sweep bullet.speed=8 -o keep/old.gif
fails 2 "bullet.speed" --sweep bullet.speed=8:0 -o keep/old.gif
fails 2 "not a number" --sweep solver.name=scan:halving -o keep/old.gif
fails 2 "start before it ends" --from-step 5 --step 2 -o keep/old.gif
fails 2 "cannot be animated" --steps 1,2 -o keep/old.gif
fails 2 "at least 360x360" --panel window --size 800x350 -o keep/old.png
fails 2 "scene" opening.gif -o keep/old.png
if [ -w /dev/full ]; then
    ln -s /dev/full full.png
    fails 1 "the disk is full" -o full.png
fi
# The opening scene's enemies are hundreds of pixels away, and no part of a problem in kilometres.
enemies_in() { "$program" render -o real.svg "$@" && "$program" simulate real.svg --frames 0 | grep -c '^enemy'; }
[ "$(enemies_in --set units.length=km --set target.x=4)" = 0 ] || fail "real units kept the enemies"
[ "$(enemies_in --set units.length=km --set enemies.1.x=4)" = 1 ] || fail "a named enemy was lost"
[ "$(enemies_in --set units.length=km --preset opening)" = 2 ] || fail "a preset lost its enemies"
[ "$(enemies_in --set target.x=400)" = 2 ] || fail "pixels lost the enemies"

# Nothing is unwritable to root.
chmod a-w keep
if [ ! -w keep ]; then
    for name in old.png new.gif 'n-##.png'; do
        fails 1 "cannot be written" --step 1 -o "keep/$name"
    done
fi
chmod u+w keep

# Stopped once its first frame is waiting, a series leaves nothing behind. The waiting file has no
# name, so only the folder's date shows that it was made.
touch -t 200101010000 long-ago
for signal in TERM KILL; do
    mkdir $signal
    touch -r long-ago $signal
    "$program" render --preset turret --frame 5000 -o "$signal/f-####.png" 2>/dev/null &
    until [ $signal -nt long-ago ] || ! kill -0 $! 2>/dev/null; do sleep 0.05; done
    sleep 0.2
    kill -$signal $!
    wait $! 2>/dev/null && fail "a series stopped by $signal claimed success"
    [ -z "$(ls -A $signal)" ] || fail "a series stopped by $signal left files"
done

exit $((failures > 0))
