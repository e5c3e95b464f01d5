#!/usr/bin/env bash
# Renders the contact sheet of the built-in presets, images/presets.jpg.
set -euo pipefail
# shellcheck source=docs/picture-tools.sh
. "$(dirname "$0")/picture-tools.sh"
side=240

pictures=()
for preset in "$sample"/*.mat; do
    name=$(sed -n 's/^ *"name": "\(.*\)",$/\1/p' "$preset")
    echo "$name"
    # Drawn at twice the size, because small highlights need it.
    "$cli" render "$preset" --size $((2 * side))x$((2 * side)) --set camera_distance=4.3 \
        -o "$work/$name.png" >/dev/null
    pictures+=(-label "$name" "$work/$name.png")
done
montage -background '#1c1c1c' -fill '#d0d0d0' -font DejaVu-Sans -pointsize 14 "${pictures[@]}" -tile 5x \
    -geometry "${side}x$side+0+4" -strip -quality 88 "$docs/images/presets.jpg"
