#!/usr/bin/env bash
# For in-fresh-debian.sh, with the installer, the zip and the .deb, whose pictures Windows' must match.
# Look at the pictures that it leaves: editor.png needs icons and text.
set -euxo pipefail

if [[ -z ${DISPLAY:-} ]]; then
    apt-get update -qq
    apt-get install -y -qq --no-install-recommends /in/*.deb wine wine64 xvfb xauth xdotool netpbm unzip >/dev/null
    mount -t sysfs -o ro sysfs /sys # where Wine counts the processors
    cd
    # Wine's server outlives each command, and would keep a pipe open.
    xvfb-run -a -s "-screen 0 1440x900x24 -fbdir $PWD" "$0" >/out/log.txt 2>&1 </dev/null
    echo "The Windows check passed."
    exit
fi

export LC_ALL=C.UTF-8 WINEDEBUG=-all WINEDLLOVERRIDES='winedbg.exe,mscoree,mshtml=d'
drive=$HOME/.wine/drive_c
installed="$drive/Program Files/Relievo"
work="$drive/내 작업/벽돌 세트"

# Makes a preset with one system's program, and has both draw it.
check_preset_of() {
    "$@" export lava*.webp --set shading=pbr --set mesh=material_ball -o "벽 preset.mat"
    relievo-cli render "벽 preset.mat" -o linux.png
    wine "$installed/bin/relievo-cli.exe" render "벽 preset.mat" -o windows.png
    (($(pamarith -difference <(pngtopam linux.png) <(pngtopam windows.png) | pamsumm -max -brief) <= 1))
    rm "벽 preset.mat"
}

check_zip() {
    unzip -q /in/*.zip -d "압축 풀기"
    local cli=(wine 압축*/*/bin/relievo-cli.exe)
    "${cli[@]}" convert windows.png -o lava.exr
    "${cli[@]}" render lava.exr --set mesh=plane -o Z:/out/exr.png
    "${cli[@]}" export --set mesh=sphere -o ball_low.glb
    "${cli[@]}" export --set mesh=material_ball -o ball_high.glb
    "${cli[@]}" bake ball_low.glb --high ball_high.glb --size 256 -o Z:/out/baked.png
}

check_editor() {
    wine "$installed/bin/relievo.exe" 'C:\내 작업\벽돌 세트' &
    timeout 120 xdotool search --sync --onlyvisible --name "[Ll]ava"
    sleep 15
    xwdtopnm "$HOME/Xvfb_screen0" | pnmtopng >/out/editor.png
    wine "$installed/Uninstall.exe" /S # which must refuse, and leave the programs for the other checks
    sleep 5
    wineserver --kill
    wait "$!" || true
}

# Another program's claim on .mat must stay.
check_removal() {
    wine reg add 'HKLM\Software\Classes\.mat\OpenWithProgids' /v Other.Material /f
    wine "$installed/Uninstall.exe" /S
    wineserver --wait
    [[ ! -e $installed && -z $(find "$drive" -ipath '*Start Menu*relievo*') ]]
    grep Other.Material "$drive/../system.reg"
    [[ $(grep -ci relievo "$drive/../system.reg") == 0 ]]
}

wine /in/*.exe /S
mkdir -p "$work"
cd "$work"
find "$installed/share/relievo/presets" -name 'lava*.webp' -exec cp -t . {} +
check_editor
check_preset_of relievo-cli
check_preset_of wine "$installed/bin/relievo-cli.exe"
check_zip
check_removal
