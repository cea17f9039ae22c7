#!/usr/bin/env bash
# Usage: install-packages.sh LIST
# Installs what is missing of packages/LIST.apt (from Debian) and packages/LIST.pip (from PyPI, into .venv).
set -euo pipefail
cd "$(dirname "$0")/.."
list=scripts/packages/$1

install_from_debian() {
    local missing=() as_root=() package
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing from Debian: ${missing[*]}"
    if ((EUID != 0)); then
        command -v sudo >/dev/null || {
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        }
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

read -ra packages <<<"$(sed 's/#.*//' "$list.apt" | tr '\n' ' ')"
python=python3
if command -v apt-get >/dev/null; then
    install_from_debian "${packages[@]}"
    # The one that python3-venv is for. One that was compiled by hand may come first on the PATH, and is often slower.
    python=/usr/bin/python3
elif [[ $1 == build ]] && command -v brew >/dev/null; then
    brew bundle check >/dev/null || brew bundle install
else
    echo "There is no apt-get here, so this system must already have its equivalents of: ${packages[*]}" >&2
fi

if [[ -f $list.pip ]]; then
    if [[ ! -x .venv/bin/pip ]]; then
        echo "Installing from PyPI, into .venv: $(sed 's/#.*//' "$list.pip" | xargs)"
        "$python" -m venv .venv
    fi
    .venv/bin/pip install --quiet --disable-pip-version-check --requirement "$list.pip"
fi
