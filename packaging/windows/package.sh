# Sourced by scripts/package: a zip with the program, and the small one that starts it from a terminal.

target=x86_64-pc-windows-gnu
install_missing gcc libc6-dev gcc-mingw-w64-x86-64-win32 zip
rustup target add $target
cargo build --locked --release --target $target --package tafelrunde --package tafelrunde-terminal

cp "$built/$target/release/tafelrunde.exe" "$root"
cp "$built/$target/release/tafelrunde-terminal.exe" "$root/tafelrunde.com"
mkdir "$root/manual"
cp -r README.md LICENSE-* docs "$root/manual"
archive=$dist/tafelrunde-$version-windows-x86_64.zip
rm -f "$archive"
(cd "$root" && zip -qr "$archive" .)
