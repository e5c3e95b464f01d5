#!/usr/bin/env bash
# For in-fresh-debian.sh, with a git bundle named relievo.bundle. As an ordinary user: the README's two
# commands, the package, and an install that is then moved and outlives its source and build folders.
set -euxo pipefail
if ((EUID == 0)); then
    apt-get update -qq
    apt-get install -y -qq --no-install-recommends git sudo
    useradd --create-home artist
    echo "artist ALL=(ALL) NOPASSWD: ALL" >/etc/sudoers.d/artist
    exec su --login artist --command "$0"
fi

git clone --quiet --bare /in/relievo.bundle origin.git
git clone --quiet "file://$HOME/origin.git" "my projects/relievo"
cd "my projects/relievo"
./dev run
cp build/sample.png /out
./dev test
./dev package
cp build/*.deb /out

cmake --install build --prefix "$HOME/any prefix"
cd
rm -rf "my projects"
mv "any prefix" déplacé
déplacé/bin/relievo-cli render déplacé/share/relievo/presets/red_brick.mat -o /out/moved.png
cmp /out/sample.png /out/moved.png
déplacé/bin/relievo-cli convert /out/moved.png -o moved.exr
déplacé/bin/relievo-cli render moved.exr --set shading=pbr -o /out/moved_pbr.png
echo "The source check passed."
