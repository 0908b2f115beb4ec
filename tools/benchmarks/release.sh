# Provides the earlier release that the page is measured against. Source toolchain.sh first.

RELEASE_COMMIT=ea2f418

# Exports HOLLOWPACK_RELEASE, a folder with that release's dist/, pkg/ and command line. Unless the variable names
# one already, the release is built in the cache, once.
need_release() {
  if [ -z "${HOLLOWPACK_RELEASE:-}" ]; then
    HOLLOWPACK_RELEASE=$CACHE/release-$RELEASE_COMMIT
    [ -x "$HOLLOWPACK_RELEASE/hollowpack" ] || build_release "$HOLLOWPACK_RELEASE"
  fi
  [ -f "$HOLLOWPACK_RELEASE/dist/index.html" ] && [ -f "$HOLLOWPACK_RELEASE/pkg/hollowpack.js" ] ||
    die "$HOLLOWPACK_RELEASE does not hold the dist/ and pkg/ of a build."
  export HOLLOWPACK_RELEASE
}

# check_out COMMIT FOLDER
check_out() {
  git cat-file -e "$1^{commit}" 2>/dev/null || die "This checkout lacks commit $1: fetch it."
  mkdir -p "$2"
  git archive "$1" | tar -x -C "$2"
}

# The folder gets its name last, so that a build which was cut short is never taken for a whole one.
build_release() {
  local work=$1.building
  say "Building the release $RELEASE_COMMIT to compare with (several minutes, once)"
  rm -rf "$work" "$1"
  check_out "$RELEASE_COMMIT" "$work/source"
  env -u CARGO_TARGET_DIR "$work/source/tools/build"
  mkdir "$work/built"
  mv "$work/source/"{dist,pkg,package.json,target/release/hollowpack} "$work/built"
  mv "$work/built" "$1"
  rm -rf "$work"
}

# seconds_to_build COMMIT: times all that `tools/play` does before it serves, with nothing compiled
# or installed but Rust itself. Packages come from cargo's and npm's own caches, if they are there.
seconds_to_build() {
  local work
  work=$(mktemp -d)
  check_out "$1" "$work/source"
  need_rust
  local start=$SECONDS
  env -u CARGO_TARGET_DIR HOLLOWPACK_CACHE="$work/cache" "$work/source/tools/build" site >&2 ||
    die "The build of $1 failed."
  echo $((SECONDS - start))
  rm -rf "$work"
}
