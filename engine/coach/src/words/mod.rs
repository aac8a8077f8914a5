//! Chooses the messages that the coach says. Their words are in `oakboard-text`.

mod lines;
mod phrases;
mod principles;
mod story;
mod tactics;

use oakboard_rules::{Color, MoveFacts, Names};
use oakboard_text::{Message, message};
use phrases::Sides;

use crate::{
    Aspect, Evaluation, Explanation, Motif, Purpose, Reason, Tactic, Verdict,
    explanation::{Distinction, Draw},
    remark::Remark,
};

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

    /// Returns up to three English sentences about a move.
    pub fn explanation(self, explanation: &Explanation) -> String {
        self.explanation_messages(explanation).iter().map(Message::english).collect::<Vec<_>>().join(" ")
    }

    /// Returns what is wrong with the move in English, if that can be said without giving the better one away.
    pub fn fault(self, explanation: &Explanation) -> Option<String> {
        let sentences: Vec<_> = self.fault_messages(explanation).iter().map(Message::english).collect();
        (!sentences.is_empty()).then(|| sentences.join(" "))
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
    /// Returns up to three sentences about a move.
    pub fn explanation_messages(self, explanation: &Explanation) -> Vec<Message> {
        let sides = self.sides(explanation.played.facts.piece.color);
        let natural = explanation.details.natural_reply.as_ref();
        let mut sentences = match (explanation.verdict, &explanation.reason) {
            (Verdict::Best, _) => [vec![message!(coach_best)], self.praise_messages(explanation)].concat(),
            (Verdict::Good, _) => [vec![message!(coach_good)], self.praise_messages(explanation)].concat(),
            (_, Some(Reason::Missed(tactic))) => {
                let missed = sides.missed(&tactics::cut_short(tactic, natural));
                [missed].into_iter().chain(natural.map(|natural| sides.natural_reply(tactic, natural))).collect()
            }
            (_, &Some(Reason::MissedDraw { by, plies })) => vec![missed_draw(explanation, by, plies, sides)],
            _ => [self.fault_messages(explanation), vec![better_move(explanation, sides)]].concat(),
        };
        if explanation.details.is_hard_to_find {
            // That matters more to the player than a second line of play.
            if sentences.len() == 3 {
                sentences.remove(1);
            }
            sentences.push(message!(coach_hard_to_find, mover = sides.side(explanation.played.facts.piece.color)));
        }
        sentences
    }

    /// Returns what can be said for a move that is not marked, the rarer thing first.
    pub fn praise_messages(self, explanation: &Explanation) -> Vec<Message> {
        let side = explanation.played.facts.piece.color;
        let mover = self.sides(side).side(side);
        let distinction = explanation.details.distinction.map(|distinction| match distinction {
            Distinction::OnlyMove => message!(coach_only_move),
            Distinction::RarelyFound => message!(coach_rarely_found, mover),
            Distinction::MistakeNotRepeated => message!(coach_mistake_not_repeated, mover),
        });
        let purpose = explanation.details.purpose.as_ref().map(|purpose| self.purpose_message(purpose, side));
        if explanation.details.distinction > Some(Distinction::OnlyMove) {
            distinction.into_iter().chain(purpose).collect()
        } else {
            purpose.into_iter().chain(distinction).collect()
        }
    }

    /// Returns what is wrong with the move, as far as that can be said without giving the better one away.
    pub fn fault_messages(self, explanation: &Explanation) -> Vec<Message> {
        let played = &explanation.played.facts;
        let sides = self.sides(played.piece.color);
        let mover = sides.side(played.piece.color);
        let opponent = sides.side(!played.piece.color);
        let line = |plies: usize| {
            sides.moves(&explanation.refutation[..plies.min(explanation.refutation.len())], Some(played))
        };
        vec![match explanation.reason {
            None | Some(Reason::Missed(_) | Reason::MissedDraw { .. }) => return Vec::new(),
            Some(Reason::Allowed { ref tactic, cause, .. }) => {
                let natural = explanation.details.natural_reply.as_ref();
                let allowed = sides.allowed(&tactics::cut_short(tactic, natural), cause, played);
                return [allowed].into_iter().chain(natural.map(|it| sides.natural_reply(tactic, it))).collect();
            }
            Some(Reason::Stalemate) => message!(coach_stalemate, opponent),
            Some(Reason::PerpetualCheck { .. } | Reason::AllowedDraw { by: Draw::PerpetualCheck, .. }) => {
                message!(coach_perpetual_check, mover, opponent, line = line(1))
            }
            Some(Reason::AllowedDraw { by: Draw::Repetition, plies }) => {
                message!(coach_repetition, at_once = plies == 0, line = line(plies))
            }
            Some(Reason::AllowedDraw { by: Draw::Stalemate, plies }) => {
                message!(coach_stalemate_trick, opponent, line = line(plies.saturating_sub(1)))
            }
            Some(Reason::Flawed { flaw, plies }) => sides.flaw(flaw, plies, explanation),
            Some(Reason::Positional { aspect, .. }) => match aspect {
                Aspect::OwnKing => message!(coach_own_king, mover),
                Aspect::AttackOnKing => message!(coach_attack_on_king, opponent),
                Aspect::OwnPassedPawn => message!(coach_own_passed_pawn, opponent),
                Aspect::OtherPassedPawn => message!(coach_other_passed_pawn, mover, opponent),
                Aspect::Pawns => message!(coach_pawns, mover),
                Aspect::Activity => message!(coach_activity, mover),
            },
        }]
    }

    /// Returns one sentence about the move that `mover` has been shown.
    pub fn purpose_message(self, purpose: &Purpose, mover: Color) -> Message {
        message!(coach_purpose, purpose = self.sides(mover).purpose(purpose, mover))
    }

    /// Returns what to look for, without the piece or the move.
    pub fn idea_message(self, purpose: &Purpose, mover: Color) -> Message {
        let sides = self.sides(mover);
        match purpose {
            Purpose::Wins(tactic) => match (tactic.motif, lines::name(tactic, None)) {
                (_, Some(motif)) => message!(coach_idea_motif, motif),
                (Motif::Hanging { .. }, _) => message!(coach_idea_free_piece),
                _ => message!(coach_idea_gain),
            },
            Purpose::Parries(threat) => match threat.as_threat() {
                Some(threat) => {
                    message!(coach_idea_defend, opponent = sides.side(!mover), threat = sides.threat(threat))
                }
                None => message!(coach_idea_threaten),
            },
            Purpose::Threatens(_) => message!(coach_idea_threaten),
            &Purpose::Follows(principle) => {
                message!(coach_idea_principle, principle = sides.principle(principle, mover))
            }
        }
    }

    /// Returns why a line that has been played out works.
    pub fn solution_message(self, tactic: &Tactic) -> Message {
        let sides = self.sides(lines::winner(tactic));
        match tactic.motif {
            Motif::Mate { back_rank, .. } => {
                message!(coach_solution_mate, back_rank, loser = sides.side(!lines::winner(tactic)))
            }
            Motif::Hanging { victim, .. } => message!(coach_solution_free_piece, victim = sides.piece(victim)),
            _ => message!(
                coach_solution,
                line_and_outcome = sides.line_and_outcome(tactic, None, lines::Viewpoint::Winner)
            ),
        }
    }

    /// Returns the coach's short word to the one who plays `side`.
    pub fn remark_message(self, remark: &Remark, side: Color) -> Option<Message> {
        let sides = self.sides(side);
        match remark {
            &Remark::Warning(threat) => {
                Some(message!(coach_warning, opponent = sides.side(!side), threat = sides.threat(threat)))
            }
            Remark::Praise(played, purpose) => {
                Some(message!(coach_well_played, played = sides.mv(played), purpose = sides.purpose(purpose, side)))
            }
            Remark::Advice(flaw) => flaw.advice(),
        }
    }
}

impl Sides {
    /// Returns what a move by `mover` does, as it follows "it".
    fn purpose(self, purpose: &Purpose, mover: Color) -> Message {
        match purpose {
            Purpose::Wins(tactic) => self.wins(tactic),
            Purpose::Parries(threat) => self.parries(threat),
            &Purpose::Threatens(threat) => message!(coach_purpose_threat, threat = self.threat(threat)),
            &Purpose::Follows(principle) => self.principle(principle, mover),
        }
    }
}

fn missed_draw(explanation: &Explanation, by: Draw, plies: usize, sides: Sides) -> Message {
    let mover = sides.side(explanation.played.facts.piece.color);
    let line = |plies: usize| sides.moves(&explanation.best_line[..plies.min(explanation.best_line.len())], None);
    match by {
        Draw::Repetition => message!(coach_missed_repetition, mover, line = line(1)),
        Draw::Stalemate => message!(coach_missed_stalemate, mover, line = line(plies.saturating_sub(1))),
        Draw::PerpetualCheck => message!(coach_missed_perpetual_check, mover, line = line(1)),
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
    match (&explanation.reason, &explanation.details.purpose) {
        (
            &Some(Reason::Allowed {
                tactic: Tactic { motif: Motif::Hanging { victim, .. } | Motif::Exchange { victim, .. }, .. },
                saved: true,
                ..
            }),
            None | Some(Purpose::Parries(_)),
        ) => message!(coach_better_saves, best, victim = sides.piece(victim)),
        (_, Some(purpose)) => {
            message!(coach_better_because, best, purpose = sides.purpose(purpose, played.piece.color))
        }
        (_, None) => message!(coach_better, best),
    }
}
