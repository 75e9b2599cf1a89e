#!/usr/bin/env bash
# Scripts from files as people save them, the exit status of a broken one, and their travels.
source "$(dirname "$0")/../support/commands.sh"

method=$'-- café\nfunction solve()\n\tlocal t = 50\n\tgap(t)\n\treturn t + 7.735\nend\n'
printf %s "$method" >plain.lua
{ printf '\xEF\xBB\xBF' && sed 's/$/\r/' plain.lua; } >notepad.lua
tr '\n' '\r' <plain.lua >mac.lua
iconv -f UTF-8 -t UTF-16 plain.lua >wide.lua
iconv -f UTF-8 -t WINDOWS-1252 plain.lua >ansi.lua
prints '"solver": "script"' solve --set solver.script=@plain.lua --format json
prints 'solved, t = 57.735' solve --set solver.script=@plain.lua
"$program" link --set solver.script=@plain.lua >plain.link
for file in notepad mac wide ansi; do
    prints "$(cat plain.link)" link --set solver.script=@$file.lua
done
iconv -f UTF-8 -t UTF-16LE plain.lua >unmarked.lua
refuses 'unmarked.lua: this is not plain text' solve --set solver.script=@unmarked.lua
refuses 'missing.lua: cannot be read' solve --set enemies.0.script=@missing.lua
refuses 'write solver.script=@plain.lua' solve --set solver.script=plain.lua
refuses '--set solver.script=@plain.lua' solve plain.lua
prints 'Verdict: hit' solve --set caption=@missing.lua

{ cat plain.lua && printf -- '--%07924d\n' 0; } | expand -t 2 >most.lua
[ "$(wc -c <most.lua)" -eq 8000 ] || fail "most.lua has $(wc -c <most.lua) bytes"
prints 'Verdict: hit' solve --set solver.script=@most.lua
echo >>most.lua
refuses 'solver.script: the text has 8001 bytes; the limit is 8000' solve --set solver.script=@most.lua

printf 'function solve()\n  while true do end\nend\n' >endless.lua
refuses 'solver.script, line 2: It was still running' solve --set solver.script=@endless.lua
refuses 'solver.script, line 2' simulate --frames 9 --set solver.script=@endless.lua
refuses 'target.script, line 1: There is no function called position' solve --set target.script=@plain.lua
refuses 'solver.script, line 1: There is no function called solve' solve --set solver.script=

# Only the clock can stop this one: each remainder takes microseconds.
env -u LEADSHOT_NO_DEADLINE "$program" solve --set 'solver.script=local a = 1e308 while true do local b = a % 3e-308 end' 2>err
[ $? -eq 2 ] && grep -qE 'Not finished|still running' err || fail "slow instructions: $(cat err)"

# A picture carries its scripts, and one with a broken script still opens.
for picture in figure.png figure.svg; do
    "$program" render --set solver.script=@plain.lua --size 300x200 -o $picture || fail $picture
    prints 'solved, t = 57.735' solve $picture
done
"$program" render --set solver.script=@endless.lua --size 300x200 -o broken.png || fail broken.png
refuses 'solver.script, line 2' solve broken.png
prints 'Method: newton' solve broken.png --set solver.name=newton

exit $((failures > 0))
