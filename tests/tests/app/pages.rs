//! One pass over every page and dialog, at the size of a phone.

use anyhow::Result;
use oakboard_e2e::{Launch, SIZES};
use serde_json::json;

use crate::{
    ANNOTATED,
    access::{assert_accessible, load_axe},
    layout::FITS_THE_WIDTH,
};

#[tokio::test]
async fn every_page_opens_passes_axe_and_fits_a_phone() -> Result<()> {
    let app = Launch::new().settings(json!({ "scheme": "dark" })).start().await?;
    load_axe(&app).await?;
    app.resize(SIZES[3]).await?;
    assert_accessible(&app, "document", "the first launch").await?;
    app.copy(ANNOTATED).await?;
    app.play("e2e4").await?;
    for (presses, shown) in [
        (&["New game", "More choices", "Other"][..], ".other-clock"),
        (&["Go back", "More", "Resign"], "dialog"),
        (&["Resign", "Moves", "More"], ".move-table button"),
        (&["Games", "Paste", "Engine", "Next move"], ".lines b"),
        (&["Explore"], ".explored button"),
        (&["Moves", "Comment"], "dialog textarea"),
        (&["Discard", "Play from here"], "dialog"),
        (&["Go back", "More", "Edit position"], ".field input"),
        (&["Games", "Filter"], ".game-list li"),
        (&["Play an opening"], ".hits a"),
        (&["Close", "Practice", "More"], ".drills a"),
        (&["White repertoireNot begun"], ".starters button"),
        (&["Add 1. e4: the Italian Game"], ".gaps a"),
        (&["Practice", "Fork", "Hint"], ".exercise"),
        (&["Learn"], ".sections a"),
        (&["Italian Game"], ".line .board-piece"),
        (&["Progress"], ".calendar .day"),
        (&["Settings", "About"], ".about code"),
    ] {
        app.press_all(presses).await?;
        app.until(&format!("$('{shown}')")).await?;
        assert_accessible(&app, "document", &presses.join(", ")).await?;
        app.until(FITS_THE_WIDTH).await?;
    }
    app.press("Done").await?;
    for (link, shown) in [("course", ".path"), ("lesson/pieces-test", ".lesson .board-piece"), ("today", ".today li")] {
        app.eval(&format!("location.hash = '#/{link}'")).await?;
        app.until(&format!("$('{shown}')")).await?;
        assert_accessible(&app, "document", link).await?;
        app.until(FITS_THE_WIDTH).await?;
    }
    Ok(())
}
