//! The session as the page sees it.

use std::time::Instant;

use oakboard_protocol::{Clocks, GameView, MoveLabel, Note, PlayView, Scene, Status};
use oakboard_rules::{Color, Game};

use super::{Premove, Session};
use crate::{notation::opening, play::job::Question, scene};

impl Premove {
    fn into_note(self) -> Note {
        match self {
            Self::OnTheBoard(attempt) => Note::Premove { from: attempt.from, to: attempt.to },
            Self::Typed(text) => Note::TypedPremove(text),
        }
    }
}

impl Session {
    pub(crate) fn view(&self, now: Instant) -> PlayView {
        let play = &self.play;
        let game = GameView {
            id: play.id,
            computer: play.computer,
            pairing: play.pairing.clone(),
            scene: self.scene(),
            shown: self.shown(),
            moves: play.game.turns().map(|(position, mv)| MoveLabel::new(position, Some(mv))).collect(),
            opening: opening(&play.game),
            status: self.status(),
            notes: self.notes(),
            clocks: self.clocks(now),
            in_progress: play.in_progress(),
            can_undo: play.can_undo() || self.turn.has_unfinished_move(),
            counts: play.is_for_the_record() && play.first_result.is_none(),
            offers_to_stop: self.offers_to_stop && !self.settings.stop_after_blunder,
            is_rated: play.is_rated,
            recorded: play.first_result,
            is_blindfold: play.is_blindfold,
        };
        PlayView { revision: self.revision, game, kept: self.storage.kept_games(play.id) }
    }

    fn scene(&self) -> Scene {
        let game = &self.play.game;
        let altered = |alter: &dyn Fn(&mut Game)| {
            let mut game = game.clone();
            alter(&mut game);
            scene::still(&game)
        };
        match (self.turn.shown, self.turn.proposed) {
            (Some(ply), _) => altered(&|game| game.truncate(ply)),
            (_, Some(mv)) => altered(&|game| game.play(mv)),
            _ if self.play.ending().is_some() || self.turn.halted_by.is_some() => scene::still(game),
            _ if self.play.is_computer(self.play.turn()) => {
                Scene { movable: Some(self.play.player()), ..scene::still(game) }
            }
            _ => scene::playable(game),
        }
    }

    fn status(&self) -> Status {
        match (self.play.ending(), self.turn.awaited.as_ref().map(|awaited| awaited.question)) {
            (Some(ending), _) => Status::Over(ending),
            _ if self.turn.proposed.is_some() => Status::Confirming,
            _ if self.turn.halted_by.is_some() => Status::Halted,
            (_, Some(Question::Reply { .. })) => Status::Thinking,
            (_, Some(Question::Hint)) => Status::FindingHint,
            (_, Some(Question::WeighDraw)) => Status::WeighingDraw,
            (None, None) => Status::ToMove(self.play.turn()),
        }
    }

    /// Returns one thing at a time: what the player is in the middle of, else the answer to them, else the position's own.
    fn notes(&self) -> Vec<Note> {
        let turn = &self.turn;
        let foremost = (turn.shown.map(|_| Note::LookingBack))
            .or_else(|| turn.halted_by.clone().map(Note::Blunder))
            .or_else(|| turn.proposed.map(|mv| Note::Proposed(self.play.game.position().facts(mv))))
            .or_else(|| turn.premove.clone().map(Premove::into_note))
            .or_else(|| turn.remark.clone());
        match foremost {
            Some(Note::LookingBack) => vec![Note::LookingBack],
            Some(blunder @ Note::Blunder(_)) => turn.remark.clone().into_iter().chain([blunder]).collect(),
            Some(note) if self.play.ending().is_none() && note != Note::DrawDeclined => vec![note],
            remark => {
                let mut notes: Vec<Note> = remark.into_iter().chain(self.play.notes()).collect();
                // The rules come first, and a phone has room for only one thing.
                if notes.is_empty() && self.settings.coach_speaks != Some(false) {
                    notes.extend(turn.coach_says.clone());
                }
                if self.settings.show_attacks {
                    notes.extend(self.play.attacks());
                }
                notes
            }
        }
    }

    fn clocks(&self, now: Instant) -> Option<Clocks> {
        let clock = self.play.clock.as_ref()?;
        let running = clock.running_since.map(|_| self.play.turn());
        let left = |side| self.play.time_left(side, now).unwrap_or_default().as_millis() as u64;
        Some(Clocks { remaining_ms: Color::ALL.map(left), running, delay_ms: clock.delay_left(now).as_millis() as u64 })
    }
}
