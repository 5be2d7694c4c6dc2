# Puts a WebAssembly compiler, wasm-bindgen and wasm-opt on the path, installing what is missing.
# Sourced after lib.sh.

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

bindgen_version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | grep -oE '[0-9]+(\.[0-9]+)+')
if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $bindgen_version" ]]; then
    say "installing wasm-bindgen $bindgen_version into $TOOLS/tools"
    env -u CARGO_TARGET_DIR cargo install --quiet --debug --locked --root "$TOOLS/tools" \
        wasm-bindgen-cli --version "$bindgen_version" --bin wasm-bindgen
fi

# Makes NAME.js and NAME_bg.wasm from what cargo built: shrink FILE FOLDER NAME
shrink() {
    wasm-bindgen --target web --no-typescript --remove-name-section --remove-producers-section \
        --out-dir "$2" --out-name "$3" "$1"
    wasm-opt -Oz "$2/$3_bg.wasm" -o "$2/$3_bg.wasm"
}
