# Builds the three wasm packages. Source toolchain.sh first.

compile_wasm() { cargo build --locked --lib --target "$WASM_TARGET" --profile wasm "$@"; }

compiled() { echo "${CARGO_TARGET_DIR:-target}/$WASM_TARGET/wasm/$1.wasm"; }

# generate_glue WASM FOLDER: runs wasm-bindgen, whose files take the name of its input.
generate_glue() {
  generate-glue "$1" "$2"
  node tools/package/pack-wasm.mjs "$2/$(basename "$1" .wasm)_bg.wasm"
}

# wrap_core CRATE FOLDER: puts a compiled core inside the wrapper of tools/package/.
wrap_core() {
  local glue=${CARGO_TARGET_DIR:-target}/glue/$2
  mkdir -p "$glue"
  cp "$(compiled "$1")" "$glue/hollowpack.wasm"
  generate_glue "$glue/hollowpack.wasm" "$glue"
  node tools/package/assemble.mjs "$glue" "$2"
}

build_game_wasm() {
  compile_wasm -p hollowpack
  wrap_core hollowpack pkg
}

# Also builds pkg-full/ and pkg-sheets/, which the designer and the tester load. The core compiles on
# one thread, so one cargo command builds the other crates beside it.
build_all_wasm() {
  compile_wasm -p hollowpack -p hollowpack-full-view -p hollowpack-sheets
  wrap_core hollowpack pkg &
  local game=$!
  wrap_core hollowpack_full_view pkg-full
  generate_glue "$(compiled hollowpack_sheets)" pkg-sheets
  wait "$game"
}
