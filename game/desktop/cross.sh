# shellcheck shell=bash
# Building for other systems from Debian or Ubuntu. Source it from the top of the checkout.
cross=$(realpath -m "${CARGO_TARGET_DIR:-target}/cross")

install() {
  local missing=() as_root=() package
  for package in "$@"; do
    dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null |
      grep -qx installed || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Runs a cargo command for another target. Where rustup cannot fetch that target's standard library,
# it is built from conda-forge's copy of the sources.
cross_cargo() {
  local target=$1 command=$2
  shift 2
  local options=(--locked --target "$target" --target-dir "$cross")
  # In a debug build the solver keeps its own optimisation. The rest is not worth the wait.
  local -x CARGO_PROFILE_DEV_OPT_LEVEL=0 CARGO_PROFILE_DEV_DEBUG=false
  if ! rustup target add "$target" 2>/dev/null; then
    local library=$cross/sources/lib/rustlib/src/rust/library version part
    version=$(rustc --version | cut -d' ' -f2)
    [[ -d $library ]] ||
      micromamba create -q -y -p "$cross/sources" -c conda-forge --no-deps "rust-src=$version"
    local -x RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$library
    options+=(-Zbuild-std)
    if [[ $target == *windows* ]]; then
      for part in rsbegin rsend; do
        rustc --target "$target" --emit=obj -o "$cross/$part.o" "$library/rtstartup/$part.rs"
      done
      local -x CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUSTFLAGS="-L $cross"
    fi
  fi
  cargo "$command" "${options[@]}" "$@"
}
