#!/bin/sh
# Trunk's post-build hook: folds the glue, the module and the loader into index.html.
# Separate files would be refused from file:// and in a sandboxed iframe.
#
# There are no pipes here, because `sh` overlooks a failure in any but a pipe's last command.
set -eu
cd "$TRUNK_SOURCE_DIR"
. scripts/lib/tools.sh
stage=$TRUNK_STAGING_DIR

# Quick, and needs no Node.js.
bundle_plainly() {
  gzip -9 -n "$stage/heptagon_bg.wasm"
  base64 < "$stage/heptagon_bg.wasm.gz" > "$stage/module.txt"
  module=$(tr -d '\r\n' < "$stage/module.txt")
  # A module script waits for the document, so the end of the file is as good a place as any.
  {
    echo '<script type="module" id="program">'
    cat "$stage/heptagon.js"
    printf '\nconst packedModule = "%s";\n' "$module"
    cat www/unpack-gzip.js www/loader.js
    echo '</script>'
  } >> "$stage/index.html"
}

if [ "$TRUNK_PROFILE" != release ]; then
  bundle_plainly
elif have_node && need_node_modules .; then
  node scripts/lib/bundle-small.js "$stage"
else
  say "Without Node.js $OLDEST_NODE and its packages the page works, but is larger. scripts/build installs them."
  bundle_plainly
fi
rm -f "$stage/heptagon.js" "$stage"/heptagon_bg.wasm* "$stage/module.txt"
