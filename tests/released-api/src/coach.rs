//! The released API of `oakboard-coach`.

use std::{fmt::Debug, io, ops::Neg};

use oakboard_coach::{
    Aspect, Cause, Coach, Evaluation, Explanation, Haul, Motif, Purpose, Reason, Review, Reviewer, Searches, Step,
    Tactic, Verdict, Voice,
};
use oakboard_pgn::Record;
use oakboard_rules::{Color, Game, Move, MoveFacts, Names, Placed, Position, Role, Square, Variant};
use oakboard_search::{Score, Stop};
use serde_json::json;

use crate::checks::{Auto, Data, Serde, assert_json};

implements! {
    Aspect: [Data + Copy + Serde];
    Cause: [Data + Copy + Serde];
    Coach: [Auto];
    Evaluation: [Data + Copy + Serde + Neg<Output = Evaluation> + From<Score>];
    Explanation: [Data + Serde];
    Haul: [Data + Default + Serde];
    Motif: [Data + Copy + Serde];
    Purpose: [Data + Serde];
    Reason: [Data + Serde];
    Review: [Data + Serde];
    Reviewer: [Auto + Clone + Debug + Default];
    Searches: [Auto + Clone + Debug + Default + Serde];
    Step: [Data + Serde];
    Tactic: [Data + Serde];
    Verdict: [Data + Copy + Ord + Serde];
    Voice: [Data + Copy];
}

fields!(Haul { won: Vec<Role>, given: Vec<Role>, promoted: Vec<Role>, points: i32 });
fields!(Review { evaluations: Vec<Evaluation>, moves: Vec<Option<Explanation>> });
fields!(Reviewer { threads: usize, stop: Stop, searches: Searches });
fields!(Step { uci: String, facts: MoveFacts });
fields!(Tactic { motif: Motif, line: Vec<Step>, after: usize, haul: Haul });
fields!(Explanation {
    played: Step,
    verdict: Verdict,
    with_best: Evaluation,
    with_played: Evaluation,
    best_line: Vec<Step>,
    refutation: Vec<Step>,
    motifs: Vec<String>,
    reason: Option<Reason>,
});

variants!(exhaustive Evaluation { Centipawns { 0: i32 }, Mates { 0: u32 }, IsMated { 0: u32 } });
variants!(exhaustive Verdict { Best, Good, Inaccuracy, Mistake, Blunder });
variants!(Aspect { OwnKing, AttackOnKing, OwnPassedPawn, OtherPassedPawn, Pawns, Activity });
variants!(Cause { Ignored, Offered, LeftItsPost, OpenedTheWay, Other });
variants!(Purpose { Wins { 0: Tactic }, Parries { 0: Tactic } });
variants!(Reason {
    Allowed { tactic: Tactic, cause: Cause, saved: bool },
    Missed { 0: Tactic },
    Stalemate,
    PerpetualCheck { plies: usize },
    Positional { aspect: Aspect, plies: usize },
});
variants!(Motif {
    Hanging { taker: Placed, victim: Placed },
    Exchange { taker: Placed, victim: Placed },
    RemovedDefender { defender: Placed, victim: Placed, lured_to: Option<Square> },
    Fork { attacker: Placed, targets: [Placed; 2] },
    Pin { pinner: Placed, pinned: Placed, behind: Placed, barred: Option<Square> },
    Skewer { attacker: Placed, front: Placed, behind: Placed },
    DiscoveredAttack { mover: Placed, attacker: Placed, target: Placed },
    Trapped { victim: Placed },
    Promotion { square: Square, role: Role },
    Mate { moves: u32, back_rank: bool },
    Attack { attacker: Placed, victim: Placed },
    Material,
});

items! {
    Coach::new => fn(Searches, Stop) -> Coach;
    Coach::explain => fn(&mut Coach, &Position, Move) -> Explanation;
    Coach::purpose => fn(&mut Coach, &Position, Move) -> Option<Purpose>;

    Evaluation::chances => fn(Evaluation) -> f64;

    Explanation::drop => fn(&Explanation) -> f64;
    Explanation::demonstration => fn(&Explanation) -> Vec<&Step>;

    |review| Box::new(review.explanations()) => fn(&Review) -> Box<dyn Iterator<Item = (usize, &Explanation)> + '_>;
    Review::accuracy => fn(&Review, Color) -> Option<f64>;
    Review::count => fn(&Review, Color, Verdict) -> usize;
    Review::moments => fn(&Review) -> Vec<usize>;
    Review::annotate => fn(&Review, &Record) -> Record;

    // The callback needs no traits but `Fn` and `Sync`.
    Reviewer::review => fn(&Reviewer, &Record, Box<dyn Fn(usize, usize) + Sync>) -> io::Result<Review>;
    Reviewer::explain => fn(&Reviewer, &Position, Move) -> io::Result<Explanation>;

    Searches::cover => fn(&Searches, &[Position]) -> bool;
    Searches::absorb => fn(&Searches, &Searches);

    Verdict::of => fn(Evaluation, Evaluation) -> Verdict;
    Verdict::is_marked => fn(Verdict) -> bool;
    Verdict::name => fn(Verdict) -> &'static str;
    Verdict::glyph => fn(Verdict) -> Option<u8>;

    Voice::to_mover => fn(Names) -> Voice;
    Voice::to_player => fn(Color, Names) -> Voice;
    Voice::to_onlooker => fn(Names) -> Voice;
    Voice::explanation => fn(Voice, &Explanation) -> String;
    Voice::fault => fn(Voice, &Explanation) -> Option<String>;
    Voice::purpose => fn(Voice, &Purpose, Color) -> String;
}

const MATE_IN_ONE: &str = "3r2k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1";

#[test]
fn a_blunder_is_reviewed_explained_and_annotated() {
    let mut game = Game::new(Position::from_fen(MATE_IN_ONE, Variant::Standard).unwrap());
    game.play(game.read_move("h3").unwrap());
    let record = Record::new(&game, []);
    let reviewer = Reviewer::default();
    let review = reviewer.review(&record, |_, _| {}).unwrap();
    assert!(reviewer.searches.cover(game.positions()));
    assert_eq!(review.moments(), [0]);
    assert_eq!(review.count(Color::White, Verdict::Blunder), 1);
    assert!(review.annotate(&record).to_string().contains("1. h3 $4"));

    let explanation = review.moves[0].as_ref().unwrap();
    assert!(Voice::to_mover(Names::CLASSIC).explanation(explanation).starts_with("You missed checkmate"));
    let mate = json!({
        "uci": "d1d8",
        "facts": {
            "piece": {"color": "white", "role": "rook"}, "from": "d1", "to": "d8",
            "captured": {"color": "black", "role": "rook", "square": "d8"},
            "promotion": null, "castling": null, "rook": null, "check": true,
        },
    });
    let tactic = json!({
        "motif": {"mate": {"moves": 1, "back_rank": true}}, "line": [mate], "after": 1,
        "haul": {"won": ["rook"], "given": [], "promoted": [], "points": 5},
    });
    assert_json(&explanation.reason, &json!({"missed": tactic}));
    assert_json(&explanation.with_best, &json!({"mates": 1}));
    assert_json(&explanation.verdict, &json!("blunder"));
}

#[test]
fn searches_that_the_release_serialised_are_read() {
    let stored = json!({MATE_IN_ONE: {"evaluation": {"mates": 1}, "line": "d1d8"}});
    let searches: Searches = serde_json::from_value(stored.clone()).unwrap();
    assert!(searches.cover(&[Position::from_fen(MATE_IN_ONE, Variant::Standard).unwrap()]));
    assert!(!searches.cover(&[Position::default()]));
    assert_eq!(serde_json::to_value(&searches).unwrap(), stored);
}

#[test]
fn enums_cast_to_the_same_numbers() {
    let verdicts = [Verdict::Best, Verdict::Good, Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder];
    assert_eq!(verdicts.map(|verdict| verdict as u8), [0, 1, 2, 3, 4]);
    let causes = [Cause::Ignored, Cause::Offered, Cause::LeftItsPost, Cause::OpenedTheWay, Cause::Other];
    assert_eq!(causes.map(|cause| cause as u8), [0, 1, 2, 3, 4]);
    let aspects = [
        Aspect::OwnKing,
        Aspect::AttackOnKing,
        Aspect::OwnPassedPawn,
        Aspect::OtherPassedPawn,
        Aspect::Pawns,
        Aspect::Activity,
    ];
    assert_eq!(aspects.map(|aspect| aspect as u8), [0, 1, 2, 3, 4, 5]);
}
