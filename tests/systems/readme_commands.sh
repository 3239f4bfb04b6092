#!/bin/sh
# Runs both of the README's commands in a bare Debian that has been given only GCC 16 and CMake 4.4.
#
# Usage: readme_commands.sh bookworm|trixie FOLDER GCC CMAKE
# The last two are the folders that those are installed in, each by itself, as conda-forge's packages can be.
set -eu
# shellcheck source=tests/systems/bare_system.sh
. "$(dirname "$0")/bare_system.sh"

bootstrap "$1" "$2"
mkdir -p "$system/framelane"
cp -auT "$3" "$system/opt/gcc"
cp -auT "$4" "$system/opt/cmake"
ln -sf /opt/cmake/bin/cmake /opt/cmake/bin/ctest "$system/usr/local/bin"
compiler=$(cd "$system" && find opt/gcc/bin -name '*g++' | head -n 1)
printf '#!/bin/sh\nexec /%s --sysroot=/ "$@"\n' "$compiler" >"$system/usr/local/bin/c++"
chmod +x "$system/usr/local/bin/c++"
echo /opt/gcc/lib >"$system/etc/ld.so.conf.d/0-gcc.conf"

git -C "$source" ls-files -z | tar -C "$source" --null -T - -c | tar -C "$system/framelane" -x
inside 'ldconfig
    cd /framelane
    QT_QPA_PLATFORM=offscreen ./dev run resources/demo.trace --screenshot /tmp/demo.png
    test -s /tmp/demo.png
    ./dev test'
