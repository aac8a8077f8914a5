# shellcheck shell=bash
# Installs what the other scripts need, and only what is missing. Source it; it moves to the project's root.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

readonly RUST_VERSION=1.93.1
readonly WASM_TARGET=wasm32-unknown-unknown ANDROID_32=armv7-linux-androideabi
# shellcheck disable=SC2034 # Other scripts read it.
readonly OTHER_PLATFORMS=(x86_64-pc-windows-msvc aarch64-apple-darwin aarch64-linux-android "$ANDROID_32" aarch64-apple-ios)
readonly TOOLS=${OAKBOARD_TOOLS_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/oakboard}
# shellcheck disable=SC2034 # Other scripts read it.
readonly BUILT=${CARGO_TARGET_DIR:-$PWD/target}
# Every debug build names these packages, since another choice would give their dependencies other features, and compile
# them again.
TESTED=(--locked --workspace --exclude oakboard --exclude oakboard-fuzz)
[[ $(uname -s) == Linux ]] || TESTED+=(--exclude oakboard-e2e --exclude oakboard-headless)
export PATH="$TOOLS/rust/bin:$TOOLS/tools/bin:${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"

say() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }
# Whether all of these programs are on the PATH.
have() { hash "$@" 2>/dev/null; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

as_root() {
  if [[ $EUID == 0 ]]; then "$@"; else have sudo && sudo "$@"; fi
}

# need_packages "DEBIAN PACKAGES" "FEDORA PACKAGES" "ARCH PACKAGES"
need_packages() {
  local packages install
  if have apt-get; then
    packages=$1 install='apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends'
  elif have dnf; then
    packages=$2 install='dnf install -y'
  elif have pacman; then
    packages=$3 install='pacman -S --needed --noconfirm'
  else
    fail "no known package manager. Install your system's equivalents of these Debian packages, and run this again: $1"
  fi
  say "Installing system packages: $packages"
  # Scripts may run side by side, and a package manager will not wait for its turn.
  as_root flock / sh -c "$install $packages" >&2 || fail "could not install them. Run this as root, and then try again: $install $packages"
}

need_system_libraries() {
  case $(uname -s) in
    Linux)
      { have cc pkg-config && pkg-config --exists webkit2gtk-4.1 librsvg-2.0; } ||
        need_packages 'build-essential pkg-config libwebkit2gtk-4.1-dev librsvg2-dev fonts-dejavu-core' \
          'gcc pkgconf webkit2gtk4.1-devel librsvg2-devel' 'base-devel webkit2gtk-4.1 librsvg'
      ;;
    Darwin) xcode-select -p >/dev/null || fail "Apple's command line tools are missing. Run: xcode-select --install" ;;
  esac
}

rust_is_new_enough() {
  local version
  version=$(rustc --version 2>/dev/null | cut -d' ' -f2) || return
  [[ $(printf '%s\n' "${RUST_VERSION%.*}" "$version" | sort -V | head -n1) == "${RUST_VERSION%.*}" ]]
}

# need_rust TARGET...
need_rust() {
  local target missing=()
  for target in "$@"; do
    rust_is_new_enough && [[ -d $(rustc --print target-libdir --target "$target") ]] || missing+=("$target")
  done
  ((${#missing[@]})) || return 0

  if have micromamba; then
    say "Installing Rust $RUST_VERSION for ${missing[*]}, with trunk, into $TOOLS/rust"
    local action=create libraries=()
    for target in "$@"; do [[ $target == "$ANDROID_32" ]] || libraries+=("rust-std-$target"); done
    [[ ! -d $TOOLS/rust/conda-meta ]] || action=install
    micromamba "$action" -y -q -p "$TOOLS/rust" -c conda-forge \
      "rust=$RUST_VERSION" "${libraries[@]/%/=$RUST_VERSION}" trunk binaryen >&2 ||
      fail "micromamba could not install Rust. Check the network, or install rustup from https://rustup.rs"
    if [[ " ${missing[*]} " == *" $ANDROID_32 "* ]]; then
      # conda-forge packs this library only for Windows. Its files are the same on any host.
      micromamba create -y -q --platform win-64 -p "$TOOLS/rust-armv7" -c conda-forge "rust-std-$ANDROID_32=$RUST_VERSION" >&2 ||
        fail "micromamba could not install Rust for $ANDROID_32"
      cp -r "$TOOLS/rust-armv7/Library/lib/rustlib/$ANDROID_32" "$TOOLS/rust/lib/rustlib/"
    fi
    hash -r
    return
  fi
  if ! have rustup; then
    have curl || need_packages 'curl ca-certificates' curl curl
    say "Installing rustup and Rust into your home folder"
    curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path >&2 ||
      fail "could not install Rust. Install rustup from https://rustup.rs, and run this again"
    hash -r
  fi
  rust_is_new_enough || fail "Rust ${RUST_VERSION%.*} or later is needed. Run: rustup update stable && rustup default stable"
  say "Adding Rust targets: ${missing[*]}"
  rustup target add "${missing[@]}" || fail "could not add them. Run: rustup target add ${missing[*]}"
}

# install_with_cargo CRATE ARGUMENT...
install_with_cargo() {
  say "Building $1 into $TOOLS/tools. This takes a few minutes, once"
  # These tools run for seconds, so it is their build that should be quick.
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install --quiet --force --root "$TOOLS/tools" "$@" ||
    fail "could not build it. Run: cargo install $*"
}

need_build_tools() {
  need_system_libraries
  need_rust "$WASM_TARGET"
  have trunk || install_with_cargo trunk --locked --version '^0.21'
  have wasm-opt || install_with_cargo wasm-opt --locked
  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $bindgen" ]] ||
    install_with_cargo wasm-bindgen-cli --bin wasm-bindgen --version "$bindgen"
}

need_webdriver() {
  [[ $(uname -s) == Linux ]] || fail "driving the app needs WebKitWebDriver, which exists only on Linux"
  have WebKitWebDriver xvfb-run xauth dbus-run-session xdotool ||
    need_packages 'webkit2gtk-driver xvfb xauth dbus xdotool' \
      'webkitgtk6.0 xorg-x11-server-Xvfb xorg-x11-xauth dbus-daemon xdotool' 'webkitgtk-6.0 xorg-server-xvfb xorg-xauth dbus xdotool'
}

need_pgn_extract() {
  PATH=$PATH:/usr/games
  have pgn-extract || need_packages pgn-extract pgn-extract pgn-extract
}

need_axe() {
  local version=4.10.3
  export OAKBOARD_AXE=$TOOLS/axe-$version/package/axe.min.js
  [[ ! -f $OAKBOARD_AXE ]] || return 0
  have npm || need_packages npm npm npm
  say "Fetching axe-core $version, the accessibility checker"
  mkdir -p "$TOOLS/axe-$version"
  (cd "$TOOLS/axe-$version" && tar xzf "$(npm pack --silent "axe-core@$version")") ||
    fail "could not fetch it. Check that this works: npm pack axe-core@$version"
}

need_tauri_cli() {
  local version=2.12.6
  PATH=$TOOLS/tauri-$version/node_modules/.bin:$PATH
  [[ ! -x $TOOLS/tauri-$version/node_modules/.bin/tauri ]] || return 0
  have npm || need_packages npm npm npm
  say "Fetching Tauri's command line $version"
  npm install --silent --no-save --prefix "$TOOLS/tauri-$version" "@tauri-apps/cli@$version" ||
    fail "could not fetch it. Check that this works: npm install @tauri-apps/cli@$version"
}

# need_checker PROGRAM VERSION FALLBACK...: from conda-forge where there is micromamba, and otherwise by the fallback.
need_checker() {
  PATH=$PATH:$TOOLS/$1/bin
  ! have "$1" || return 0
  if have micromamba; then
    say "Installing $1 $2 into $TOOLS/$1"
    micromamba create -y -q -p "$TOOLS/$1" -c conda-forge "$1=$2" >&2 || fail "micromamba could not install $1"
  else
    "${@:3}"
  fi
}

# install_with_go PACKAGE
install_with_go() {
  have go || need_packages golang-go golang go
  say "Building $1 into $TOOLS/tools"
  GOBIN=$TOOLS/tools/bin go install "$1" || fail "could not build it. Run: go install $1"
}

need_chromium() {
  { have chromedriver && { have chromium || have google-chrome; }; } ||
    need_packages 'chromium chromium-driver' 'chromium chromedriver' chromium
}

# Builds the tests, and puts the programs that go with them into $BUILT/debug.
build_tests() {
  cargo build "${TESTED[@]}" --bins --tests
}

# Runs a command that drives the built app, on a virtual screen of its own.
on_virtual_screen() {
  env -u WAYLAND_DISPLAY GDK_BACKEND=x11 OAKBOARD_BINARY="$PWD/target/release/oakboard" \
    xvfb-run -a -s '-screen 0 2000x1400x24' dbus-run-session -- "$@"
}
