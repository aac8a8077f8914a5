//! The explorer, the repertoires, and the pages on openings.

use std::fs;

use anyhow::Result;
use oakboard_e2e::{App, Launch, SIZES};
use serde_json::json;

const STUDY: &str = r#"[Event "Study: King's knight"] [ChapterName "<b>King's knight</b>"]
1. e4 {Take the centre.} e5 2. Nf3 {[%cal Gf3e5] Attack their pawn.} *"#;

/// Makes the move that the drill is ready for.
async fn answer(app: &App, status: &str, uci: &str) -> Result<()> {
    app.expect(r"text('[role=status]').replace(/\s/g, ' ')", status).await?;
    app.play(uci).await
}

#[tokio::test]
async fn a_repertoire_is_imported_drilled_and_left_in_a_game_and_the_player_is_told_so() -> Result<()> {
    let app = Launch::new().settings(json!({ "welcomed": true })).start().await?;
    app.resize(SIZES[3]).await?;
    let file = app.folder().join("study.pgn");
    fs::write(&file, STUDY)?;
    app.press("Practice").await?;
    app.click("$('.repertoires a')").await?;
    app.press("Import PGN").await?;
    app.choose_file("Open", &file).await?;
    app.sees(".task-bar", "Added 1 chapter.").await?;
    app.sees(".chapters", "<b>King's knight</b>").await?;
    app.sees(".gaps", "Nf3 Nc6").await?;

    app.press("Dismiss").await?;
    app.click("$('.next .button')").await?;
    app.note("Take the centre.").await?;
    app.shapes("[Arrow(e2, e4)]").await?;
    answer(&app, "New: play 1. e4", "e2e4").await?;
    answer(&app, "New: play 2. Nf3", "g1f3").await?;
    app.press("Next line").await?;
    answer(&app, "What do you play here?", "e2e4").await?;
    answer(&app, "What do you play here?", "d2d4").await?;
    answer(&app, "Your move is 2. Nf3", "g1f3").await?;
    app.press("Next line").await?;
    answer(&app, "What do you play here?", "g1f3").await?;
    app.press("Finish").await?;
    app.sees(".next", "Nothing is due").await?;

    app.press("Play").await?;
    app.lose_a_game().await?;
    app.sees(".departure", "You left your repertoire with 1.\u{a0}a3: it has 1.\u{a0}e4. That position is due today.")
        .await?;
    app.press("Drill it").await?;
    answer(&app, "What do you play here?", "e2e4").await?;
    app.press_all(&["Play on", "Start game"]).await?;
    app.status("Your move").await?;
    app.shows("e4, white pawn").await
}

#[tokio::test]
async fn a_page_on_an_opening_is_played_through_and_leads_to_the_explorer_and_the_players_games() -> Result<()> {
    let app = Launch::new().start().await?;
    app.copy("1. Nf3 Nc6 2. e4 e5 3. Bc4 Nf6 1-0\n\n1. d4 d5 0-1").await?;
    app.press_all(&["Games", "Paste", "Dismiss", "Learn", "Italian Game", "Play it through"]).await?;
    for (arrow, uci) in [("e2, e4", "e2e4"), ("g1, f3", "g1f3"), ("f1, c4", "f1c4")] {
        app.shapes(&format!("[Arrow({arrow})]")).await?;
        app.play(uci).await?;
    }
    app.press("Explore").await?;
    app.note("C50 Italian Game").await?;
    app.sees(".explored", "Bc5").await?;
    app.press("Add to white repertoire").await?;
    app.note("The line is in your white repertoire.").await?;

    app.select("Whose games", "All games in the library").await?;
    app.count(".explored li", 1).await?;
    app.click("$('.explored button')").await?;
    app.shows("f6, red knight").await?;
    app.press("Show the game that came here").await?;
    app.sees(".filters", "Only games that reached one position").await?;
    app.count(".game-list li", 1).await?;
    app.sees(".game-list", "C55 Italian Game: Two Knights Defense").await
}
