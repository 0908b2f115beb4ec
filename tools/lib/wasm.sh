# Sourced after toolchain.sh.

# build_wasm FOLDER [CARGO FLAGS]: the core as an ES module with types.
build_wasm() {
  local out=$1
  shift
  cargo build --locked -p hollowpack --lib --target "$WASM_TARGET" --profile wasm "$@"
  wasm-bindgen --target web --out-dir "$out" "${CARGO_TARGET_DIR:-target}/$WASM_TARGET/wasm/hollowpack.wasm"
  wasm-opt -O2 --strip-debug --strip-producers "$out/hollowpack_bg.wasm" -o "$out/hollowpack_bg.wasm"
  node tools/lib/finish-package.mjs "$out"
}

build_game_wasm() { build_wasm pkg; }
build_full_view_wasm() { build_wasm pkg-full --features full-view; }
