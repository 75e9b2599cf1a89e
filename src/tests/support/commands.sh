# Sourced by a script that is given the program: an empty folder to work in, and checks on a call.
set -u
program=$1
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder" || exit 1
failures=0

fail() {
    echo "FAILED: $*"
    failures=$((failures + 1))
}

# prints TEXT ARGUMENTS...: status 0, TEXT on standard output and nothing on standard error.
prints() {
    local text=$1
    shift
    if ! "$program" "$@" >out 2>err || [ -s err ] || ! grep -qF -- "$text" out; then
        fail "$* should print '$text': $(head -c 600 out err)"
    fi
}

# refuses TEXT ARGUMENTS...: status 2, and one line with TEXT on standard error only.
refuses() {
    local text=$1
    shift
    "$program" "$@" >out 2>err
    if [ $? -ne 2 ] || [ -s out ] || [ "$(wc -l <err)" -ne 1 ] || ! grep -qF -- "$text" err; then
        fail "$* should be refused with '$text': $(head -c 600 out err)"
    fi
}
