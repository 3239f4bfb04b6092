#!/bin/sh
# Replays and records with the portable package, in a bare Debian 12 that has only Mesa. For another architecture than
# this machine's, qemu runs the system; that needs Linux 6.7, where a user namespace can have its own binfmt_misc.
#
# Usage: portable_package.sh amd64|arm64 FOLDER
set -eu
# shellcheck source=tests/systems/bare_system.sh
. "$(dirname "$0")/bare_system.sh"

architecture=$1
build=$source/build-portable
if [ "$architecture" = "$(dpkg --print-architecture)" ]; then
    "$source/dev" portable
else
    "$source/dev" install qemu
    "$source/dev" portable "$architecture"
    build=$build-$architecture
    emulator=/usr/lib/binfmt.d/qemu-aarch64.conf
fi

# The packages are only unpacked. Their scripts are not needed, and would take minutes under qemu.
bootstrap bookworm "$2" --foreign --arch="$architecture" --include=libegl1,libegl-mesa0,libgl1-mesa-dri,libopengl0
for package in "$system"/var/cache/apt/archives/*.deb; do
    dpkg-deb --fsys-tarfile "$package" | tar -C "$system" --keep-directory-symlink -x
done
rm -rf "$system/work"
mkdir "$system/work"
tar -C "$system/work" -xzf "$build"/framelane-cli-*.tar.gz
cp "$source/resources/demo.trace" "$build/bin/framelane-demo" "$system/work"

# Mesa brings some of the libraries that are linked in, so running alone would not show that none is needed.
needed=$(readelf -d "$system/work/bin/framelane-cli" "$system/work/lib/framelane/"*.so | grep NEEDED)
if echo "$needed" | grep -vE '\[(libc|libm|libEGL|ld-linux[a-z0-9-]*)\.so'; then
    echo "The package needs more than the C library and EGL." >&2
    exit 1
fi

# A recording of the demo must give the same picture as the demo's trace.
# shellcheck disable=SC2016
inside 'cd /work
    PATH=/work/bin:$PATH
    framelane-cli doctor
    framelane-cli replay demo.trace --frames 3 --snapshots replayed
    framelane-cli record -o again.trace --run again.framelane -- ./framelane-demo 6
    framelane-cli replay again.trace --frames 3 --snapshots recorded
    cmp replayed/frame-3.png recorded/frame-3.png
    framelane-cli report again.framelane | head -n 14
    framelane-cli info again.trace | grep -x "frames *6"'
echo "The portable package works on $architecture."
