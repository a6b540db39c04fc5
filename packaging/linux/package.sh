# Sourced by scripts/package: a .deb, and an archive for other distributions, for this processor.

install_missing "${PLAY_PACKAGES[@]}" binutils
cargo build --locked --release
program=$built/release/tafelrunde

install -D "$program" "$root/usr/bin/tafelrunde"
install -Dm644 -t "$root/usr/share/applications" packaging/linux/tafelrunde.desktop
install -Dm644 -t "$root/usr/share/icons/hicolor/scalable/apps" packaging/tafelrunde.svg
install -Dm644 -t "$root/usr/share/doc/tafelrunde" README.md LICENSE-*
cp -r docs "$root/usr/share/doc/tafelrunde"

name=tafelrunde-$version-linux-$(uname -m)
tar -czf "$dist/$name.tar.gz" -C "$root" --owner=0 --group=0 --transform "s/^usr/$name/" usr

# The X11 and GL libraries are loaded at run time, so no tool finds them in the program.
glibc=$(objdump -p "$program" | grep -o 'GLIBC_[0-9][0-9.]*' | cut -d_ -f2 | sort -V | tail -n1)
mkdir "$root/DEBIAN"
cat >"$root/DEBIAN/control" <<END
Package: tafelrunde
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: The Tafelrunde authors
Section: games
Priority: optional
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: libc6 (>= $glibc), libgcc-s1, libasound2 | libasound2t64, libx11-6, libxi6, libxkbcommon0, libgl1
Description: board games for friends on one network, with no host
 Sold (property trading), Duck Isle (settling), Bluff (a quiz) and a console
 adventure. Players find each other without typing an address.
END
dpkg-deb --root-owner-group -Zxz --build "$root" "$dist" >/dev/null
