#!/usr/bin/env bash
# Usage: package.sh BINARY FOLDER
# Writes a Debian package of a binary that holds Swift's runtime, as that of `make build` does.
set -euo pipefail
umask 022
checkout=$(dirname "$0")/..
binary=$(realpath "$1")

if [[ $(ldd "$binary") == *libswiftCore* ]]; then
    echo "$1 needs a Swift toolchain to run; build it with \`make build\`" >&2
    exit 1
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/root
"$checkout/scripts/install.sh" "$binary" /usr "$root"
gzip -9n "$root/usr/share/man/man1/gridsite.1"
mkdir -p "$root/DEBIAN" "$root/usr/share/doc/gridsite" "$work/debian"
cp -R "$checkout"/docs/* "$root/usr/share/doc/gridsite"
cat "$checkout/LICENSE" - >"$root/usr/share/doc/gridsite/copyright" <<'NOTE'

The program includes Swift's runtime and Foundation (Apache License 2.0 with the
Runtime Library Exception), and through them ICU (Unicode License). Its map is
made from Natural Earth (public domain), and its names of towns are from
GeoNames (CC BY 4.0). The notices are in the folder licences.
NOTE
install -m 644 -D -t "$root/usr/share/doc/gridsite/licences" \
    "$checkout"/scripts/bundle/licences/{foundation,geonames,icu,natural-earth}.txt

# dpkg-shlibdeps runs only where there is a debian/control, though it needs nothing from it.
touch "$work/debian/control"
libraries=$(cd "$work" && dpkg-shlibdeps --warnings=0 -O "$root/usr/bin/gridsite")
version=$("$binary" --version)

cat >"$root/DEBIAN/control" <<CONTROL
Package: gridsite
Version: ${version##* }
Architecture: $(dpkg --print-architecture)
Maintainer: ${DEBFULLNAME:-The gridsite authors}${DEBEMAIL:+ <$DEBEMAIL>}
Installed-Size: $(du -sk --apparent-size "$root/usr" | cut -f 1)
Depends: ${libraries#shlibs:Depends=}
Recommends: ffmpeg, libcurl4, libopenblas0-pthread, poppler-utils, rclone
Section: web
Priority: optional
Description: static photo gallery generator
 Turns folders of photos into a web site whose grids are laid out ahead of
 time, so that it needs no script and no server of its own.
CONTROL

mkdir -p "$work/out"
dpkg-deb --root-owner-group -Zzstd -z9 --build "$root" "$work/out" >/dev/null
mkdir -p "$2"
for package in "$work"/out/*.deb; do
    mv "$package" "$2"
    echo "Wrote $2/${package##*/}"
done
