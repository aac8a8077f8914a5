//! Chooses the messages that the coach says. Their words are in `oakboard-text`.

mod lines;
mod phrases;
mod tactics;

use oakboard_rules::{Color, MoveFacts, Names};
use oakboard_text::{Message, message};
use phrases::Sides;

use crate::{Aspect, Evaluation, Explanation, Motif, Purpose, Reason, Tactic, Verdict};

/// Whom the coach is talking to, and what the sides are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Voice {
    names: Names,
    listener: Listener,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Listener {
    Mover,
    Player(Color),
    Onlooker,
}

impl Voice {
    /// Returns a voice for which whoever made the move is "you".
    pub fn to_mover(names: Names) -> Self {
        Self { names, listener: Listener::Mover }
    }

    /// Returns a voice for which the one who plays `side` is "you", whoever made the move.
    pub fn to_player(side: Color, names: Names) -> Self {
        Self { names, listener: Listener::Player(side) }
    }

    /// Returns a voice for which both sides go by their colour.
    pub fn to_onlooker(names: Names) -> Self {
        Self { names, listener: Listener::Onlooker }
    }

    /// Returns one or two English sentences about a move.
    pub fn explanation(self, explanation: &Explanation) -> String {
        self.explanation_messages(explanation).iter().map(Message::english).collect::<Vec<_>>().join(" ")
    }

    /// Returns what is wrong with the move in English, if that can be said without giving the better one away.
    pub fn fault(self, explanation: &Explanation) -> Option<String> {
        self.fault_message(explanation).as_ref().map(Message::english)
    }

    /// Returns one English sentence about the move that `mover` has been shown.
    pub fn purpose(self, purpose: &Purpose, mover: Color) -> String {
        self.purpose_message(purpose, mover).english()
    }

    fn sides(self, mover: Color) -> Sides {
        let you = match self.listener {
            Listener::Mover => Some(mover),
            Listener::Player(side) => Some(side),
            Listener::Onlooker => None,
        };
        Sides { names: self.names, you }
    }
}

/// The same as messages, which can be put in any language. They are the app's insides, as `oakboard-text` is.
#[doc(hidden)]
impl Voice {
    /// Returns one or two sentences about a move.
    pub fn explanation_messages(self, explanation: &Explanation) -> Vec<Message> {
        let sides = self.sides(explanation.played.facts.piece.color);
        match (explanation.verdict, &explanation.reason) {
            (Verdict::Best, _) => vec![message!(coach_best)],
            (Verdict::Good, _) => vec![message!(coach_good)],
            (_, Some(Reason::Missed(tactic))) => vec![sides.missed(tactic)],
            _ => self.fault_message(explanation).into_iter().chain([better_move(explanation, sides)]).collect(),
        }
    }

    /// Returns what is wrong with the move, if that can be said without giving the better one away.
    pub fn fault_message(self, explanation: &Explanation) -> Option<Message> {
        let played = &explanation.played.facts;
        let sides = self.sides(played.piece.color);
        let mover = sides.side(played.piece.color);
        let opponent = sides.side(!played.piece.color);
        Some(match explanation.reason.as_ref()? {
            Reason::Missed(_) => return None,
            Reason::Allowed { tactic, cause, .. } => sides.allowed(tactic, *cause, played.piece.role),
            Reason::Stalemate => message!(coach_stalemate, opponent),
            Reason::PerpetualCheck { .. } => message!(coach_perpetual_check, mover, opponent),
            Reason::Positional { aspect, .. } => match aspect {
                Aspect::OwnKing => message!(coach_own_king, mover),
                Aspect::AttackOnKing => message!(coach_attack_on_king, opponent),
                Aspect::OwnPassedPawn => message!(coach_own_passed_pawn, opponent),
                Aspect::OtherPassedPawn => message!(coach_other_passed_pawn, mover, opponent),
                Aspect::Pawns => message!(coach_pawns, mover),
                Aspect::Activity => message!(coach_activity, mover),
            },
        })
    }

    /// Returns one sentence about the move that `mover` has been shown.
    pub fn purpose_message(self, purpose: &Purpose, mover: Color) -> Message {
        match purpose {
            Purpose::Wins(tactic) => self.sides(mover).wins(tactic),
            Purpose::Parries(threat) => self.sides(mover).parries(threat),
        }
    }
}

/// Returns the sentence that names the best move, and says what it would have done.
fn better_move(explanation: &Explanation, sides: Sides) -> Message {
    let played = &explanation.played.facts;
    let best = explanation.best_line.first().map_or(played, |line_move| &line_move.facts);
    if explanation.with_best == Evaluation::Mates(1) {
        // "With check" would be said twice.
        return message!(coach_better_mates, best = sides.move_instead(&MoveFacts { check: false, ..*best }, played));
    }
    let best = sides.move_instead(best, played);
    match explanation.reason {
        Some(Reason::Allowed {
            tactic: Tactic { motif: Motif::Hanging { victim, .. } | Motif::Exchange { victim, .. }, .. },
            saved: true,
            ..
        }) => message!(coach_better_saves, best, victim = sides.piece(victim)),
        _ => message!(coach_better, best),
    }
}
