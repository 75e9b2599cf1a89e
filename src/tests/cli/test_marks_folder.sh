#!/usr/bin/env bash
# `leadshot marks` takes a folder for the files in it.
set -euo pipefail
program=$1
samples=$(cd "$(dirname "$0")/../samples" && pwd)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
marks() { "$program" marks "$samples/homework.json" "$@"; }

mkdir -p flat "nested/Ada Lovelace/version 1" empty
cp "$samples/handin.txt" flat
cp "$samples/handin.txt" "nested/Ada Lovelace/version 1"
echo junk >flat/.DS_Store
for name in flat flat/ nested; do
    [[ $(marks $name) == "$(marks "$samples/handin.txt")" ]]
done

# What is not marked is named, and a link that leads back does not go on for ever.
echo junk >flat/essay.txt
ln -s . flat/again
marks flat >out
grep -qE '^Ada +3/3' out
grep -qF 'essay.txt: not marked' out
grep -qF 'again: cannot be read: it is a folder' out

status=0
marks empty 2>err || status=$?
[[ $status == 2 ]]
grep -qF 'none of the files could be marked' err
