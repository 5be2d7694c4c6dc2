# What the scripts share. Each sources this, and then runs from the project's root.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Tools that are installed for the project alone.
TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/fairstep"
TARGET="${CARGO_TARGET_DIR:-target}"
[[ $TARGET == /* ]] || TARGET="$PWD/$TARGET"

# The Debian packages that building and playing need.
PLAY_PACKAGES=(gcc libc6-dev pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-x11-0
    libx11-xcb1 libxcursor1 libxi6 libxrandr2 libvulkan1 mesa-vulkan-drivers)

say() { echo "fairstep: $*" >&2; }
fail() { say "$@"; exit 1; }

# Installs those of the given Debian packages that are missing, or lists them.
need_packages() {
    (($#)) || return 0
    if ! command -v apt-get >/dev/null; then
        say "there is no apt here, so see that you have your system's equivalents of: $*"
        return
    fi
    local missing=() as_root=() package
    for package; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -x installed >/dev/null ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        as_root=(sudo)
        sudo -n true 2>/dev/null || { [[ -t 0 ]] && sudo -v 2>/dev/null; } ||
            fail "as root, please run: apt-get install ${missing[*]}"
    fi
    say "installing ${missing[*]}"
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Makes a conda-forge environment of the given packages, unless it is there, and puts it first.
use_conda() {
    local prefix="$TOOLS/$1"
    if [[ ! -d $prefix/bin ]]; then
        command -v micromamba >/dev/null || return 1
        say "installing ${*:2} from conda-forge into $prefix"
        micromamba create -y -q -p "$prefix" -c conda-forge "${@:2}" >&2 || { rm -rf "$prefix"; return 1; }
    fi
    PATH="$prefix/bin:$PATH"
}

# Puts a compiler for a target on the path: rustup's, or else conda-forge's at the given version.
need_target() {
    local target=$1 version=$2
    [[ ! -d $(rustc --print target-libdir --target "$target" 2>/dev/null) ]] || return 0
    [[ ! -d $TOOLS/rust-$target ]] && rustup target add "$target" 2>/dev/null ||
        use_conda "rust-$target" "rust=$version" "rust-std-$target=$version" ||
        fail "please add Rust's $target target (rustup target add $target), or install micromamba"
}

# Runs cargo on fairstep-ship, a workspace of its own. Unoptimised, it compresses too slowly.
cargo_ship() {
    cargo "$1" --locked --release --manifest-path ship/Cargo.toml --target-dir "$TARGET/ship-build" "${@:2}"
}
SHIP="$TARGET/ship-build/release/fairstep-ship"

# Prints the Debian packages for those commands that are not on the path, given as COMMAND=PACKAGE.
packages_for() {
    local pair
    for pair; do command -v "${pair%=*}" >/dev/null || echo "${pair#*=}"; done
}

command -v cargo >/dev/null || fail "please install Rust 1.95 or later, from https://rustup.rs"
