#!/usr/bin/env bash
# For in-fresh-debian.sh, with the .tar.xz. Look at the pictures that it leaves: editor.png needs icons and text.
set -euxo pipefail

install_packages() {
    apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

cd
apt-get update -qq
install_packages xz-utils libgl1 libegl1 libopengl0 libgl1-mesa-dri
mkdir "내 도구"
tar xf /in/*.tar.xz --strip-components 1 -C "내 도구"
PATH=$PWD/내\ 도구/bin:$PATH
export LC_ALL=C.UTF-8

relievo-cli render 내*/share/relievo/presets/lava.mat -o /out/lava.png
relievo-cli convert /out/lava.png -o lava.exr
relievo-cli render lava.exr --set mesh=plane -o /out/exr.png
relievo-cli export --set mesh=sphere -o ball_low.glb
relievo-cli export --set mesh=material_ball -o ball_high.glb
relievo-cli bake ball_low.glb --high ball_high.glb --size 256 -o /out/baked.png

# Away from the system, so that the X server's libraries and fonts do not stand in for any that the archive lacks.
mkdir -p /opt/x/partial
install_packages --download-only -o Dir::Cache::archives=/opt/x xvfb netpbm
for package in /opt/x/*.deb; do
    dpkg-deb --extract "$package" /opt/x
done
ln -s /opt/x/usr/bin/xkbcomp /usr/bin/xkbcomp
x_libraries=/opt/x/usr/lib/$(uname -m)-linux-gnu
LD_LIBRARY_PATH=$x_libraries /opt/x/usr/bin/Xvfb :5 -screen 0 1440x900x24 -fbdir "$PWD" -xkbdir /opt/x/usr/share/X11/xkb &
sleep 3
DISPLAY=:5 relievo &
editor=$!
sleep 20
kill -0 "$editor"
LD_LIBRARY_PATH=$x_libraries PATH=/opt/x/usr/bin:$PATH bash -c 'xwdtopnm Xvfb_screen0 | pnmtopng >/out/editor.png'
echo "The portable check passed."
