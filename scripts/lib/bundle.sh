#!/bin/sh
# Trunk's post-build hook: folds the glue, the module, the loader and its words into index.html.
# Separate files would be refused from file:// and in a sandboxed iframe.
#
# There are no pipes here, because `sh` overlooks a failure in any but a pipe's last command.
set -eu
cd "$TRUNK_SOURCE_DIR"
stage=$TRUNK_STAGING_DIR

if [ ! -s "$stage/heptagon_bg.wasm" ]; then
  echo "The WebAssembly module, $stage/heptagon_bg.wasm, is missing or empty." >&2
  exit 1
fi

# The messages that are read before the program has started, from each catalogue. www/loader-words.js chooses among them.
for catalogue in locales/*.ftl; do
  printf '<div lang="%s" dir="auto">\n' "$(basename "$catalogue" .ftl)"
  sed -n -E -e 's/&/\&amp;/g' -e 's/</\&lt;/g' -e 's#^(loading|failure-[a-z-]+) = (.*)#<p data-message="\1">\2</p>#p' "$catalogue"
  echo '</div>'
done > "$stage/words.html"
sed "/id=\"loader-words\"/r $stage/words.html" "$stage/index.html" > "$stage/page.html"
mv "$stage/page.html" "$stage/index.html"

# -n leaves out the file's date, so that one module always gives one page.
gzip -9 -n "$stage/heptagon_bg.wasm"
base64 < "$stage/heptagon_bg.wasm.gz" > "$stage/module.txt"
module=$(tr -d '\r\n' < "$stage/module.txt")
# A module script waits for the document, so the end of the file is as good a place as any.
{
  echo '<script type="module" id="program">'
  # The glue stands in a function, so that a worker can be given its text.
  echo 'function glue() {'
  cat "$stage/heptagon.js"
  printf '\nreturn wasm_bindgen;\n}\nconst packedModule = "%s";\n' "$module"
  cat www/unpack-gzip.js www/loader.js
  echo '</script>'
} >> "$stage/index.html"
rm "$stage/heptagon.js" "$stage/heptagon_bg.wasm.gz" "$stage/module.txt" "$stage/words.html"
