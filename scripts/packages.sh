# shellcheck shell=bash disable=SC2034
# The Debian packages that the project needs, and a way to get them. The other scripts source this.

# SQLite is compiled from C, and ALSA is linked.
build_packages=(gcc libc6-dev pkg-config libasound2-dev)

# The game loads these as it starts, so the linker never sees them: X11, Wayland, keyboard
# layouts, system fonts, Vulkan, and OpenGL for where there is no Vulkan.
loaded_packages=(
    libx11-6 libx11-xcb1 libxcb1 libxcursor1 libxi6
    libwayland-client0 libwayland-cursor0 libwayland-egl1
    libxkbcommon0 libxkbcommon-x11-0 libfontconfig1 libvulkan1 libegl1
)
vulkan_driver=mesa-vulkan-drivers

# The tests run the game on a virtual screen, record its sound, read its clipboard, listen to
# it as a screen reader does, give it disks that are read-only or full, scan and join its rooms,
# turn on Sticky Keys, and hear it read aloud.
test_packages=(
    xvfb xauth xdotool xclip weston libegl-mesa0 libgl1-mesa-dri
    pulseaudio pulseaudio-utils libasound2-plugins dbus-daemon at-spi2-core util-linux mount
    zbar-tools chromium firefox-esr xkbset espeak-ng
)

# Installs those of the named packages that are missing. Off Debian and its kin, only names them.
install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        if [[ $OSTYPE == linux* ]]; then
            echo "If what follows fails, install your distribution's counterparts of these Debian packages: $*" >&2
        fi
        return
    fi

    local package missing=() as_root=()
    for package; do
        if ! grep -qx installed <<<"$(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null)"; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]})) || return 0

    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Some packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing the missing packages: ${missing[*]}" >&2
    # One broken source fails the update, though the packages may well come from another.
    "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
        --no-install-recommends -o DPkg::Lock::Timeout=120 "${missing[@]}" </dev/null >&2
}

# Playwright, Puppeteer, tsc and the linters, for the room's page. Run it from the project's root.
install_browser_tools() {
    command -v npm >/dev/null || install_packages nodejs npm
    if [[ ! tests/browser/node_modules/.package-lock.json -nt tests/browser/package-lock.json ]]; then
        npm ci --prefix tests/browser --no-audit --no-fund </dev/null >&2
    fi
}
