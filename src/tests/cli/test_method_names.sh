#!/usr/bin/env bash
# The manual calls each method by its title, and gives its key only beside that title.
set -euo pipefail

methods=$("$1" list solvers | sed -E 's/^([^ ]+) +([^:]+):.*/\1 \2/')
cd "$(dirname "$0")/../../.."
grep -qx 'earliest Safe steps' <<<"$methods"
status=0
while read -r key title; do
    if ! grep -F "\`$key\`" docs/mathematics.md | grep -qF "$title"; then
        echo "docs/mathematics.md does not give the key of $title"
        status=1
    fi
    # A lesson is named quadratic, and a burst bot has a state named shooting.
    if grep -nF "\`$key\`" README.md docs/*.md | grep -vF "$title" |
        grep -vE '^docs/(teaching|reference|changelog)\.md'; then
        echo "These lines should say $title."
        status=1
    fi
done <<<"$methods"
exit "$status"
