# shellcheck shell=bash
# What an installation on Linux has. Source it after setup.sh.

# lay_out PREFIX: puts there all but the app itself and its desktop entry.
lay_out() {
  local prefix=$1
  install -Dm755 -t "$prefix/bin" target/release/oakboard-cli
  install -Dm644 -t "$prefix/share/metainfo" packaging/org.oakboard.chess.metainfo.xml
  install -Dm644 -t "$prefix/share/icons/hicolor/scalable/apps" icons/oakboard.svg
  install -Dm644 -t "$prefix/share/doc/oakboard" LICENSE-MIT LICENSE-APACHE
  install -Dm644 LICENSE-MIT "$prefix/share/doc/oakboard/copyright"
  scripts/licences "$prefix/share/doc/oakboard/THIRD-PARTY.txt"
  chmod 644 "$prefix/share/doc/oakboard/THIRD-PARTY.txt"
}
