# Builds $SHIP, and puts a WebAssembly compiler and wasm-opt on the path, installing what is missing.
# The wasm-bindgen that $SHIP installs is on the path too. Sourced after lib.sh.

cargo_ship build

WASM=wasm32-unknown-unknown
PATH="$TOOLS/tools/bin:$PATH"
# Apart from the native build, since the two may have different compilers.
export CARGO_TARGET_DIR="$TARGET/web-build"

need_target $WASM 1.96.0

# Debian's binaryen is too old for what Rust now emits; the one in npm is its makers' own build.
if [[ $(wasm-opt --version 2>/dev/null | grep -oE '[0-9]+' | head -1) -lt 121 ]] && ! use_conda binaryen binaryen; then
    need_packages $(packages_for npm=npm)
    say "installing binaryen from npm into $TOOLS/tools"
    npm install --silent --global --prefix "$TOOLS/tools" binaryen
fi
