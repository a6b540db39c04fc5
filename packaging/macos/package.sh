# Sourced by scripts/package: a disk image with one app for Apple's and Intel's processors.

export MACOSX_DEPLOYMENT_TARGET=11.0
for target in aarch64-apple-darwin x86_64-apple-darwin; do
  rustup target add $target
  cargo build --locked --release --target $target
done

app=$root/Tafelrunde.app
mkdir -p "$app/Contents/MacOS" "$app/Contents/Resources" "$root/Manual"
lipo -create -output "$app/Contents/MacOS/tafelrunde" "$built"/{aarch64,x86_64}-apple-darwin/release/tafelrunde
sed "s/@VERSION@/$version/; s/@OLDEST_SYSTEM@/$MACOSX_DEPLOYMENT_TARGET/" packaging/macos/Info.plist >"$app/Contents/Info.plist"
cp -R packaging/macos/tafelrunde.icns packaging/macos/*.lproj "$app/Contents/Resources"
# With no certificate. Apple's processors run nothing unsigned, and call an unsealed bundle damaged.
codesign --force --sign - "$app"
codesign --verify --strict "$app"

cp -R README.md LICENSE-* docs "$root/Manual"
ln -s /Applications "$root/Applications"
hdiutil create -quiet -ov -volname Tafelrunde -fs HFS+ -format UDZO -srcfolder "$root" "$dist/tafelrunde-$version-macos.dmg"
