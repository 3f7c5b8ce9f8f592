#!/bin/sh
# Copies the game, its icon and its menu entry under a prefix, which is ~/.local unless one is given.
set -e
case $1 in -*) echo "Usage: $0 [FOLDER]   Installs Tiger Tally under FOLDER, or ~/.local."; exit 2 ;; esac
prefix=${1:-$HOME/.local}
mkdir -p "$prefix/bin" "$prefix/share/applications" "$prefix/share/icons/hicolor/scalable/apps"
prefix=$(cd "$prefix" && pwd)
cd "$(dirname "$0")"
cp -f tiger-tally "$prefix/bin/"
cp tiger-tally.svg "$prefix/share/icons/hicolor/scalable/apps/"
{ grep -v '^Exec=' tiger-tally.desktop; echo "Exec=\"$prefix/bin/tiger-tally\""; } >"$prefix/share/applications/tiger-tally.desktop"
echo "Installed $prefix/bin/tiger-tally"
