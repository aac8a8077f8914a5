//! The board says why.

use anyhow::Result;
use oakboard_e2e::Launch;

use crate::BACK_RANK;

#[tokio::test]
async fn a_refused_move_gets_a_sentence_and_chalk_on_its_cause() -> Result<()> {
    let app = Launch::new().fen("4kr2/8/8/b7/8/8/P2N4/R3K2R w KQ - 0 1").start().await?;
    let board = app.eval("JSON.stringify($('.surface').getBoundingClientRect())").await?;
    for (from, to, words, chalk) in [
        ("e1", "g1", "Your king would cross f1, which the rook on f8 attacks.", "[Ring(f8), Arrow(f8, f1)]"),
        ("d2", "c4", "knight is pinned", "[Ring(a5), Arrow(a5, e1)]"),
        ("a1", "a4", "cannot jump over the pawn on a2", "[Ring(a2)]"),
        ("a2", "b3", "nothing to take on b3", "[Ring(a2), Cross(b3)]"),
        ("f8", "f5", "The rook on f8 is red, and it is white's move.", "[Ring(f8)]"),
    ] {
        app.drag(from, to).await?;
        app.note(words).await?;
        app.chalk(chalk).await?;
    }
    app.expect("JSON.stringify($('.surface').getBoundingClientRect())", board).await
}

#[tokio::test]
async fn it_warns_of_repetition_and_then_calls_the_draw() -> Result<()> {
    let app = Launch::two_players().start().await?;
    app.play("g1f3 g8f6 f3g1 f6g8").await?;
    app.note("come up twice").await?;
    app.play("g1f3 g8f6 f3g1 f6g8").await?;
    app.status("Draw").await?;
    app.note("three times").await
}

#[tokio::test]
async fn it_counts_down_the_last_of_the_fifty_moves() -> Result<()> {
    let app = Launch::new().fen("4k3/8/8/8/8/8/8/R3K3 w - - 96 80").start().await?;
    app.note("A draw in 2 moves").await?;
    app.play("a1a2").await?;
    app.note("A draw in 1 move,").await?;
    app.play("a2a3").await?;
    app.note("fifty moves").await
}

#[tokio::test]
async fn it_says_when_en_passant_is_open_and_explains_the_computers() -> Result<()> {
    let app = Launch::two_players().start().await?;
    app.play("e2e4 a7a6 e4e5 d7d5").await?;
    app.note("your pawn on e5 may take the pawn on d5 en passant").await?;
    drop(app);

    // Taking en passant is red's only legal move.
    let app = Launch::new().fen("k7/2K5/1P6/8/3p4/3P4/4P3/8 w").start().await?;
    app.play("e2e4").await?;
    app.note("That was en passant").await?;
    app.chalk("[Cross(e4), Arrow(d4, e3)]").await
}

#[tokio::test]
async fn the_end_says_why_with_chalk_and_offers_another_game() -> Result<()> {
    let app = Launch::new().fen(BACK_RANK).start().await?;
    app.play("a1a8").await?;
    app.status("Checkmate. You won").await?;
    app.note("The red king is attacked by the rook on a8").await?;
    app.chalk("[Cross(h8), Arrow(a8, g8)]").await?;
    app.press("Play again").await?;
    app.shows("d1, white queen").await?;
    drop(app);

    let app = Launch::new().fen("7k/8/8/6Q1/8/8/8/K7 w").start().await?;
    app.play("g5g6").await?;
    app.status("Stalemate. Draw").await?;
    app.chalk("[Cross(g7), Cross(h7), Cross(g8), Ring(h8)]").await
}
