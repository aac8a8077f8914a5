//! What axe finds, in each theme and on each Learn page. `pages` has it look at the other pages.

use std::{env, fs};

use anyhow::{Context, Result};
use oakboard_e2e::{App, Launch, SIZES};
use serde_json::json;

use crate::layout::{learn_links, open_learn_page};

const GRAVE_FAULTS: &str = "scope => axe.run(scope, { preload: false, resultTypes: ['violations'] })
    .then(({ violations }) => violations
        .filter(fault => ['serious', 'critical'].includes(fault.impact))
        .map(fault => `${fault.id}: ${fault.nodes[0].html} ${fault.nodes[0].failureSummary}`))";

pub(crate) async fn load_axe(app: &App) -> Result<()> {
    let source = fs::read_to_string(env::var("OAKBOARD_AXE").context("OAKBOARD_AXE is not set. Use scripts/test")?)?;
    app.eval(&format!("(() => {{ {source}\n }})()")).await.map(drop)
}

/// `scope` is a JavaScript expression for the part of the page to look at.
pub(crate) async fn assert_accessible(app: &App, scope: &str, place: &str) -> Result<()> {
    app.settle().await?;
    assert_eq!(app.eval(&format!("({GRAVE_FAULTS})({scope})")).await?, json!([]), "{place}");
    Ok(())
}

#[tokio::test]
async fn axe_finds_no_grave_fault_in_any_theme() -> Result<()> {
    let app = Launch::new().settings(json!({ "clock": { "seconds": 600, "increment": 5 } })).start().await?;
    load_axe(&app).await?;
    app.play("e2e4").await?;
    app.press_all(&["More", "Resign", "Resign"]).await?;
    for (theme, pieces, scheme) in [
        ("Oak", "Chips", "Light"),
        ("Classic", "Chips", "Dark"),
        ("Slate", "Modern", "Light"),
        ("Contrast", "Bold", "Dark"),
    ] {
        app.press_all(&["Settings", theme, pieces, scheme]).await?;
        assert_accessible(&app, "$('dialog')", &format!("Settings in {theme} {scheme}")).await?;
        app.press("Done").await?;
        assert_accessible(&app, "document", &format!("the end of a game in {theme} {scheme}")).await?;
        app.eval("location.hash = '#/learn/promotion'").await?;
        app.sees("h1", "Promotion").await?;
        assert_accessible(&app, "document", &format!("a passage in {theme} {scheme}")).await?;
        app.press("Play").await?;
    }
    Ok(())
}

#[tokio::test]
async fn every_learn_page_passes_axe_and_fits_a_phone() -> Result<()> {
    let app = Launch::new().start().await?;
    load_axe(&app).await?;
    app.resize(SIZES[3]).await?;
    for link in learn_links(&app).await? {
        open_learn_page(&app, &link).await?;
        // What is around the article is the same on every page.
        assert_accessible(&app, "$('article')", &link).await?;
    }
    Ok(())
}
