# docs/guide/platforms.md lists the secrets, and what each job makes without them.
name: Build

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    # The oldest runner, because the packages need a glibc as new as the one that they were built with.
    runs-on: ubuntu-22.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - run: scripts/package
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          if-no-files-found: error
          path: |
            target/release/bundle/deb/*.deb
            target/release/bundle/rpm/*.rpm

  # The front end and the licence notices, which the other four platforms share.
  page:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
        with:
          targets: wasm32-unknown-unknown
      - run: cargo install trunk --locked --version '^0.21'
      - run: trunk build --release --locked
        working-directory: ui
      - run: scripts/licences target/THIRD-PARTY.txt
      - uses: actions/upload-artifact@v7
        with:
          name: page
          if-no-files-found: error
          path: |
            ui/dist
            target/THIRD-PARTY.txt

  windows:
    needs: page
    runs-on: windows-2025
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
        with:
          bundle: true
      - name: Import the certificate, if there is one
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          $signing = @{}
          if ($env:CERTIFICATE) {
            $file = Join-Path $env:RUNNER_TEMP signing.pfx
            [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
            $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
            $imported = Import-PfxCertificate $file -CertStoreLocation Cert:\CurrentUser\My -Password $password
            Remove-Item $file
            $signing = @{
              certificateThumbprint = @($imported | Where-Object HasPrivateKey)[0].Thumbprint
              digestAlgorithm = 'sha256'
              timestampUrl = 'http://timestamp.digicert.com'
            }
          }
          @{ bundle = @{ windows = $signing } } | ConvertTo-Json -Depth 3 | Set-Content target/signing.json
      - run: cargo tauri build --bundles nsis,msi --config .github/bundle.json --config target/signing.json -- --locked
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          if-no-files-found: error
          path: |
            target/release/bundle/nsis/*.exe
            target/release/bundle/msi/*.msi

  macos:
    needs: page
    runs-on: macos-26
    timeout-minutes: 150
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
        with:
          targets: x86_64-apple-darwin
          bundle: true
      - name: Build, sign and notarise
        env:
          APPLE_CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          APPLE_CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          APPLE_SIGNING_IDENTITY: ${{ secrets.APPLE_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        run: |
          # A missing secret arrives as an empty variable, which Tauri would try to use.
          if [[ -z $APPLE_CERTIFICATE ]]; then
            unset APPLE_CERTIFICATE APPLE_CERTIFICATE_PASSWORD APPLE_ID
            export APPLE_SIGNING_IDENTITY=- # Ad hoc.
          fi
          [[ -n $APPLE_SIGNING_IDENTITY ]] || export APPLE_SIGNING_IDENTITY='Developer ID Application'
          [[ -n ${APPLE_ID:-} ]] || unset APPLE_ID APPLE_PASSWORD APPLE_TEAM_ID
          cargo tauri build --target universal-apple-darwin --bundles dmg --config .github/bundle.json -- --locked
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          if-no-files-found: error
          path: target/universal-apple-darwin/release/bundle/dmg/*.dmg

  android:
    needs: page
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
        with:
          targets: aarch64-linux-android,armv7-linux-androideabi,i686-linux-android,x86_64-linux-android
          bundle: true
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - name: Build
        run: |
          export NDK_HOME=$ANDROID_NDK_LATEST_HOME
          .github/init-mobile android
          cargo tauri android build --apk --aab --config target/mobile.json
      - name: Sign
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEY_BASE64 }}
          ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          built=src-tauri/gen/android/app/build/outputs store=$RUNNER_TEMP/keystore
          mkdir target/android
          cp "$built/bundle/universalRelease/app-universal-release.aab" target/android/Oakboard.aab
          if [[ -n $KEYSTORE ]]; then
            base64 --decode <<<"$KEYSTORE" >"$store"
            jarsigner -keystore "$store" -storepass:env PASSWORD target/android/Oakboard.aab "$ALIAS"
          else
            # Android installs no unsigned APK, so this one gets a key that is then thrown away.
            export ALIAS=throwaway PASSWORD=throwaway
            keytool -genkeypair -keystore "$store" -storepass:env PASSWORD -alias "$ALIAS" \
              -keyalg RSA -validity 10000 -dname 'CN=Oakboard test build'
          fi
          tools=$(printf '%s\n' "$ANDROID_HOME"/build-tools/* | sort -V | tail -n1)
          "$tools/apksigner" sign --ks "$store" --ks-key-alias "$ALIAS" --ks-pass env:PASSWORD \
            --out target/android/Oakboard.apk "$built/apk/universal/release/app-universal-release-unsigned.apk"
          rm "$store"
      - uses: actions/upload-artifact@v7
        with:
          name: android
          if-no-files-found: error
          path: |
            target/android/*.apk
            target/android/*.aab

  ios:
    needs: page
    runs-on: macos-26
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
        with:
          targets: aarch64-apple-ios,aarch64-apple-ios-sim,x86_64-apple-ios
          bundle: true
      - run: .github/init-mobile ios
      - name: Build for the App Store, or without a certificate for the simulator
        env:
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
        run: |
          mkdir target/ios
          if [[ -n $IOS_CERTIFICATE ]]; then
            cargo tauri ios build --export-method app-store-connect --config target/mobile.json
            cp src-tauri/gen/apple/build/arm64/Oakboard.ipa target/ios/
          else
            unset IOS_CERTIFICATE IOS_CERTIFICATE_PASSWORD IOS_MOBILE_PROVISION
            cargo tauri ios build --target aarch64-sim --config target/mobile.json
            # An upload drops file modes, and an archive keeps them.
            tar czf target/ios/Oakboard-simulator.tar.gz -C src-tauri/gen/apple/build/arm64-sim Oakboard.app
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ios
          if-no-files-found: error
          path: target/ios
