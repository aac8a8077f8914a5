name: Set up
description: Installs the project's Rust, and on request everything else that a bundle needs.

inputs:
  targets:
    description: Rust targets besides the runner's own, separated by commas.
    default: ""
  bundle:
    description: Whether to install Tauri's command line and the page's tools, and fetch what the `notices` job wrote.
    default: "false"

runs:
  using: composite
  steps:
    - name: Install Rust
      shell: bash
      env:
        RUST: 1.93.1
        TARGETS: ${{ inputs.targets }}
      run: |
        rustup toolchain install "$RUST" --no-self-update --profile minimal --component clippy,rustfmt \
          ${TARGETS:+--target "$TARGETS"}
        rustup default "$RUST"
    - name: Install Tauri's command line, and what builds the page
      if: inputs.bundle == 'true'
      shell: bash
      run: |
        rustup target add wasm32-unknown-unknown
        cargo install trunk --locked --version '^0.21'
        cargo install tauri-cli --locked --version 2.12.6
    - if: inputs.bundle == 'true'
      uses: actions/download-artifact@v8
      with:
        name: notices
        path: src-tauri/notices
