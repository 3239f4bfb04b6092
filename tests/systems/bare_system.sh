# shellcheck shell=sh
# What the scripts of this folder share. They need root, and change nothing outside the folder that they are given,
# besides installing their own tools.

source=$(readlink -f "$(dirname "$0")/../..")
"$source/dev" install bare

# bootstrap SUITE FOLDER [OPTION...] makes a bare Debian, unless the folder holds one already.
bootstrap() {
    suite=$1
    system=$2
    shift 2
    [ -d "$system/var/lib/dpkg" ] || debootstrap --variant=minbase "$@" "$suite" "$system" ${MIRROR:+"$MIRROR"}
    # In a container, debootstrap leaves a link there.
    [ ! -L "$system/proc" ] || { rm "$system/proc" && mkdir "$system/proc"; }
    cp /etc/resolv.conf /etc/hosts "$system/etc"
}

# inside COMMAND runs a line of shell in that system, through qemu if $emulator names a file of binfmt.d. Its mounts
# vanish with it.
inside() {
    # shellcheck disable=SC2016
    unshare ${emulator:+--map-root-user} --mount sh -ec '
        for folder in proc dev sys; do mount --rbind "/$folder" "$0/$folder"; done
        if [ -n "$2" ]; then
            mount -t binfmt_misc none /proc/sys/fs/binfmt_misc
            cat "$2" >/proc/sys/fs/binfmt_misc/register
        fi
        exec chroot "$0" env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin HOME=/root sh -ec "$1"' \
        "$system" "$1" "${emulator:-}"
}
