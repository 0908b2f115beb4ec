# Builds the three wasm packages. Source toolchain.sh first.

# generate_glue CRATE FOLDER [CARGO FLAGS]: compiles the crate, and runs wasm-bindgen into FOLDER.
generate_glue() {
  local crate=$1 out=$2
  shift 2
  cargo build --locked -p "$crate" --lib --target "$WASM_TARGET" --profile wasm "$@"
  # wasm-opt is left out: it made the gzipped file larger, and no quicker.
  generate-glue "${CARGO_TARGET_DIR:-target}/$WASM_TARGET/wasm/${crate//-/_}.wasm" "$out"
}

# build_core FOLDER [CARGO FLAGS]: builds the core, inside the wrapper of tools/package/.
build_core() {
  local out=$1 glue=${CARGO_TARGET_DIR:-target}/glue/$1
  shift
  generate_glue hollowpack "$glue" "$@"
  node tools/package/assemble.mjs "$glue" "$out"
}

build_game_wasm() { build_core pkg; }
build_full_view_wasm() { build_core pkg-full --features full-view; }
build_sheets_wasm() { generate_glue hollowpack-sheets pkg-sheets; }
