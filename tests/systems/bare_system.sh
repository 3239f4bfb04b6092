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
    [ -x "$system/usr/bin/apt-get" ] || debootstrap --variant=minbase "$@" "$suite" "$system" ${MIRROR:+"$MIRROR"}
    cp /etc/resolv.conf /etc/hosts "$system/etc"
}

# inside COMMAND runs a line of shell in that system. Its mounts vanish with it.
inside() {
    # shellcheck disable=SC2016
    unshare --mount sh -ec 'mount --rbind /proc "$0/proc"; mount --rbind /dev "$0/dev"; mount --rbind /sys "$0/sys"
        exec chroot "$0" env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin HOME=/root sh -ec "$1"' "$system" "$1"
}
