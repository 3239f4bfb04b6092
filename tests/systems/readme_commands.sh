#!/bin/sh
# Runs both of the README's commands in a bare Debian.
#
# Usage: readme_commands.sh bookworm|trixie FOLDER
set -eu
# shellcheck source=tests/systems/bare_system.sh
. "$(dirname "$0")/bare_system.sh"

bootstrap "$1" "$2"
mkdir -p "$system/framelane"
git -C "$source" ls-files -z | tar -C "$source" --null -T - -c | tar -C "$system/framelane" -x
inside 'cd /framelane
    QT_QPA_PLATFORM=offscreen ./dev run resources/demo.trace --screenshot /tmp/demo.png
    test -s /tmp/demo.png
    ./dev test'
