use tauri_build::{AppManifest, Attributes};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Naming the commands puts them under the capability file, like any plugin's.
    let manifest = AppManifest::new().commands(&[
        "request",
        "view_after",
        "news_after",
        "try_move",
        "shelf",
        "results",
        "openings",
        "chore",
        "study",
        "overview",
        "practise",
        "back",
        "colophon",
        "copy",
        "paste",
    ]);
    Ok(tauri_build::try_build(Attributes::new().app_manifest(manifest))?)
}
