#!/usr/bin/env bash
# Usage: install.sh BINARY PREFIX [DESTDIR]
# Installs the binary, its man page, its completions and the JSON Schemas.
set -euo pipefail
umask 022
checkout=$(dirname "$0")/..
binary=$1
target=${3:-}$2

# Debian's zsh looks for the completions of packages in a folder of their own.
zsh_folder=site-functions
[[ $2 != /usr || ! -f /etc/debian_version ]] || zsh_folder=vendor-completions

save() {
    mkdir -p "$(dirname "$target/share/$1")"
    cat >"$target/share/$1"
}

mkdir -p "$target/bin"
install -m 755 -s "$binary" "$target/bin/gridsite"
"$binary" help --man | save man/man1/gridsite.1
"$binary" completions bash | save bash-completion/completions/gridsite
"$binary" completions zsh | save "zsh/$zsh_folder/_gridsite"
"$binary" completions fish | save fish/vendor_completions.d/gridsite.fish
for schema in "$checkout"/schemas/*.json; do
    save "gridsite/schemas/${schema##*/}" <"$schema"
done
