#!/usr/bin/env bash
# Damages the sample brick's normal map in each way, and renders it before and after for doctor.md.
set -euo pipefail
# shellcheck source=docs/picture-tools.sh
. "$(dirname "$0")/picture-tools.sh"
side=200
mkdir -p "$docs/images/doctor"
convert "$sample/brick_normal.png" -resize 512x512 good.png

render() { # MAP PICTURE [OPTION...]
    "$cli" render "$sample/red_brick.mat" --set "normal_map=$1" -o "$2" --size "${side}x$side" \
        --set mesh=plane --set bloom=false --set camera_distance=2.4 --set light_yaw=-15 "${@:3}" >/dev/null
}

strip() { # CODE FIXED_MAP [OPTION...]: CODE.png, lit, and then the fixed map, lit
    "$cli" check --expect opengl "$1.png" >report.txt || true
    grep -qF "[$1]" report.txt || echo "check does not report $1" >&2
    render "$1.png" before.png "${@:3}"
    render "$2" after.png "${@:3}"
    convert "$1.png" -alpha off PNG24:shown.png
    convert \( shown.png "$2" -alpha off -resize "${side}x$side!" \) before.png after.png -swap 1,2 +append \
        -type TrueColor -strip -quality 70 "$docs/images/doctor/$1.jpg"
}

fix() { # CODE IMAGEMAGICK_OPTION...
    convert good.png "${@:2}" +channel "$1.png"
    "$cli" fix "$1.png" -o fixed.png --to opengl >/dev/null 2>&1
    strip "$1" fixed.png
}

fix convention_mismatch -channel G -negate
fix gamma_encoded -gamma 2.2
fix two_channel -channel B -evaluate set 0
fix x_in_alpha \( +clone -channel R -separate +channel \) -alpha off -compose CopyOpacity -composite \
    -channel RB -evaluate set 100%
fix not_unit_length +level 25%,75%
fix off_center -channel R -evaluate add 16%

"$cli" convert good.png -o height_map.png --normal-to-height >/dev/null 2>&1
"$cli" fix height_map.png -o fixed.png >/dev/null 2>&1
strip height_map fixed.png

# No setting fixes the rest, so "after" is the map as it should have been made.
convert good.png -separate -swap 1,2 -combine object_space.png
strip object_space good.png
cp "$sample/brick_color.png" not_a_normal_map.png
strip not_a_normal_map good.png
convert -size 64x64 'xc:rgb(128,128,255)' flat.png
strip flat good.png
convert -size 512x512 xc: -fx '0.5+0.5*sin(i*pi/128)*sin(j*pi/128)' -depth 16 swell.png
"$cli" convert swell.png -o smooth.png --height-to-normal >/dev/null
convert smooth.png -crop 448x512+0+0 +repage seam.png
plain=(--set base_map= --set "diffuse=0.45,0.45,0.45" --set light_yaw=-60)
strip seam smooth.png "${plain[@]}" --set uv_offset=0.5,0
convert swell.png +level 47%,53% -depth 8 swell8.png
"$cli" convert swell8.png -o banding.png --height-to-normal --bump-depth 0.33 >/dev/null
strip banding smooth.png "${plain[@]}" --set uv_scale=0.3,0.3
