#!/usr/bin/env bash
# Where the libraries' sources come from. apt is a stand-in here, and nothing is fetched.
set -euo pipefail
source "$(dirname "$0")/../../scripts/prepare.sh"
source "$root/src/scripts/ports/libraries.sh"

apt-get() { printf '%s\n' http://mirror.example/debian/ http://second.example/debian/; }
[[ $(debian_mirror) == http://mirror.example/debian/ ]]

# On Ubuntu, apt has no list that is labelled Debian.
apt-get() { :; }
[[ $(debian_mirror) == http://deb.debian.org/debian ]]
