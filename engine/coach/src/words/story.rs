//! The two sentences that a review starts with.

use oakboard_rules::{Color, MoveFacts};
use oakboard_text::{Message, message};

use super::{
    Voice,
    lines::name,
    phrases::{Sides, material},
};
use crate::{
    Motif, Reason,
    story::{Course, DoneWell, Moment, Story},
};

#[doc(hidden)]
impl Voice {
    /// Returns how the game was won or lost, and one thing that was done well.
    pub fn story_messages(self, story: &Story) -> Vec<Message> {
        let sides = self.sides(story.done_well.as_ref().map_or(Color::White, |&(side, _)| side));
        let mut sentences = vec![match &story.course {
            Course::Turned(moment) => message!(coach_story_turned, number = moment.number, slip = sides.slip(moment)),
            Course::WinSlipped(moment) => {
                message!(coach_story_win_slipped, number = moment.number, slip = sides.slip(moment))
            }
            &Course::Gradual(side) => message!(coach_story_gradual, winner = sides.side(side)),
            &Course::OffTheBoard(side) => {
                message!(coach_story_off_the_board, winner = sides.side(side), loser = sides.side(!side))
            }
            Course::Level => message!(coach_story_level),
        }];
        match &story.done_well {
            Some((side, DoneWell::Move(Moment { number, explanation }))) => {
                let mover = sides.side(*side);
                sentences.push(message!(
                    coach_story_good_move,
                    mover,
                    number = *number,
                    played = sides.mv(&MoveFacts { check: false, ..explanation.played.facts })
                ));
                sentences.extend(self.praise_messages(explanation).into_iter().take(1));
            }
            &Some((side, DoneWell::SoundRun(count))) => {
                sentences.push(message!(coach_story_sound_run, mover = sides.side(side), count));
            }
            None => {}
        }
        sentences
    }
}

impl Sides {
    /// Returns a mistake in a few words, such as "you allowed a fork".
    fn slip(self, Moment { explanation, .. }: &Moment) -> Message {
        let played = &explanation.played.facts;
        let mover = self.side(played.piece.color);
        match &explanation.reason {
            Some(Reason::Allowed { tactic, .. }) => match (tactic.motif, name(tactic, Some(played))) {
                (Motif::Hanging { victim, .. }, _) => message!(coach_slip_loose, mover, role = victim.role),
                (_, Some(motif)) => message!(coach_slip_allowed, mover, motif),
                _ => message!(coach_slip_lost, mover, material = material(&tactic.haul)),
            },
            Some(Reason::Missed(tactic)) => match name(tactic, None) {
                Some(motif) => message!(coach_slip_missed, mover, motif),
                None => message!(coach_slip_missed_gain, mover, material = material(&tactic.haul)),
            },
            Some(Reason::Stalemate | Reason::PerpetualCheck { .. } | Reason::AllowedDraw { .. }) => {
                message!(coach_slip_draw, mover)
            }
            _ => message!(coach_slip_move, mover, played = self.mv(&MoveFacts { check: false, ..*played })),
        }
    }
}
