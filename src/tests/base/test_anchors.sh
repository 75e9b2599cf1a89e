#!/usr/bin/env bash
# Every link from one page of the manual to another leads to a file, and to a heading in it.
set -euo pipefail
cd "$(dirname "$0")/../../.."
status=0
for page in README.md docs/*.md; do
    while IFS='#' read -r file anchor; do
        target=$(dirname "$page")/${file:-$(basename "$page")}
        headings=$(sed -n 's/^#\+ //p' "$target" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-')
        if [ -n "$anchor" ] && ! grep -qxF -- "$anchor" <<<"$headings"; then
            echo "$page: $target has no heading for #$anchor"
            status=1
        fi
    done < <(grep -oP '\]\(\K([\w/.-]+\.md)?(#[^)]+)?(?=\))' "$page")
done
exit $status
