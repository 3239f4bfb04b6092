#!/bin/sh
# Usage: record.sh FRAMELANE_CLI FOLDER
# Records a few seconds of three of Debian's programs into FOLDER, skipping traces that exist. It needs a display.
set -eu
cli=$1
folder=$2
mkdir -p "$folder/home"

record() {
    trace=$folder/$1.trace
    shift
    [ -f "$trace" ] || HOME=$folder/home SDL_AUDIODRIVER=dummy ALSOFT_DRIVERS=null \
        "$cli" record -o "$trace" -- timeout 6 "$@" >/dev/null 2>&1
}

record lavalite /usr/libexec/xscreensaver/lavalite --delay 0 --geometry 400x300
record neverball /usr/games/neverball
record supertux /usr/games/supertux2 --geometry 800x600
