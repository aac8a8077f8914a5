//! Any screen.

use anyhow::{Context, Result, ensure};
use oakboard_e2e::{App, Launch, SIZES};
use serde_json::json;

pub(crate) const FITS_THE_WIDTH: &str = "document.documentElement.scrollWidth <= innerWidth";

pub(crate) async fn learn_links(app: &App) -> Result<Vec<String>> {
    app.press("Learn").await?;
    app.sees("h1", "Learn").await?;
    let links: Vec<String> = serde_json::from_value(app.eval("all('.sections a').map(link => link.hash)").await?)?;
    ensure!(links.len() > 20, "the contents are missing");
    Ok(links)
}

/// Opens a Learn page, and checks that it fits the window and has every placeholder filled in.
pub(crate) async fn open_learn_page(app: &App, link: &str) -> Result<()> {
    app.eval(&format!("location.hash = '{link}'")).await?;
    app.until(&format!("$('.sidebar [aria-current]').hash == '{link}'")).await?;
    app.until("all('.try').every(it => it.querySelector('.board-piece')) && !text('article').includes('{')").await?;
    app.until(FITS_THE_WIDTH).await.with_context(|| format!("on {link}"))
}

async fn assert_the_table_fits(app: &App) -> Result<()> {
    let in_sight =
        "all('.squares, .status, .note, :is(.actions, .controls) button:not(.menu *, [hidden])').every(element => {
        const box = element.getBoundingClientRect();
        const at = (x, y) => element.contains(document.elementFromPoint(x, y));
        // The right edge may lie under the panel's floating scroll bar.
        return at(box.left + 4, box.top + 4) && at(box.right - 24, box.bottom - 4) && box.right <= innerWidth;
    })";
    for size in SIZES {
        app.resize(size).await?;
        app.until(in_sight).await.with_context(|| format!("at {size:?}"))?;
        app.until(
            "square('a1').getBoundingClientRect().width >= 40 && document.documentElement.scrollWidth <= innerWidth",
        )
        .await?;
        app.until("all('.controls > button:not([hidden]), nav > *').every(it => it.offsetWidth >= 44 && it.offsetHeight >= 44)")
            .await?;
    }
    Ok(())
}

#[tokio::test]
async fn a_game_and_an_exercise_show_without_scrolling_at_every_size() -> Result<()> {
    let app = Launch::new()
        .settings(json!({ "clock": { "seconds": 1800, "increment": 20 } }))
        .fen("4k3/8/8/b7/8/8/3N4/R3K3 w")
        .start()
        .await?;
    app.drag("d2", "f3").await?;
    app.note("pinned").await?;
    assert_the_table_fits(&app).await?;

    app.press_all(&["Practice", "Any puzzle"]).await?;
    app.note("Find the one move").await?;
    assert_the_table_fits(&app).await
}

#[tokio::test]
async fn nothing_lies_under_a_notch_and_what_follows_a_game_shows_at_every_size() -> Result<()> {
    let app = Launch::new().start().await?;
    app.resize((360, 720)).await?;
    app.eval("['top', 'bottom'].forEach(edge => document.documentElement.style.setProperty(`--safe-${edge}`, '40px'))")
        .await?;
    app.until("$('.far').getBoundingClientRect().top >= 40 && $('nav').getBoundingClientRect().bottom <= 680").await?;
    app.eval("['top', 'bottom'].forEach(edge => document.documentElement.style.removeProperty(`--safe-${edge}`))")
        .await?;

    app.press_all(&["More", "Resign", "Resign", "Play again"]).await?;
    app.sees(".note", "stop you after a blunder").await?;
    assert_the_table_fits(&app).await?;

    app.resize(SIZES[3]).await?;
    app.press_all(&["New game", "Two players", "Start game"]).await?;
    app.play("f2f3 e7e5 g2g4 d8h4").await?;
    app.status("Checkmate. Red won").await?;
    assert_the_table_fits(&app).await
}
