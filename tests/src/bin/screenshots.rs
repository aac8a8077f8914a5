//! Takes the README's pictures, and with a second folder every page at every size.

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result};
use oakboard_e2e::{App, Launch, SIZES};
use oakboard_protocol::ImportText;
use serde_json::json;

const WIDE: (u32, u32) = SIZES[0];
const PHONE: (u32, u32) = SIZES[3];
/// White may not castle short, for the bishop on a6.
const MIDDLEGAME: &str =
    "e2e4 e7e6 d2d4 d7d5 b1c3 f8b4 e4e5 c7c5 a2a3 b4c3 b2c3 b7b6 g1f3 c5d4 c3d4 g8e7 g2g3 e8g8 f1g2 c8a6";
/// The same, against the computer.
const MIDDLEGAME_FEN: &str = "rn1q1rk1/p3nppp/bp2p3/3pP3/3P4/P4NP1/2P2PBP/R1BQK2R w KQ - 3 11";
const QUEEN_ATTACKED: &str = "r1bqkbnr/pppp1ppp/2n5/8/3QP3/8/PPP2PPP/RNB1KBNR w KQkq - 1 4";

const GAMES: &str = r#"[Event "Club night"] [White "Board one"] [Black "Visitor"] [Date "2024.03.09"]
1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 (3... Bc5 {The quiet way.} 4. c3 (4. b4!?) Nf6) 4. Ng5 d5 5. exd5 Nxd5?!
{The knight should have gone to a5.} 6. Nxf7 Kxf7 7. Qf3+ Kg8?? (7... Ke6 8. Nc3) 8. Bxd5+ Qxd5 9. Qxd5+ Be6
10. Qxe6# 1-0
1. d4 d5 2. c4 e6 1/2-1/2
1. e4 e5 2. Ke3 *"#;

const SLOPPY_GAME: &str =
    "1. e4 e5 2. Nf3 Nc6 3. Bb5 Nf6 4. Ng5 Nd4 5. Be2 h6 6. Nc3 d6 7. Bg4 a6 8. Nd5 Nxd5 9. Bxc8 Qxg5 0-1";

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let mut folders = env::args_os().skip(1).map(PathBuf::from);
    let images = folders.next().context("name the folder for the README's pictures")?;
    fs::create_dir_all(&images)?;

    let app = Launch::two_players().start().await?;
    app.resize(WIDE).await?;
    app.play(MIDDLEGAME).await?;
    app.drag("e1", "g1").await?;
    app.note("would cross f1").await?;
    app.screenshot(&images.join("wide.png")).await?;
    drop(app);

    let app = Launch::new().fen(MIDDLEGAME_FEN).settings(json!({ "scheme": "dark" })).start().await?;
    app.resize(PHONE).await?;
    app.press("Hint").await?;
    app.note("Hint").await?;
    app.press_all(&["Hint", "Hint"]).await?;
    app.screenshot(&images.join("phone.png")).await?;
    drop(app);

    let app = Launch::new().start().await?;
    app.resize(PHONE).await?;
    app.eval("location.hash = '#/lesson/knight'").await?;
    app.press("Next").await?;
    app.click("$('.movable')").await?;
    app.screenshot(&images.join("lesson.png")).await?;
    drop(app);

    let Some(folder) = folders.next() else { return Ok(()) };
    fs::create_dir_all(&folder)?;
    let gallery = Gallery(folder);
    for (scheme, theme) in [("light", "oak"), ("dark", "oak"), ("dark", "classic")] {
        gallery.library(scheme, theme).await?;
        gallery.practice(scheme, theme).await?;
        gallery.tour(scheme, theme).await?;
        gallery.habits(scheme, theme).await?;
    }
    gallery.blunder().await?;
    gallery.book().await
}

struct Gallery(PathBuf);

impl Gallery {
    async fn at_every_size(&self, app: &App, name: &str) -> Result<()> {
        for size @ (width, height) in SIZES {
            app.resize(size).await?;
            app.screenshot(&self.0.join(format!("{name}-{width}x{height}.png"))).await?;
        }
        app.resize(WIDE).await
    }

    async fn tour(&self, scheme: &str, theme: &str) -> Result<()> {
        let name = |scene: &str| format!("{scene}-{theme}-{scheme}");
        let app = Launch::new().settings(json!({ "scheme": scheme, "theme": theme })).start().await?;
        app.tap("g1").await?;
        self.at_every_size(&app, &name("first")).await?;
        for _ in 0..3 {
            app.lose_a_game().await?;
            app.press("Play again").await?;
        }
        app.press("Settings").await?;
        self.at_every_size(&app, &name("settings")).await?;
        app.press("Done").await?;
        self.at_every_size(&app, &name("record")).await?;
        app.press("Progress").await?;
        self.at_every_size(&app, &name("progress")).await?;
        app.press("Play").await?;
        app.play("e2e4").await?;
        app.press_all(&["New game", "Two players", "More choices", "10+5"]).await?;
        self.at_every_size(&app, &name("new-game")).await?;
        app.press("Start game").await?;
        app.play("e2e4 d7d5 e4d5 c7c6 d5c6 d8d2 b1d2 g8f6 c6b7 f6e4").await?;
        app.tap("b7 a8").await?;
        self.at_every_size(&app, &name("promotion")).await?;
        app.press_all(&["Queen", "Moves"]).await?;
        app.play("e4f2 a8b8 f2h1 b8c8").await?;
        self.at_every_size(&app, &name("mate")).await?;
        app.press("Learn more").await?;
        self.at_every_size(&app, &name("passage")).await?;
        app.press("Contents").await?;
        self.at_every_size(&app, &name("contents")).await
    }

    async fn practice(&self, scheme: &str, theme: &str) -> Result<()> {
        let name = |scene: &str| format!("{scene}-{theme}-{scheme}");
        let app = Launch::new().settings(json!({ "scheme": scheme, "theme": theme })).start().await?;
        app.press("Practice").await?;
        app.until("named('Start')").await?;
        self.at_every_size(&app, &name("first-practice")).await?;
        app.copy(SLOPPY_GAME).await?;
        app.press_all(&["Games", "Paste", "Review", "Practise white's mistakes"]).await?;
        app.status("Your move").await?;
        self.at_every_size(&app, &name("card")).await?;
        app.play("a2a3").await?;
        app.status("Not that one").await?;
        self.at_every_size(&app, &name("wrong")).await?;
        app.press("Practice").await?;
        app.until("named('Start')").await?;
        self.at_every_size(&app, &name("practice")).await?;
        app.press_all(&["Mate in 1", "Hint", "Show the piece", "Show the move"]).await?;
        app.until("$('.shapes').dataset.shapes.includes('Arrow')").await?;
        let squares = app.eval("$('.shapes').dataset.shapes.match(/[a-h]\\d/g).join('')").await?;
        app.play(squares.as_str().context("there is no hint")?).await?;
        self.at_every_size(&app, &name("puzzle")).await?;
        app.press("Practice").await?;
        app.click("all('.drills a')[3]").await?;
        app.status("Your move").await?;
        self.at_every_size(&app, &name("drill")).await?;
        app.press_all(&["Settings", "About"]).await?;
        self.at_every_size(&app, &name("about")).await
    }

    async fn habits(&self, scheme: &str, theme: &str) -> Result<()> {
        let name = |scene: &str| format!("{scene}-{theme}-{scheme}");
        let game =
            |n| format!("[White \"Me\"] [Black \"Rival {n}\"] [Date \"2025.0{}.01\"] {SLOPPY_GAME}\n", 1 + n % 3);
        let app = Launch::new().settings(json!({ "scheme": scheme, "theme": theme })).start().await?;
        app.invoke(ImportText((0..21).map(game).collect())).await?;
        app.press_all(&["Games", "That's me"]).await?;
        self.at_every_size(&app, &name("review-offer")).await?;
        app.press("Review my games").await?;
        app.sees(".work-on", "From your latest 21 games").await?;
        self.at_every_size(&app, &name("habits")).await
    }

    async fn blunder(&self) -> Result<()> {
        let app = Launch::new().start().await?;
        app.play("e2e4").await?;
        app.press_all(&["More", "Resign", "Resign"]).await?;
        self.at_every_size(&app, "first-loss").await?;
        app.press("Play again").await?;
        self.at_every_size(&app, "offer").await?;
        app.press("Yes, please").await?;
        app.count(".suggestion", 0).await?;
        let app = Launch::new().folder(app.kill()).fen(QUEEN_ATTACKED).start().await?;
        app.play("a2a3").await?;
        app.status("A blunder").await?;
        self.at_every_size(&app, "blunder").await
    }

    async fn library(&self, scheme: &str, theme: &str) -> Result<()> {
        let name = |scene: &str| format!("{scene}-{theme}-{scheme}");
        let app = Launch::new().settings(json!({ "scheme": scheme, "theme": theme })).start().await?;
        app.press("Games").await?;
        self.at_every_size(&app, &name("no-games")).await?;
        app.press("Play").await?;
        for next in ["Medium", "Easy"] {
            app.lose_a_game().await?;
            app.press_all(&["New game", next, "Start game"]).await?;
        }
        app.play("e2e4").await?;
        app.copy(GAMES).await?;
        app.press_all(&["Games", "Paste", "Filter"]).await?;
        app.sees(".task-bar", "Added").await?;
        self.at_every_size(&app, &name("games")).await?;
        app.press_all(&["Dismiss", "Play an opening"]).await?;
        self.at_every_size(&app, &name("openings")).await?;
        app.press("Close").await?;
        app.click("all('.game-list a').find(link => link.textContent.includes('Club'))").await?;
        app.click("all('.move-text button')[14]").await?;
        app.press("Engine").await?;
        app.until("text('.lines b')").await?;
        self.at_every_size(&app, &name("analysis")).await?;
        app.press_all(&["Engine", "Review"]).await?;
        app.press_all(&["End of the line", "Previous moment"]).await?;
        self.at_every_size(&app, &name("review")).await?;
        app.press("Try again").await?;
        // A wrong try is taken back, so the card is the only lasting sign of it.
        app.tap("f7 e8").await?;
        app.sees(".feedback-card", "Not yet").await?;
        self.at_every_size(&app, &name("retry")).await?;
        app.press_all(&["More", "Edit position", "White king"]).await?;
        app.tap("a4").await?;
        self.at_every_size(&app, &name("editor")).await
    }

    /// Every Learn page, a screenful at a time.
    async fn book(&self) -> Result<()> {
        let app = Launch::new().start().await?;
        app.press("Learn").await?;
        app.sees("h1", "Learn").await?;
        let links = app.eval("all('.sections a').map(link => link.hash)").await?;
        for width in [WIDE.0, PHONE.0] {
            app.resize((width, 1380)).await?;
            for (number, link) in links.as_array().into_iter().flatten().enumerate() {
                app.eval(&format!("location.hash = {link}")).await?;
                app.until(&format!(
                    "$('.sidebar [aria-current]').hash == {link} && all('.try').every(it => it.querySelector('.board-piece'))"
                ))
                .await?;
                for screen in 1.. {
                    app.screenshot(&self.0.join(format!("learn-{width}-{number:02}-{screen}.png"))).await?;
                    if app.eval("(top => (scrollBy(0, 1260), scrollY == top))(scrollY)").await? == true {
                        break;
                    }
                }
            }
        }
        Ok(())
    }
}
