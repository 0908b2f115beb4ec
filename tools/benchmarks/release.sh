# Provides the earlier release that the page is measured against. Source toolchain.sh first.

RELEASE_COMMIT=ea2f418

# Exports HOLLOWPACK_RELEASE, a folder with that release's dist/ and pkg/. Unless the variable names
# one already, the release is built in the cache, once.
need_release() {
  if [ -z "${HOLLOWPACK_RELEASE:-}" ]; then
    HOLLOWPACK_RELEASE=$CACHE/release-$RELEASE_COMMIT
    [ -d "$HOLLOWPACK_RELEASE" ] || build_release "$HOLLOWPACK_RELEASE"
  fi
  [ -f "$HOLLOWPACK_RELEASE/dist/index.html" ] && [ -f "$HOLLOWPACK_RELEASE/pkg/hollowpack.js" ] ||
    die "$HOLLOWPACK_RELEASE does not hold the dist/ and pkg/ of a build."
  export HOLLOWPACK_RELEASE
}

# The folder gets its name last, so that a build which was cut short is never taken for a whole one.
build_release() {
  local work=$1.building
  git cat-file -e "$RELEASE_COMMIT^{commit}" 2>/dev/null ||
    die "This checkout lacks commit $RELEASE_COMMIT: fetch it, or set HOLLOWPACK_RELEASE to a build of it."
  say "Building the release $RELEASE_COMMIT to compare with (several minutes, once)"
  rm -rf "$work"
  mkdir -p "$work/source" "$work/built"
  git archive "$RELEASE_COMMIT" | tar -x -C "$work/source"
  env -u CARGO_TARGET_DIR "$work/source/tools/build" site
  mv "$work/source/"{dist,pkg,package.json} "$work/built"
  mv "$work/built" "$1"
  rm -rf "$work"
}
