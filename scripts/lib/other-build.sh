# shellcheck shell=sh
# Finds or makes the page that `scripts/bench compare` compares with. Source it after tools.sh.

# This release has no tag.
FIRST_RELEASE=fa6facc

last_release() {
  git describe --tags --abbrev=0 --match 'v*' 2> /dev/null || echo "$FIRST_RELEASE"
}

# page_of FILE-OR-COMMIT: prints the path of its page. A commit is built once, by its own scripts/build.
page_of() {
  if [ -f "$1" ]; then
    echo "$1"
    return
  fi
  commit=$(git rev-parse --quiet --verify "$1^{commit}") || give_up "$1 is neither a file nor a commit."
  page="target/pages/$commit.html"
  if [ ! -f "$page" ]; then
    say "Building the page of $1 (a few minutes, once)"
    tree=$(mktemp -d)
    mkdir -p target/pages
    git archive "$commit" | tar -x -C "$tree" && "$tree/scripts/build" >&2 && cp "$tree/dist/index.html" "$page"
    rm -rf "$tree"
    [ -f "$page" ] || give_up "The page of $1 could not be built."
  fi
  echo "$page"
}
