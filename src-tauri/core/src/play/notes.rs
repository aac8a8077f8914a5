//! What a position has to say for itself.

use oakboard_protocol::{Ending, Note, Trap};
use oakboard_rules::{Board, Game, MoveKind, Placed, Position, Role, attacks};

use crate::played::PlayedGame;

/// The fifty-move count is shown for its last ten moves.
const COUNTDOWN: u16 = 10;

impl PlayedGame {
    /// Returns the ending, or else the warnings that hold now, the most urgent first.
    pub(crate) fn notes(&self) -> Vec<Note> {
        let game = &self.game;
        let position = self.game.position();
        let last_move = game.turns().next_back().map(|(before, mv)| before.facts(mv));
        let en_passant_played = last_move.filter(|facts| facts.is_en_passant() && self.is_computer(facts.piece.color));
        if let Some(ending) = self.ending() {
            let trap = matches!(ending, Ending::Checkmate { .. } | Ending::Stalemate { .. }).then(|| trap(position));
            let other_result = self.first_result.filter(|&first| Some(first) != self.result());
            let mut notes = vec![Note::Ended { ending, trap }];
            notes.extend(en_passant_played.map(Note::EnPassantPlayed));
            notes.extend(other_result.map(Note::FirstResultStands));
            return notes;
        }
        let mut notes = Vec::new();
        let is_persons_turn = !self.is_computer(position.turn());
        if is_persons_turn && let Some(checker) = position.board().placed(position.checkers()).next() {
            notes.push(Note::Check { checker, king: position.king(position.turn()) });
        }
        notes.extend(en_passant_played.map(Note::EnPassantPlayed));
        if is_persons_turn && let Some(&mv) = position.legal_moves().iter().find(|mv| mv.kind() == MoveKind::EnPassant)
        {
            notes.push(Note::EnPassantOpen(position.facts(mv)));
        }
        if game.occurrences() == 2 {
            notes.push(Note::RepeatedOnce);
        }
        let moves_until_draw = (Game::FIFTY_MOVES - position.halfmove_clock()).div_ceil(2);
        if moves_until_draw <= COUNTDOWN {
            notes.push(Note::MovesUntilDraw(moves_until_draw));
        }
        notes
    }

    /// Returns what the computer's last move attacks, with the piece that moved or one that it uncovered.
    /// A check has its own note.
    pub(crate) fn attacks(&self) -> Option<Note> {
        let (before, _) = self.game.turns().next_back()?;
        if !self.is_computer(before.turn()) || self.ending().is_some() {
            return None;
        }
        let pairs = |board: &Board| -> Vec<(Placed, Placed)> {
            let prey = board.by_color(!before.turn()) & !board.by_role(Role::King);
            let targets = |attacker: Placed| {
                board
                    .placed(attacks::of(attacker.piece(), attacker.square, board.occupied()) & prey)
                    .map(move |target| (attacker, target))
            };
            board.placed(board.by_color(before.turn())).flat_map(targets).collect()
        };
        let old = pairs(before.board());
        let mut new = pairs(self.game.position().board());
        new.retain(|pair| !old.contains(pair));
        (!new.is_empty()).then_some(Note::Attacks(new))
    }
}

fn trap(position: &Position) -> Trap {
    let board = position.board();
    let side = position.turn();
    let king = position.king(side);
    let flights = attacks::king(king) & !board.by_color(side);
    Trap { king, checkers: board.placed(position.checkers()).collect(), flights: flights.into_iter().collect() }
}
