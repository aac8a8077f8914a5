//! Data for the tests of what the page says and draws.

use oakboard_coach::{Cause, Evaluation, Explanation, MaterialGain, Motif, Reason, Tactic, Verdict};
use oakboard_rules::{Attempt, Color, Game, MoveFacts, Placed, Position, Refusal, Role, Square, Variant};
use serde_json::{Value, from_value, json};

/// White mates with Ra8.
pub(crate) const BACK_RANK: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w";
/// White's knight is pinned, and the rook on f8 keeps the king from castling short.
pub(crate) const HEMMED_IN: &str = "4kr2/8/8/b7/8/8/P2N4/R3K2R w KQ - 0 1";
/// The queen on d4 is attacked by the knight on c6.
pub(crate) const QUEEN_ATTACKED: &str = "r1bqkbnr/pppp1ppp/2n5/8/3QP3/8/PPP2PPP/RNB1KBNR w KQkq - 1 4";

pub(crate) fn square(name: &str) -> Square {
    Square::parse(name).expect("a square")
}

/// Reads a piece such as `Qd4` or `nc6`, whose letter is as in a FEN.
pub(crate) fn placed(name: &str) -> Placed {
    let letter = name.chars().next().expect("a letter");
    let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
    Role::from_letter(letter.to_ascii_lowercase()).expect("a role").of(color).on(square(&name[1..]))
}

fn position(fen: &str) -> Position {
    Position::from_fen(fen, Variant::Standard).expect("a good FEN")
}

/// Returns why a move such as `e1g1` is refused.
pub(crate) fn refusal(fen: &str, uci: &str) -> Refusal {
    let attempt = Attempt { from: square(&uci[..2]), to: square(&uci[2..]), promotion: None };
    Game::new(position(fen)).judge(attempt).expect_err("a refusal")
}

/// Returns the facts of each of these moves, which are in SAN.
pub(crate) fn line(fen: &str, moves: &str) -> Vec<MoveFacts> {
    let mut game = Game::new(position(fen));
    let mut line = Vec::new();
    for san in moves.split_whitespace() {
        let mv = game.read_move(san).expect("a legal move");
        line.push(game.position().facts(mv));
        game.play(mv);
    }
    line
}

pub(crate) fn last_move(fen: &str, moves: &str) -> MoveFacts {
    line(fen, moves).pop().expect("a move")
}

// Only the coach can construct its types, so these are read as they come over the wire.
fn line_move(facts: &MoveFacts) -> Value {
    json!({ "uci": format!("{}{}", facts.from, facts.to), "facts": facts })
}

pub(crate) fn tactic(motif: Motif, line: &[MoveFacts], after: usize) -> Tactic {
    let mut haul = MaterialGain::default();
    haul.won.extend(line.iter().step_by(2).filter_map(|facts| Some(facts.captured?.role)));
    haul.points = haul.won.iter().map(|role| role.points() as i32).sum();
    let line: Vec<Value> = line.iter().map(line_move).collect();
    from_value(json!({ "motif": motif, "line": line, "after": after, "haul": haul })).expect("a tactic")
}

/// Returns a blunder in [`QUEEN_ATTACKED`], a3 where Qe3 was best, that is put down to `reason`.
pub(crate) fn blunder(reason: Option<Reason>) -> Explanation {
    let explanation = json!({
        "played": line_move(&last_move(QUEEN_ATTACKED, "a3")),
        "verdict": Verdict::Blunder,
        "with_best": Evaluation::Centipawns(0),
        "with_played": Evaluation::Centipawns(-900),
        "best_line": [line_move(&last_move(QUEEN_ATTACKED, "Qe3"))],
        "refutation": [],
        "motifs": [],
        "reason": null,
    });
    let mut explanation: Explanation = from_value(explanation).expect("an explanation");
    explanation.reason = reason;
    explanation
}

pub(crate) fn knight_takes_queen() -> Tactic {
    let motif = Motif::Hanging { taker: placed("nc6"), victim: placed("Qd4") };
    tactic(motif, &[last_move(QUEEN_ATTACKED, "a3 Nxd4")], 0)
}

pub(crate) fn allowing(tactic: Tactic) -> Explanation {
    blunder(Some(Reason::Allowed { tactic, cause: Cause::Ignored, saved: true }))
}
