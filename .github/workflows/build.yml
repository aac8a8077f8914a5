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
    runs-on: ubuntu-24.04
    # An older system than the runner's, because the packages need a glibc as new as the one that they were built with.
    container: rust:1.93.1-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: scripts/package
      - name: Prove it
        run: |
          apt-get install -y -qq xvfb xauth dbus imagemagick ./target/release/bundle/deb/*.deb
          xvfb-run -a dbus-run-session scripts/prove linux oakboard
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: proof-linux
          path: target/proof
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          if-no-files-found: error
          path: |
            target/release/bundle/deb/*.deb
            target/release/bundle/rpm/*.rpm

  # The licences of the libraries, which the other four platforms share.
  notices:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - run: scripts/licences src-tauri/notices/THIRD-PARTY.txt
      - uses: actions/upload-artifact@v7
        with:
          name: notices
          if-no-files-found: error
          path: src-tauri/notices/THIRD-PARTY.txt

  windows:
    needs: notices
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
      - run: cargo tauri build --bundles nsis,msi --config target/signing.json -- --locked
      - run: scripts/prove windows target/release/oakboard.exe
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: proof-windows
          path: target/proof
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          if-no-files-found: error
          path: |
            target/release/bundle/nsis/*.exe
            target/release/bundle/msi/*.msi

  macos:
    needs: notices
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
          cargo tauri build --target universal-apple-darwin --bundles dmg -- --locked
      - run: scripts/prove macos target/universal-apple-darwin/release/oakboard
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: proof-macos
          path: target/proof
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          if-no-files-found: error
          path: target/universal-apple-darwin/release/bundle/dmg/*.dmg

  android:
    needs: notices
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
        with:
          targets: aarch64-linux-android,armv7-linux-androideabi,x86_64-linux-android
          bundle: true
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - name: Build
        run: |
          # Google Play's pages of 16 KB need version 28.
          ndk=28.2.13676358
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" "ndk;$ndk" >/dev/null
          export NDK_HOME=$ANDROID_HOME/ndk/$ndk
          scripts/init-mobile android
          cargo tauri android build --apk --aab --target aarch64 armv7 x86_64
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
          "$tools/zipalign" -c -P 16 4 target/android/Oakboard.apk
      - name: Let the emulator use the processor's help
        run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          target: google_apis
          arch: x86_64
          script: scripts/prove android target/android/Oakboard.apk
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: proof-android
          path: target/proof
      - uses: actions/upload-artifact@v7
        with:
          name: android
          if-no-files-found: error
          path: |
            target/android/*.apk
            target/android/*.aab

  ios:
    needs: notices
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
      - run: scripts/init-mobile ios
      - name: Build for the simulator
        run: |
          cargo tauri ios build --target aarch64-sim
          mkdir target/ios
          # An upload drops file modes, and an archive keeps them.
          tar czf target/ios/Oakboard-simulator.tar.gz -C src-tauri/gen/apple/build/arm64-sim Oakboard.app
      - name: Build for the App Store, if there is a certificate
        env:
          IOS_CERTIFICATE: ${{ secrets.IOS_CERTIFICATE }}
          IOS_CERTIFICATE_PASSWORD: ${{ secrets.IOS_CERTIFICATE_PASSWORD }}
          IOS_MOBILE_PROVISION: ${{ secrets.IOS_MOBILE_PROVISION }}
        run: |
          if [[ -n $IOS_CERTIFICATE ]]; then
            cargo tauri ios build --export-method app-store-connect
            cp src-tauri/gen/apple/build/arm64/Oakboard.ipa target/ios/
          fi
      - name: Prove it in the simulator
        run: |
          phone=$(xcrun simctl list --json devices available | jq -r '[.devices[][] | select(.name | startswith("iPhone"))][0].udid')
          xcrun simctl bootstatus "$phone" -b
          scripts/prove ios src-tauri/gen/apple/build/arm64-sim/Oakboard.app
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: proof-ios
          path: target/proof
      - uses: actions/upload-artifact@v7
        with:
          name: ios
          if-no-files-found: error
          path: target/ios
