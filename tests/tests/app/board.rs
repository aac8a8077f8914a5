//! The board, the chips, the stacks and their sounds.

use std::collections::HashSet;

use anyhow::Result;
use oakboard_e2e::{Key, Launch};
use serde_json::json;

#[tokio::test]
async fn taken_chips_travel_to_the_stacks_and_a_promotion_brings_one_back() -> Result<()> {
    let stacks = "all('.stacks').map(it => it.ariaLabel.split(': ')[1])";
    let points = "all('.points').map(it => it.textContent.replace('points', ''))";
    let app = Launch::two_players().start().await?;
    app.expect(points, json!(["39", "39"])).await?;
    app.eval("addEventListener('animationstart', event => window.travelled = event.target.closest('.stack') != null)")
        .await?;
    app.play("e2e4 d7d5 e4d5").await?;
    app.until("window.travelled").await?;
    app.play("c8g4 d5d6 g4d1 d6c7 h7h6").await?;
    app.expect(points, json!(["37+7", "30"])).await?;

    app.tap("c7 b8").await?;
    app.expect("all('.promotion button').map(it => it.ariaLabel)", json!(["Queen", "Rook", "Bishop", "Knight"]))
        .await?;
    app.click("square('g3')").await?;
    app.count(".promotion", 0).await?;
    app.shows("c7, white pawn").await?;
    app.drag("c7", "b8").await?;
    app.press("Queen").await?;
    app.shows("b8, white queen").await?;
    app.expect(stacks, json!(["1 pawn", "2 pawns, 1 knight"])).await?;
    app.press("Undo").await?;
    app.expect(stacks, json!(["1 queen", "2 pawns"])).await
}

#[tokio::test]
async fn it_shows_the_selection_its_targets_the_last_move_check_and_earlier_positions() -> Result<()> {
    let squares = |class: &str| format!("all('.squares .{class}').map(it => it.dataset.square).sort().join()");
    let app = Launch::two_players().start().await?;
    app.expect("square('h1').matches('.light')", true).await?;
    app.tap("g1").await?;
    app.expect(&squares("selected"), "g1").await?;
    app.expect(&squares("target"), "f3,h3").await?;
    app.play("e2e4 e7e5 g1f3 d7d6 f1b5").await?;
    app.expect(&squares("last"), "b5,f1").await?;
    app.expect(&squares("check"), "e8").await?;
    app.note("Check! The bishop on b5").await?;

    app.press_all(&["Moves", "e5"]).await?;
    app.sees(".opening", "Philidor").await?;
    app.shows("g1, white knight").await?;
    app.press("Next move").await?;
    app.shows("f3, white knight").await?;
    app.keys(&Key::Left.repeat(3)).await?;
    app.shows("e2, white pawn").await?;
    app.note("earlier position").await?;
    app.press("Back to now").await?;
    app.shows("b5, white bishop").await?;
    app.count(".move-table button", 5).await
}

#[tokio::test]
async fn a_move_a_capture_a_check_and_the_end_each_have_a_sound() -> Result<()> {
    let app = Launch::two_players().start().await?;
    let listen = "(start => OscillatorNode.prototype.start = function (when) {
        tones.push(this.frequency.value);
        start.call(this, when);
    })";
    app.eval(&format!("(window.tones = [], {listen}(OscillatorNode.prototype.start), true)")).await?;
    let mut sounds = HashSet::new();
    for moves in ["e2e4 f7f5", "e4f5", "a7a6 d1h5"] {
        for uci in moves.split(' ') {
            app.eval("tones = []").await?;
            app.play(uci).await?;
            app.until("tones.length").await?;
        }
        sounds.insert(app.eval("tones.join()").await?.to_string());
    }
    app.eval("tones = []").await?;
    app.press_all(&["More", "Resign", "White resigns"]).await?;
    app.until("tones.length").await?;
    sounds.insert(app.eval("tones.join()").await?.to_string());
    assert_eq!(sounds.len(), 4, "{sounds:?}");

    app.press_all(&["Settings", "Sound", "Done", "Play again"]).await?;
    app.shows("e2, white pawn").await?;
    app.eval("tones = []").await?;
    app.play("e2e4 e7e5").await?;
    app.eval("new Promise(done => setTimeout(done, 500))").await?;
    app.expect("tones.length", 0).await
}
