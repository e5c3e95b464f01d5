#!/usr/bin/env bash
# Renders a strip of pictures for each material parameter, and writes the page that shows them. It also
# renders the HDRIs for shading.md.
set -euo pipefail
# shellcheck source=docs/picture-tools.sh
. "$(dirname "$0")/picture-tools.sh"
side=160
mkdir strips

make_maps() {
    cp "$sample/brick_color.png" brick.png
    cp "$sample/brick_normal.png" brick_normal.png
    convert -size 64x64 xc:black -fill white -draw 'circle 31.5,31.5 31.5,10' -blur 0x3 -write mpr:tile +delete \
        -size 256x256 tile:mpr:tile -depth 16 dots.png
    convert -size 256x256 xc: -fx '(floor(i/32)+floor(j/32))%2' checks.png
    convert -size 256x256 xc: -fx '0.5+0.5*sin(j*pi/16)' -depth 16 waves.png
    convert -size 256x256 gradient:white-black -depth 16 ramp.png
    convert dots.png checks.png waves.png ramp.png -set colorspace sRGB -channel RGBA -combine PNG32:packed.png
    convert -size 256x256 gradient:orange-teal -fill white -font DejaVu-Sans-Bold -pointsize 200 -gravity center \
        -annotate 0 R letter.png
    "$cli" render --size 256x256 --set mesh=plane --set camera_distance=3.73205 --set view=normal_map \
        --set normal_map=dots.png -o dots_normal.png >/dev/null
    # Faulty copies, for the repairs.
    convert dots_normal.png -gamma 2.2 bright.png
    convert dots_normal.png -separate xc:white -scale 256x256\! \( -clone 3,1,1,0 -set colorspace sRGB \
        -channel RGBA -combine \) -delete 0-3 PNG32:x_in_alpha.png
    convert dots_normal.png -channel B -evaluate set 60% wrong_z.png
    convert dots_normal.png +level 20%,80% short.png
    convert dots_normal.png -channel R -evaluate add 15% leaning.png
}

heading() {
    printf '\n## %s\n' "$1" >>page.md
}

# strip KEY 'SETTINGS THAT ALL THE PICTURES SHARE' VALUE...
strip() {
    local key=$1 shared=$2 options=() pictures=() setting value
    shift 2
    echo "$key"
    for setting in camera_distance=4.3 $shared; do
        options+=(--set "$setting")
    done
    for value in "$@"; do
        # Drawn at twice the size, because small highlights need it.
        "$cli" render --size $((2 * side))x$((2 * side)) "${options[@]}" --set "$key=$value" \
            -o "frame${#pictures[@]}.png" >/dev/null
        pictures+=(-label "${value:-none}" "frame${#pictures[@]}.png")
    done
    montage -background '#1c1c1c' -fill '#d0d0d0' -font DejaVu-Sans -pointsize 13 "${pictures[@]}" -tile x1 \
        -geometry "${side}x$side+0+2" -strip -quality 82 "strips/$key.jpg"
    printf "\n### \`%s\`\n\n![%s: %s](images/parameters/%s.jpg)\n" "$key" "$key" "$*" "$key" >>page.md
    [[ -z $shared ]] || printf "\nWith \`%s\`.\n" "$shared" >>page.md
}

# one_value_slot NAME 'SHARED SETTINGS'
one_value_slot() {
    strip "$1_map" "$2" '' dots.png checks.png waves.png
    strip "$1_channel" "$2 $1_map=packed.png" r g b a
    strip "$1_invert" "$2 $1_map=dots.png" false true
}

make_maps
cat >page.md <<'TEXT'
# Material parameters in images

Each strip changes one key. [Shading](shading.md) has the formulas.

`docs/make-parameter-pictures.sh` writes this page and its images, from the sample brick and patterns that it
draws. `packed.png` holds dots in red, checks in green, waves in blue and a ramp in alpha.
TEXT

red='diffuse=#c8502f ambient=#3c1810'
gold='shading=pbr diffuse=#ffd58a tone_map=neutral light_intensity=0'
brick='base_map=brick.png normal_map=brick_normal.png diffuse=#ffffff light_intensity=1.5'
flat='mesh=plane light_yaw=-50'

heading Surface
strip shading "$red" phong lambert pbr
strip ambient 'diffuse=#c8502f' '#000000' '#404040' '#808080' '#204070'
strip diffuse '' '#000000' '#808080' '#b8452f' '#3070b0'
strip specular "$red" '#000000' '#808080' '#ffffff' '#40c0ff'
strip specular_power "$red specular=#c0c0c0" 2 10 40 200 1024
strip roughness "$gold metallic=1" 0 0.25 0.5 0.75 1
strip metallic "$gold roughness=0.25" 0 0.33 0.67 1

heading Maps
strip base_map '' '' brick.png letter.png
strip normal_map "$red" '' brick_normal.png dots_normal.png waves.png
strip specular_map "$red specular=#c0c0c0 specular_power=4" '' dots.png checks.png
one_value_slot roughness "$gold metallic=1 roughness=0.7"
one_value_slot metallic "$gold metallic=1 roughness=0.25"
one_value_slot occlusion 'ambient=#c0c0c0 light_intensity=0.4'
one_value_slot height "$flat camera_yaw=30 base_map=checks.png height_depth=0.05"
strip emissive_map 'ambient=#202020 diffuse=#404040 emissive=#ff8030' '' dots.png letter.png
one_value_slot opacity "$red background=#506070"
strip detail_normal_map "$red $flat normal_map=dots_normal.png" '' brick_normal.png waves.png

heading Relief
strip normal_convention 'mesh=plane normal_map=dots_normal.png light_yaw=0 light_pitch=55' opengl directx
strip normal_strength "$brick camera_fov=14" 0 0.5 1 2 4
strip detail_normal_strength "$red $flat normal_map=dots_normal.png detail_normal_map=dots_normal.png" 0 0.3 1 2
strip detail_normal_scale "$red $flat detail_normal_map=dots_normal.png" 0.5 1 2 4
strip height_depth "$red $flat camera_yaw=35 normal_map=dots.png height_map=dots.png" 0 0.02 0.05 0.1
strip occlusion_strength 'ambient=#c0c0c0 light_intensity=0.4 occlusion_map=dots.png' 0 0.33 0.67 1

heading 'Bump maps'
strip bump_depth "$red $flat normal_map=dots.png" 0.005 0.02 0.05 0.1
strip bump_blur "$red $flat normal_map=checks.png" 0 1 3 6
strip bump_filter 'mesh=plane view=normal_map camera_fov=1.2 normal_map=checks.png bump_depth=0.005' central sobel scharr
strip bump_edges 'mesh=plane view=normal_map uv_offset=0,0.5 camera_fov=4 normal_map=ramp.png' tile clamp
strip height_from_normals "$red $flat camera_yaw=35 normal_map=dots_normal.png height_depth=0.06" false true

heading 'Normal map repairs'
strip normal_undo_gamma 'mesh=plane view=normal_map normal_map=bright.png' none brightened darkened
strip normal_x_in_alpha 'mesh=plane view=normal_map normal_map=x_in_alpha.png' false true
strip normal_rebuild_z 'mesh=plane view=normal_map normal_map=wrong_z.png' false true
strip normal_renormalize 'mesh=plane view=normal_map normal_map=short.png' false true
strip normal_recenter 'mesh=plane view=normal_map normal_map=leaning.png' false true

heading 'Emission and opacity'
strip emissive 'ambient=#202020 diffuse=#404040 emissive_map=dots.png' '#000000' '#ff8030' '#30c0ff'
strip emissive_strength 'ambient=#202020 diffuse=#404040 emissive_map=dots.png emissive=#ff8030 tone_map=aces' 0.2 1 3 8
strip opacity "$red background=#506070" 0.1 0.4 0.7 1
strip opacity_mode "$red mesh=plane opacity_map=waves.png" blend cutout
strip opacity_cutoff "$red mesh=plane opacity_map=waves.png opacity_mode=cutout" 0.1 0.5 0.9

heading Tiling
letter='mesh=plane view=base base_map=letter.png'
strip uv_scale "$letter" 1,1 2,2 3,1 -1,1
strip uv_offset "$letter" 0,0 0.25,0 0,0.25
strip uv_rotation "$letter" 0 15 45 90
strip uv_wrap "$letter uv_scale=3,3 uv_offset=-1,-1" repeat clamp mirror

echo environments
hdris=()
for look in sharp:0 blurred:0.3; do
    for name in studio daylight sunset night; do
        "$cli" render --size 480x320 --set shading=pbr --set metallic=1 --set "roughness=${look#*:}" \
            --set "environment=$name" --set "backdrop=${look%:*}" --set light_intensity=0 --set tone_map=neutral \
            --set camera_fov=50 --set camera_distance=3.2 -o "${name}_${look%:*}.png" >/dev/null
        hdris+=("${name}_${look%:*}.png")
    done
done
mkdir -p "$docs/images"
montage "${hdris[@]}" -tile 4x -geometry 240x160+0+0 -strip -quality 88 "$docs/images/environments.jpg"

rm -rf "$docs/images/parameters"
mv strips "$docs/images/parameters"
mv page.md "$docs/parameter-pictures.md"
