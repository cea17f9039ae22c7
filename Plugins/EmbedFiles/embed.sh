#!/bin/sh
# Usage: embed.sh FOLDER OUTPUT_FOLDER
# Writes EmbeddedFiles.swift, with every file of FOLDER as a raw string literal.
set -eu
export LC_ALL=C PATH=/usr/bin:/bin
mkdir -p "$2"
output=$2/EmbeddedFiles.swift
draft=$2/../EmbeddedFiles.draft

cd "$1"
{
    echo 'enum EmbeddedFiles {'
    echo 'static let theme: [(name: String, text: String)] = ['
    find . -type f ! -name '.*' ! -name '*~' | sort | while IFS= read -r file; do
        printf '(#"%s"#, ########"""\n' "${file#./}"
        cat "$file"
        printf '\n"""########),\n'
    done
    echo ']'
    echo '}'
} >"$draft"

# An untouched file is not compiled again.
cmp -s "$draft" "$output" || mv "$draft" "$output"
