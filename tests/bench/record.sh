#!/bin/sh
# Records a few seconds of some of Debian's programs into a folder, unless it has their traces. It needs a display.
set -eu
cli=$1
folder=$2
mkdir -p "$folder/home"

record() {
    trace=$folder/$1.trace
    api=$2
    shift 2
    [ -f "$trace" ] || HOME=$folder/home SDL_AUDIODRIVER=dummy ALSOFT_DRIVERS=null \
        "$cli" record --api "$api" -o "$trace" -- timeout 6 "$@" >/dev/null 2>&1
}

record lavalite egl /usr/libexec/xscreensaver/lavalite --delay 0 --geometry 400x300
record neverball glx /usr/games/neverball
record supertux glx /usr/games/supertux2 --geometry 800x600
