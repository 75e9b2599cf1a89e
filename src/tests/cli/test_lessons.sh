#!/bin/bash
# Lessons on the command line: a slide as FILE, the list, and handouts.
sample=$(cd "$(dirname "$0")/../samples" && pwd)/lesson-short.json
source "$(dirname "$0")/../support/commands.sh"

prints '"name": "turrets"' list lessons --format json
prints 'quadratic' list lessons
prints '"time": 100,' solve quadratic --format json
prints '"time": 62.5,' solve Quadratic --slide 8 --format json
prints '"time": 60,' solve "$sample" --set target.x=240 --format json
prints '"frame": 3' simulate turrets --slide 2 --frames 3 --format json
prints 'choice.3' list controls aiming --slide 2 --size 1024x768
prints 'handle.aim' list controls "$sample" --slide 3 --size 1024x768
for panel in figure window; do
    "$program" render quadratic --slide 8 --panel $panel -o slide.png >out || fail "render $panel"
    prints '"time": 62.5,' solve slide.png --format json
done

echo '{}' >scene.json
echo '{"slides": [{}, {"panels": ["plto"]}]}' >broken.json
refuses 'there is no slide 4: the last is 3' solve "$sample" --slide 4
refuses '--slide needs a lesson' solve scene.json --slide 1
refuses '--slide needs a lesson' solve --slide 1
refuses 'broken.json: slide 2: panels: unknown name "plto"' solve broken.json
refuses 'broken.json: slide 2: panels' handout broken.json -o out.pdf
refuses 'it is a scene, not a lesson' handout scene.json -o out.pdf
refuses 'the nearest is "aiming"' handout aimng -o out.pdf
refuses 'handout needs LESSON' handout -o out.pdf
[ ! -e out.pdf ] || fail "a refused handout was written"

# A file of a built-in lesson's name comes first.
echo '{"target": {"x": 80}, "bullet": {"speed": 5}}' >aiming
prints '"time": 20,' solve aiming --format json

"$program" handout "$sample" -o one.pdf && "$program" handout "$sample" -o two.pdf &&
    "$program" handout "$sample" -o key.pdf --answers || fail "handout"
[ "$(head -c 5 one.pdf)" = "%PDF-" ] || fail "the handout is no PDF"
cmp -s one.pdf two.pdf || fail "the same handout has different bytes"
! cmp -s one.pdf key.pdf || fail "--answers adds nothing"
"$program" handout "$sample" -o nowhere/out.pdf 2>err
[ $? -eq 1 ] || fail "an unwritable handout should give status 1"

[ "$failures" -eq 0 ]
