//! Where the last few games were left, so that coming back finds the same place.

use std::collections::VecDeque;

use oakboard_pgn::internals::{Item, Place};
use oakboard_protocol::{Presentation, Subject};
use oakboard_rules::{Move, Position};

use super::OpenGame;
use crate::exercise::Exercise;

const MOST_KEPT: usize = 20;

struct LastVisit {
    subject: Subject,
    place: Place,
    position: Position,
    /// A Try again, with the move that it was to replace.
    retry: Option<(Exercise, Move)>,
    presentation: Presentation,
}

#[derive(Default)]
pub(super) struct LastVisits(VecDeque<LastVisit>);

impl LastVisits {
    pub(super) fn keep(&mut self, game: &mut OpenGame, presentation: Presentation) {
        let subject = game.id.map_or_else(|| game.subject.clone(), Subject::Stored);
        // These are opened to add a line at one place, where a move that is made at another would be saved too.
        if matches!(subject, Subject::OwnLines(..)) {
            return;
        }
        self.0.retain(|visit| visit.subject != subject);
        self.0.truncate(MOST_KEPT - 1);
        self.0.push_front(LastVisit {
            subject,
            place: game.place.clone(),
            position: *game.pgn.game_at(&game.place).position(),
            retry: game.coaching.retry.take().zip(game.next_on_main_line()),
            presentation,
        });
    }

    /// Puts a game that has just been opened where it was left, and returns how it was shown.
    pub(super) fn restore(&mut self, game: &mut OpenGame) -> Option<Presentation> {
        let index = self.0.iter().position(|visit| visit.subject == game.subject)?;
        let LastVisit { place, position, retry, presentation, .. } = self.0.remove(index)?;
        // Play or an import may have changed the game meanwhile.
        if game.has(&place) && *game.pgn.game_at(&place).position() == position {
            game.place = place;
            if let Some((exercise, replaced)) = retry
                && game.coaching.review.is_some()
                && game.next_on_main_line() == Some(replaced)
            {
                game.coaching.retry = Some(exercise);
            }
        }
        Some(presentation)
    }
}

impl OpenGame {
    fn next_on_main_line(&self) -> Option<Move> {
        let (_, moves) = self.pgn.main_line();
        *moves.get(self.place.main_line_ply()?)?
    }

    fn has(&self, wanted: &Place) -> bool {
        let mut is_found = *wanted == Place::default();
        self.pgn.walk(|item| is_found |= matches!(item, Item::Move { place, .. } if place == wanted));
        is_found
    }
}
