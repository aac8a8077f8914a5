<?xml version="1.0" encoding="utf-8"?>
<!-- It has no permissions. The web view's requests are answered inside the app, and never reach a socket. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <!-- The system's backup would send the games to a server, and would copy databases that are open. -->
    <application
        android:allowBackup="false"
        android:dataExtractionRules="@xml/no_backup"
        android:icon="@mipmap/ic_launcher"
        android:label="@string/app_name"
        android:theme="@style/Theme.oakboard"
        android:usesCleartextTraffic="${usesCleartextTraffic}">
        <!-- No change of configuration may make the activity anew, since Tauri hears Back only on the first. -->
        <activity
            android:name=".MainActivity"
            android:configChanges="colorMode|density|fontScale|fontWeightAdjustment|grammaticalGender|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            android:exported="true"
            android:label="@string/main_activity_title"
            android:launchMode="singleTask"
            android:windowSoftInputMode="adjustResize">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
            <!-- An address seldom ends in the file's name, and other apps give PGN any of these types. -->
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <action android:name="android.intent.action.SEND" />
                <action android:name="android.intent.action.SEND_MULTIPLE" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:mimeType="application/vnd.chess-pgn" />
                <data android:mimeType="application/x-chess-pgn" />
                <data android:mimeType="application/octet-stream" />
                <data android:mimeType="text/plain" />
            </intent-filter>
        </activity>
    </application>
</manifest>
