# Sourced by the scripts in tools/. Each `need_` function finds a tool or installs it.
# What is installed goes to a cache outside the checkout, so that a fresh clone reuses it.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
CACHE=${HOLLOWPACK_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/hollowpack}
WASM_TARGET=wasm32-unknown-unknown
CONDA_RUST=1.96.0
OLDEST_RUST_MINOR=95
cd "$ROOT"

say() { printf '\n== %s\n' "$*" >&2; }
die() { printf '%s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

rust_builds_wasm() {
  has rustc && has cargo || return 1
  [ "$(rustc --version | cut -d. -f2)" -ge "$OLDEST_RUST_MINOR" ] &&
    [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM_TARGET" ]
}

need_rust() {
  rust_builds_wasm && return
  local prefix=$CACHE/rust-$CONDA_RUST
  if [ ! -d "$prefix/lib/rustlib/$WASM_TARGET" ] && has micromamba; then
    say "Installing Rust $CONDA_RUST into $prefix"
    micromamba create -y -q -p "$prefix" -c conda-forge \
      "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST"
  fi
  if [ -d "$prefix/lib/rustlib/$WASM_TARGET" ]; then
    export PATH=$prefix/bin:$PATH
  elif has rustup; then
    say "Adding Rust's wasm target"
    rustup target add "$WASM_TARGET"
    rustup component add clippy rustfmt
  fi
  rust_builds_wasm ||
    die "Hollowpack needs Rust 1.$OLDEST_RUST_MINOR or later with the $WASM_TARGET target: install it from https://rustup.rs and run this again."
}

# need_bindgen [CARGO FLAGS]: builds the commands of tools/bindgen, which takes a minute the first time.
need_bindgen() {
  cargo build --locked --manifest-path tools/bindgen/Cargo.toml --target-dir "$CACHE/bindgen" "$@"
  export PATH=$CACHE/bindgen/debug:$PATH
}

# The versions are those that Vite and the other locked packages run on.
check_node() {
  local needs="Hollowpack needs npm and Node.js 20.19 or a later 20, or 22.12 or later"
  has node && has npm || die "$needs: install them from https://nodejs.org and run this again."
  local version major minor
  version=$(node --version)
  IFS=. read -r major minor _ <<<"${version#v}"
  (((major == 20 && minor >= 19) || (major == 22 && minor >= 12) || major > 22)) ||
    die "$needs, and this is $version: install one from https://nodejs.org and run this again."
}

need_node() {
  check_node
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    say "Installing npm packages"
    npm ci --ignore-scripts
    touch node_modules/.package-lock.json
  fi
  export PATH=$ROOT/node_modules/.bin:$PATH
}

first_found() {
  local name
  for name in "$@"; do
    command -v "$name" && return
  done
  return 1
}

may_use_apt() { [ "$(id -u)" = 0 ] && has apt-get; }

apt_install() {
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

find_chromium() {
  first_found "${CHROMIUM:-chromium}" chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
}

# Exports CHROMIUM and CHROMEDRIVER.
need_browser() {
  need_node
  if ! { find_chromium && has "${CHROMEDRIVER:-chromedriver}"; } >/dev/null && may_use_apt; then
    say "Installing Chromium"
    apt_install chromium chromium-driver fonts-dejavu-core
  fi
  if ! has chromium-headless-shell && may_use_apt; then
    apt_install chromium-headless-shell || say "apt has no headless shell, so the tests use Chromium itself"
  fi
  if ! CHROMIUM=$(find_chromium); then
    playwright install chromium
    CHROMIUM=$(node -p 'require("@playwright/test").chromium.executablePath()')
  fi
  if ! CHROMEDRIVER=$(first_found "${CHROMEDRIVER:-chromedriver}"); then
    local version
    version=$("$CHROMIUM" --version | grep -oE '[0-9]+\.[0-9]+\.[0-9]+' | head -n 1)
    CHROMEDRIVER=$(npx --yes @puppeteer/browsers install "chromedriver@$version" --path "$CACHE" | tail -n 1 | cut -d' ' -f2-) ||
      die "The wasm tests need a chromedriver that matches $CHROMIUM: install one and run this again."
  fi
  export CHROMIUM CHROMEDRIVER
}

find_firefox() {
  first_found "${FIREFOX:-firefox-esr}" firefox /Applications/Firefox.app/Contents/MacOS/firefox
}

find_webkit_driver() { has xvfb-run && first_found "${WEBKIT_DRIVER:-WebKitWebDriver}"; }

# Exports FIREFOX and WEBKIT_DRIVER. One left empty means Playwright's own build of that engine.
need_other_engines() {
  need_node
  if ! { find_firefox && find_webkit_driver; } >/dev/null && may_use_apt; then
    say "Installing Firefox and WebKit"
    apt_install --no-install-recommends firefox-esr webkit2gtk-driver xvfb xauth ||
      say "apt does not have them, so Playwright will fetch its own"
  fi
  FIREFOX=$(find_firefox) || playwright install firefox
  WEBKIT_DRIVER=$(find_webkit_driver) || playwright install webkit
  export FIREFOX WEBKIT_DRIVER
}
