//! What Android needs beyond Tauri's plugins, by calls into its Java classes on the window's thread.

use std::{sync::mpsc, time::Duration};

use jni::{
    JNIEnv,
    errors::Result,
    objects::{JObject, JString, JValue},
};
use oakboard_core::{Phone, systems};
use tauri::{AppHandle, Manager};

use crate::platform::Plugins;

/// `android.R.id.content`, the view that holds the web view.
const CONTENT: i32 = 0x0102_0002;
/// `HapticFeedbackConstants.CLOCK_TICK`, which needs no permission and follows the system's setting for touch.
const TICK: i32 = 4;
const PATIENCE: Duration = Duration::from_secs(5);

/// Runs `call` with the activity and the web view, and does not wait for it.
fn on_window(shell: &AppHandle, call: impl FnOnce(&mut JNIEnv, &JObject, &JObject) -> Result<()> + Send + 'static) {
    let logged = |java: &mut JNIEnv, activity: &JObject, web_view: &JObject| {
        if let Err(error) = call(java, activity, web_view) {
            // An exception that is left pending would end the app at the next call.
            let _ = java.exception_clear();
            tracing::warn!("Android has refused a call: {error}");
        }
    };
    if let Some(Err(error)) =
        shell.get_webview_window(crate::window::LABEL).map(|it| it.with_webview(|view| view.jni_handle().exec(logged)))
    {
        tracing::warn!("the web view is out of reach: {error}");
    }
}

/// Keeps the page clear of the system's bars and the keyboard, of which a web view before 140 tells it nothing.
pub(crate) fn keep_clear_of_the_bars(shell: &AppHandle) {
    on_window(shell, |java, activity, _| {
        let content = java.call_method(activity, "findViewById", "(I)Landroid/view/View;", &[CONTENT.into()])?.l()?;
        java.call_method(&content, "setFitsSystemWindows", "(Z)V", &[true.into()])?;
        java.call_method(&content, "requestApplyInsets", "()V", &[]).map(drop)
    });
}

/// Returns whether the file that the app was started with is one that it has had before. It blocks.
pub(crate) fn is_launch_replayed(shell: &AppHandle) -> bool {
    let (answer, answered) = mpsc::channel();
    on_window(shell, move |java, activity, _| {
        let intent = java.call_method(activity, "getIntent", "()Landroid/content/Intent;", &[])?.l()?;
        let flags = java.call_method(&intent, "getFlags", "()I", &[])?.i()?;
        let action = JString::from(java.call_method(&intent, "getAction", "()Ljava/lang/String;", &[])?.l()?);
        // wry gives a new activity its hash for an id, and a restored one the id that it had.
        let id = java.call_method(activity, "getId", "()I", &[])?.i()?;
        let is_restored = id != java.call_method(activity, "hashCode", "()I", &[])?.i()?;
        let _ = answer.send(systems::is_replayed_intent(&String::from(java.get_string(&action)?), flags, is_restored));
        Ok(())
    });
    answered.recv_timeout(PATIENCE).unwrap_or(false)
}

impl Phone for Plugins {
    fn share(&self, text: &str) {
        let text = text.to_owned();
        on_window(&self.0, move |java, activity, _| {
            let [action, kind, key, text] =
                ["android.intent.action.SEND", "text/plain", "android.intent.extra.TEXT", &text]
                    .map(|it| java.new_string(it));
            let intent = java.new_object("android/content/Intent", "(Ljava/lang/String;)V", &[(&action?).into()])?;
            java.call_method(&intent, "setType", "(Ljava/lang/String;)Landroid/content/Intent;", &[(&kind?).into()])?;
            let put_extra = "(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;";
            java.call_method(&intent, "putExtra", put_extra, &[(&key?).into(), (&text?).into()])?;
            let create_chooser = "(Landroid/content/Intent;Ljava/lang/CharSequence;)Landroid/content/Intent;";
            let untitled = JObject::null();
            let arguments = [JValue::from(&intent), JValue::from(&untitled)];
            let chooser =
                java.call_static_method("android/content/Intent", "createChooser", create_chooser, &arguments)?.l()?;
            java.call_method(activity, "startActivity", "(Landroid/content/Intent;)V", &[(&chooser).into()]).map(drop)
        });
    }

    fn vibrate(&self) {
        on_window(&self.0, |java, _, view| {
            java.call_method(view, "performHapticFeedback", "(I)Z", &[TICK.into()]).map(drop)
        });
    }

    fn keep_screen_on(&self, is_kept_on: bool) {
        on_window(&self.0, move |java, _, view| {
            java.call_method(view, "setKeepScreenOn", "(Z)V", &[is_kept_on.into()]).map(drop)
        });
    }
}
