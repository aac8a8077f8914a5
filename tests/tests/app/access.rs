//! Any screen, and any reader.

use std::{env, fs};

use anyhow::{Context, Result};
use oakboard_e2e::{App, Launch, SIZES};
use serde_json::json;

const GRAVE_FAULTS: &str =
    "axe.run({ preload: false, resultTypes: ['violations'] }).then(({ violations }) => violations
    .filter(fault => ['serious', 'critical'].includes(fault.impact))
    .map(fault => `${fault.id}: ${fault.nodes[0].html} ${fault.nodes[0].failureSummary}`))";

async fn load_axe(app: &App) -> Result<()> {
    let source = fs::read_to_string(env::var("OAKBOARD_AXE").context("OAKBOARD_AXE is not set. Use scripts/test")?)?;
    app.eval(&format!("(() => {{ {source}\n }})()")).await.map(drop)
}

async fn assert_accessible(app: &App, place: &str) -> Result<()> {
    app.settle().await?;
    assert_eq!(app.eval(GRAVE_FAULTS).await?, json!([]), "{place}");
    Ok(())
}

#[tokio::test]
async fn axe_finds_no_grave_fault_on_any_page_in_either_theme() -> Result<()> {
    let app = Launch::new().settings(json!({ "clock": { "seconds": 600, "increment": 5 } })).start().await?;
    load_axe(&app).await?;
    assert_accessible(&app, "the first launch").await?;
    for (theme, scheme) in [("Oak", "Light"), ("Oak", "Dark"), ("Classic", "Light"), ("Classic", "Dark")] {
        app.press_all(&["Settings", theme, scheme]).await?;
        assert_accessible(&app, "Settings").await?;
        app.press("Done").await?;
        app.play("e2e4").await?;
        app.press("New game").await?;
        assert_accessible(&app, "New game").await?;
        app.press_all(&["Go back", "More", "Resign"]).await?;
        assert_accessible(&app, "a question").await?;
        app.press_all(&["Resign", "Moves", "More"]).await?;
        assert_accessible(&app, "the end of a game").await?;
        app.press_all(&["Play again", "Learn"]).await?;
        assert_accessible(&app, "the contents").await?;
        app.press("Promotion").await?;
        assert_accessible(&app, "a passage").await?;
        app.press("Play").await?;
    }
    Ok(())
}

#[tokio::test]
async fn the_games_and_practice_pages_pass_axe_and_fit_a_phone() -> Result<()> {
    for (scheme, size) in [("light", SIZES[0]), ("dark", SIZES[3])] {
        let app = Launch::new().settings(json!({ "scheme": scheme })).start().await?;
        load_axe(&app).await?;
        app.resize(size).await?;
        app.copy(crate::ANNOTATED).await?;
        for presses in [
            &["More", "Resign", "Resign", "Games", "Paste", "Engine", "Next move"][..],
            &["Comment"],
            &["Go back", "Play from here"],
            &["Go back", "More", "Edit position"],
            &["Games", "Filter"],
            &["Play an opening"],
            &["Close", "Practice", "More"],
            &["Fork", "Hint"],
            &["Settings", "About"],
        ] {
            app.press_all(presses).await?;
            assert_accessible(&app, &presses.join(", ")).await?;
            app.expect("document.documentElement.scrollWidth <= innerWidth", true).await?;
        }
    }
    Ok(())
}

#[tokio::test]
async fn every_learn_page_passes_axe_and_fits_a_phone() -> Result<()> {
    let app = Launch::new().start().await?;
    load_axe(&app).await?;
    app.resize((360, 640)).await?;
    app.press("Learn").await?;
    app.sees("h1", "Learn").await?;
    let links = app.eval("all('.sections a').map(link => link.hash)").await?;
    for link in links.as_array().filter(|links| links.len() > 20).context("the contents are missing")? {
        app.eval(&format!("location.hash = {link}")).await?;
        app.until(&format!(
            "$('.sidebar [aria-current]').hash == {link} && all('.try').every(it => it.querySelector('.chip'))"
        ))
        .await?;
        app.expect("document.documentElement.scrollWidth <= innerWidth && !text('article').includes('{')", true)
            .await?;
        assert_accessible(&app, &link.to_string()).await?;
    }
    Ok(())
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
async fn board_status_and_buttons_show_without_scrolling_at_every_size() -> Result<()> {
    let app = Launch::new()
        .settings(json!({ "clock": { "seconds": 1800, "increment": 20 } }))
        .fen("4k3/8/8/b7/8/8/3N4/R3K3 w")
        .start()
        .await?;
    app.drag("d2", "f3").await?;
    app.note("pinned").await?;
    assert_the_table_fits(&app).await
}

#[tokio::test]
async fn the_buttons_at_the_end_of_a_game_show_at_every_size() -> Result<()> {
    let app = Launch::two_players().start().await?;
    app.play("f2f3 e7e5 g2g4 d8h4").await?;
    app.status("Checkmate. Red won").await?;
    assert_the_table_fits(&app).await
}

#[tokio::test]
async fn the_offer_after_a_first_loss_shows_at_every_size() -> Result<()> {
    let app = Launch::new().start().await?;
    app.press_all(&["More", "Resign", "Resign", "Play again"]).await?;
    app.sees(".note", "stop you after a blunder").await?;
    assert_the_table_fits(&app).await
}

#[tokio::test]
async fn an_exercise_shows_whole_at_every_size() -> Result<()> {
    let app = Launch::new().start().await?;
    app.press_all(&["Practice", "Any puzzle"]).await?;
    app.note("Find the one move").await?;
    assert_the_table_fits(&app).await
}

#[tokio::test]
async fn nothing_lies_under_a_notch() -> Result<()> {
    let app = Launch::new().start().await?;
    app.resize((360, 720)).await?;
    app.eval("['top', 'bottom'].forEach(edge => document.documentElement.style.setProperty(`--safe-${edge}`, '40px'))")
        .await?;
    app.until("$('.far').getBoundingClientRect().top >= 40 && $('nav').getBoundingClientRect().bottom <= 680").await
}
