#!/usr/bin/env bash
# For in-fresh-debian.sh, with the .deb. Look at the pictures that it leaves: editor.png needs icons and text.
set -euxo pipefail
preset=/usr/share/relievo/presets/red_brick.mat
ours=application/x-relievo-material

install_packages() {
    apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# First with nothing but the package's own dependencies.
check_command_line() {
    relievo-cli render "$preset" --set shading=pbr -o /out/pbr.png
    oiio=$({ relievo-cli convert /out/pbr.png -o pbr.exr || true; } 2>&1 | sed -n 's/.*Install the package \([^,]*\),.*/\1/p')
    local command
    command=$(sed -n "s/^Exec=//; T; s|%i|$preset|; s|%o|thumbnail.x1|; s|%s|128|; p" \
        /usr/share/thumbnailers/relievo.thumbnailer)
    $command
    [[ $(head -c 4 thumbnail.x1 | tail -c 3) == PNG ]]
    cp thumbnail.x1 /out/thumbnail.png
}

type_of() {
    gio info --attributes=standard::content-type "$1" | sed -n 's/ *standard::content-type: //p'
}

check_mime_type() {
    cp "$preset" plain.mat
    { printf '\xEF\xBB\xBF\r\n'; sed 's/$/\r/' "$preset"; } >bom.mat
    iconv -f UTF-8 -t UTF-16 "$preset" >utf16.mat
    sed '/"format"/d; $s/}/,"format":"relievo-material"}/' "$preset" | tr -d ' \n' >"minified, format last.MAT"
    local file type
    for file in plain.mat bom.mat utf16.mat minified*; do
        [[ $(type_of "$file") == "$ours" ]]
    done
    printf '%%YAML 1.1\n%%TAG !u! tag:unity3d.com,2011:\nMaterial:\n  m_Name: "relievo-material"\n' >unity.mat
    printf 'MATLAB 5.0 MAT-file, Platform: GLNXA64\0\0\0\1IM' >matlab.mat
    printf '{"format": "another-material"}' >json.mat
    for file in unity.mat matlab.mat json.mat; do
        type=$(type_of "$file")
        [[ $type == */* && $type != "$ours" ]]
    done
}

# As a double click does.
check_opening() {
    cp -r "${preset%/*}" "my presets"
    mv "my presets/red_brick.mat" "my presets/opened by gio.mat"
    xvfb-run -a -s "-screen 0 1440x900x24 -fbdir $PWD" bash -euxc '
        gio open "my presets/opened by gio.mat"
        timeout 120 xdotool search --sync --onlyvisible --name "opened by gio"
        sleep 15
        xwdtopnm Xvfb_screen0 | pnmtopng >/out/editor.png'
}

cd
apt-get update -qq
install_packages /in/*.deb
check_command_line
install_packages libglib2.0-bin xvfb xauth xdotool netpbm
check_mime_type
check_opening
# The package that the refusal named.
install_packages "${oiio:?}"
relievo-cli convert /out/pbr.png -o pbr.exr
relievo-cli render pbr.exr --set mesh=plane -o /out/exr.png

apt-get purge -y -qq relievo
[[ ! -e /usr/share/relievo && ! -e /usr/lib/relievo && $(type_of plain.mat) != "$ours" ]]
echo "The package check passed."
