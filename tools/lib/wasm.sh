# Sourced after toolchain.sh.

# build_wasm PACKAGE FOLDER [CARGO FLAGS]: a crate as an ES module with types.
build_wasm() {
  local package=$1 name=${1//-/_} out=$2
  shift 2
  cargo build --locked -p "$package" --lib --target "$WASM_TARGET" --profile wasm "$@"
  # wasm-opt is left out: it made the gzipped file larger, and no quicker.
  wasm-bindgen --target web --remove-name-section --remove-producers-section --out-dir "$out" \
    "${CARGO_TARGET_DIR:-target}/$WASM_TARGET/wasm/$name.wasm"
  node tools/lib/finish-package.mjs "$out" "$name"
}

build_game_wasm() { build_wasm hollowpack pkg; }
build_full_view_wasm() { build_wasm hollowpack pkg-full --features full-view; }
build_sheets_wasm() { build_wasm hollowpack-sheets pkg-sheets; }
