# Builds the three wasm packages. Source toolchain.sh first.

compile_wasm() { cargo build --locked --lib --target "$WASM_TARGET" --profile wasm "$@"; }

# generate_glue CRATE FOLDER: runs wasm-bindgen on the compiled crate, into FOLDER.
generate_glue() {
  generate-glue "${CARGO_TARGET_DIR:-target}/$WASM_TARGET/wasm/$1.wasm" "$2"
  node tools/package/pack-wasm.mjs "$2/$1_bg.wasm"
}

# wrap_core FOLDER: puts the compiled core inside the wrapper of tools/package/.
wrap_core() {
  local glue=${CARGO_TARGET_DIR:-target}/glue/$1
  generate_glue hollowpack "$glue"
  node tools/package/assemble.mjs "$glue" "$1"
}

build_game_wasm() {
  compile_wasm -p hollowpack
  wrap_core pkg
}

# Builds pkg-full/ and pkg-sheets/, which the designer and the tester load. A crate is optimised
# in one thread, so one cargo command compiles the two side by side.
build_designer_wasm() {
  compile_wasm -p hollowpack -p hollowpack-sheets --features hollowpack/full-view
  wrap_core pkg-full
  generate_glue hollowpack_sheets pkg-sheets
}
