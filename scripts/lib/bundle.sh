#!/bin/sh
# Trunk's post-build hook: folds the glue, the module and the loader into index.html.
# Separate files would be refused from file:// and in a sandboxed iframe.
set -eu
cd "$TRUNK_STAGING_DIR"
{
  echo '<script type="module">'
  cat heptagon.js
  printf '\nconst packedModule = "%s";\n' "$(gzip -9 -n < heptagon_bg.wasm | base64 | tr -d '\r\n')"
  cat "$TRUNK_SOURCE_DIR/www/loader.js"
  echo '</script>'
} > program.html
# A module script waits for the document, so the end of the file is as good a place as any.
cat program.html >> index.html
rm program.html heptagon.js heptagon_bg.wasm
