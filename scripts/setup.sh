# shellcheck shell=bash
# Sourced by the scripts beside it: installs what a build lacks, and sets `project` to the project's folder.

project=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Installs those of the named Debian packages that are missing. Other systems are left alone.
need_packages() {
  command -v apt-get >/dev/null || return 0
  local package missing=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing ${missing[*]}" >&2
  local as_root=()
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Makes `cargo` one that is new enough for the project, through rustup where the system's is not.
need_rust() {
  local wanted found
  wanted=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$project/Cargo.toml")
  PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH
  found=$(cargo --version 2>/dev/null | cut -d' ' -f2 || true)
  printf '%s\n' "$wanted" "${found:-0}" | sort -CV && return 0
  echo "Installing Rust $wanted" >&2
  if ! command -v rustup >/dev/null; then
    need_packages curl ca-certificates
    curl --proto '=https' --tlsv1.2 -fsS https://sh.rustup.rs | sh -s -- -y --no-modify-path --default-toolchain none >&2
  fi
  rustup toolchain install "$wanted" >&2
  export RUSTUP_TOOLCHAIN=$wanted
}

# A compiler, the sound and gamepad libraries, a graphics driver, and what a window loads as it opens.
need_packages build-essential pkg-config libasound2-dev libudev-dev \
  libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6
need_rust

# Mesa's driver complains on every start without this folder, which servers and containers lack.
export XDG_RUNTIME_DIR=${XDG_RUNTIME_DIR:-${TMPDIR:-/tmp}}
