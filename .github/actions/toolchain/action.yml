name: Toolchain
description: Node, Rust, and the caches of what the scripts in tools/ install and compile.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v4
      with:
        node-version: 22
        cache: npm
    # A newer clippy brings new warnings, so this is the version that the scripts would install.
    - shell: bash
      run: |
        . tools/lib/toolchain.sh
        rustup toolchain install "$CONDA_RUST" --profile minimal --target "$WASM_TARGET" --component clippy,rustfmt
        rustup default "$CONDA_RUST"
    - uses: actions/cache@v4
      with:
        path: |
          ~/.cache/hollowpack
          ~/.cargo/registry
          target
        key: ${{ github.job }}-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'tools/lib/toolchain.sh') }}
        restore-keys: ${{ github.job }}-${{ runner.os }}-
