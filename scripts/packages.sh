# Sourced by the other scripts: says which system packages are missing, and installs them with apt.

# Each line: when it is needed | Debian and Ubuntu | Fedora | Arch | a test for it on any system
PACKAGES='
build|build-essential|gcc|base-devel|command -v cc
build|pkg-config|pkgconf-pkg-config|pkgconf|command -v pkg-config
build|libasound2-dev|alsa-lib-devel|alsa-lib|pkg-config --exists alsa
build|libudev-dev|systemd-devel|systemd-libs|pkg-config --exists libudev
build|libwayland-dev|wayland-devel|wayland|pkg-config --exists wayland-client
build|libxkbcommon-dev|libxkbcommon-devel|libxkbcommon|pkg-config --exists xkbcommon
build|libfontconfig-dev|fontconfig-devel|fontconfig|pkg-config --exists fontconfig
play|libxkbcommon-x11-0|libxkbcommon-x11|libxkbcommon-x11|has_library libxkbcommon-x11.so
play|libx11-xcb1|libX11-xcb|libx11|has_library libX11-xcb.so
play|libxcursor1|libXcursor|libxcursor|has_library libXcursor.so
play|libxi6|libXi|libxi|has_library libXi.so
play|libwayland-client0|libwayland-client|wayland|has_library libwayland-client.so
play|libvulkan1|vulkan-loader|vulkan-icd-loader|has_library libvulkan.so
play|mesa-vulkan-drivers|mesa-vulkan-drivers|vulkan-swrast|has_vulkan_driver
test|mesa-vulkan-drivers|mesa-vulkan-drivers|vulkan-swrast|has_vulkan_driver lvp
test|fonts-noto-cjk|google-noto-sans-cjk-fonts|noto-fonts-cjk|has_chinese_font
test|fontconfig|fontconfig|fontconfig|command -v fc-list
test|xvfb|xorg-x11-server-Xvfb|xorg-server-xvfb|command -v Xvfb
test|xdotool|xdotool|xdotool|command -v xdotool
test|x11-utils|xwininfo|xorg-xwininfo|command -v xwininfo
test|weston|weston|weston|command -v weston
test|openbox|openbox|openbox|command -v openbox
test|wmctrl|wmctrl|wmctrl|command -v wmctrl
test|dbus|dbus-daemon|dbus|command -v dbus-daemon
test|python3-pyatspi|python3-pyatspi|python-atspi|has_pyatspi
test|at-spi2-core|at-spi2-core|at-spi2-core|test -e /usr/share/dbus-1/services/org.a11y.Bus.service
test|pulseaudio|pulseaudio|pulseaudio|command -v pulseaudio
test|pulseaudio-utils|pulseaudio-utils|libpulse|command -v pactl
test|libasound2-plugins|alsa-plugins-pulseaudio|alsa-plugins|has_alsa_pulse_plugin
release|xz-utils|xz|xz|command -v xz
icons|librsvg2-bin|librsvg2-tools|librsvg|command -v rsvg-convert
icons|icoutils|icoutils|icoutils|command -v icotool
icons|icnsutils|libicns-utils|libicns|command -v png2icns
windows|gcc-mingw-w64-x86-64|mingw64-gcc|mingw-w64-gcc|command -v x86_64-w64-mingw32-gcc
windows|wine|wine|wine|command -v wine
windows|wine64|wine|wine|command -v wine
pictures|ffmpeg|ffmpeg-free|ffmpeg|command -v ffmpeg
'

has_library() { PATH=$PATH:/sbin:/usr/sbin ldconfig -p | grep -F "$1"; }
has_chinese_font() { [[ -n $(fc-list :lang=zh-cn) ]]; }
has_pyatspi() { /usr/bin/python3 -c 'import pyatspi'; }
has_alsa_pulse_plugin() { [[ -n $(find /usr/lib* -maxdepth 3 -name libasound_module_pcm_pulse.so) ]]; }
has_vulkan_driver() { compgen -G "/usr/share/vulkan/icd.d/${1:-}*.json" || compgen -G "/etc/vulkan/icd.d/${1:-}*.json"; }

# need_packages PURPOSE...
need_packages() {
  if ! command -v cargo >/dev/null; then
    echo "Rust 1.95 or later is needed; install it from https://rustup.rs and run this again." >&2
    exit 1
  fi
  [[ $(uname) == Linux ]] || return 0

  local debian=() fedora=() arch=() purpose deb rpm pac check
  while IFS='|' read -r purpose deb rpm pac check; do
    if [[ -n $purpose && " $* " == *" $purpose "* && " ${debian[*]} " != *" $deb "* ]] && ! $check >/dev/null 2>&1; then
      debian+=("$deb") fedora+=("$rpm") arch+=("$pac")
    fi
  done <<<"$PACKAGES"
  ((${#debian[@]})) || return 0

  if ! command -v apt-get >/dev/null; then
    echo "System packages are missing. Install them, or your system's equivalents, and run this again:" >&2
    echo "  Fedora: sudo dnf install ${fedora[*]}" >&2
    echo "  Arch:   sudo pacman -S ${arch[*]}" >&2
    exit 1
  fi
  echo "Installing the system packages that are missing: ${debian[*]}" >&2
  local as_root=()
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${debian[@]}"
}
