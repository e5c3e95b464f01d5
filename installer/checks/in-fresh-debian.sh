#!/usr/bin/env bash
# Runs a check inside a new minimal Debian, which is deleted afterwards. Needs root and debootstrap.
# It is Debian 12, unless SUITE names another.
# The check finds the files given in /in; what it leaves in /out is copied to OUTPUT_FOLDER.
set -euo pipefail
if (($# < 3)); then
    echo "Usage: $0 MIRROR OUTPUT_FOLDER CHECK [FILE...]" >&2
    exit 2
fi
mirror=$1 output=$2 check=$3
shift 3

system=$(mktemp -d)
trap 'rm -rf --one-file-system "$system"' EXIT
chmod 755 "$system"
debootstrap --variant=minbase "${SUITE:-bookworm}" "$system" "$mirror" >/dev/null
mkdir -m 777 "$system/in" "$system/out"
cp -r "$check" "$@" "$system/in"

# Its mounts and processes live in namespaces of their own, so they end with the check.
status=0
unshare --pid --fork --kill-child --mount-proc --root="$system" \
    env -i PATH=/usr/sbin:/usr/bin HOME=/root DEBIAN_FRONTEND=noninteractive "/in/${check##*/}" || status=$?
mkdir -p "$output"
cp -r "$system/out/." "$output"
exit "$status"
