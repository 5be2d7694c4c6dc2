# Builds $SHIP, and puts a WebAssembly compiler and wasm-opt on the path, installing what is missing.
# The wasm-bindgen that $SHIP installs is on the path too. Sourced after lib.sh.

cargo_ship build

WASM=wasm32-unknown-unknown
PATH="$TOOLS/tools/bin:$PATH"
# Apart from the native build, since the two may have different compilers.
export CARGO_TARGET_DIR="$TARGET/web-build"

has_wasm_target() { [[ -d $(rustc --print target-libdir --target $WASM 2>/dev/null) ]]; }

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

if ! has_wasm_target && { [[ -d $TOOLS/web-rust ]] || ! rustup target add $WASM 2>/dev/null; }; then
    use_conda web-rust rust=1.96.0 rust-std-$WASM=1.96.0 binaryen ||
        fail "please add Rust's $WASM target (rustup target add $WASM), or install micromamba"
fi

# Debian's binaryen is too old for what Rust now emits; the one in npm is its makers' own build.
if [[ $(wasm-opt --version 2>/dev/null | grep -oE '[0-9]+' | head -1) -lt 121 ]] && ! use_conda binaryen binaryen; then
    need_packages $(packages_for npm=npm)
    say "installing binaryen from npm into $TOOLS/tools"
    npm install --silent --global --prefix "$TOOLS/tools" binaryen
fi
