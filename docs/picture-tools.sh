# shellcheck shell=bash
# What the scripts that make the manual's pictures share. It leaves them in an empty temporary folder.
docs=$(cd "$(dirname "$0")" && pwd)
cli=$docs/../build/bin/relievo-cli
sample=$docs/../build/share/relievo/presets

if ! command -v montage >/dev/null; then
    echo "This needs ImageMagick. On Debian or Ubuntu: sudo apt-get install imagemagick" >&2
    exit 1
fi
[[ -x $cli && -d $sample ]] || "$docs/../dev" build

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit
