<?xml version="1.0" encoding="utf-8"?>
<!-- Only a debug build has this, for `cargo tauri android dev` to load the page from the developer's machine. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <uses-permission android:name="android.permission.INTERNET" />
</manifest>
