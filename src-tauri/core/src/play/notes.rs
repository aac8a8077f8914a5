//! What a position has to say for itself.

use oakboard_protocol::{Ending, Note, Trap};
use oakboard_rules::{Board, Game, MoveKind, Placed, Position, Role, attacks};

use super::Play;

/// The fifty-move count is shown for its last ten moves.
const COUNTDOWN: u16 = 10;

impl Play {
    /// The ending, or else the warnings that hold now, the most urgent first.
    pub(crate) fn notes(&self) -> Vec<Note> {
        let (game, position) = (&self.game, self.game.position());
        let last_move = game.turns().next_back().map(|(before, mv)| before.facts(mv));
        let en_passant_played = last_move.filter(|facts| facts.is_en_passant() && self.is_computer(facts.piece.color));
        if let Some(ending) = self.ending() {
            let trap = matches!(ending, Ending::Checkmate { .. } | Ending::Stalemate { .. }).then(|| trap(position));
            return [Note::Ended { ending, trap }]
                .into_iter()
                .chain(en_passant_played.map(Note::EnPassantPlayed))
                .collect();
        }
        let persons_turn = !self.is_computer(position.turn());
        let checker = position.board().placed(position.checkers()).next();
        let en_passant = position.legal_moves().into_iter().find(|mv| mv.kind() == MoveKind::EnPassant);
        let moves_until_draw = (Game::FIFTY_MOVES - position.halfmove_clock()).div_ceil(2);
        [
            checker
                .filter(|_| persons_turn)
                .map(|checker| Note::Check { checker, king: position.king(position.turn()) }),
            en_passant_played.map(Note::EnPassantPlayed),
            en_passant.filter(|_| persons_turn).map(|mv| Note::EnPassantOpen(position.facts(mv))),
            (game.occurrences() == 2).then_some(Note::RepeatedOnce),
            (moves_until_draw <= COUNTDOWN).then_some(Note::MovesUntilDraw(moves_until_draw)),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// What the computer's last move attacks, with the piece that moved or one that it uncovered. A check has its own note.
    pub(crate) fn attacks(&self) -> Option<Note> {
        let (before, _) = self
            .game
            .turns()
            .next_back()
            .filter(|(before, _)| self.is_computer(before.turn()) && self.ending().is_none())?;
        let pairs = |board: &Board| -> Vec<(Placed, Placed)> {
            let prey = board.by_color(!before.turn()) & !board.by_role(Role::King);
            let targets = |attacker: Placed| {
                board
                    .placed(attacks::of(attacker.piece(), attacker.square, board.occupied()) & prey)
                    .map(move |target| (attacker, target))
            };
            board.placed(board.by_color(before.turn())).flat_map(targets).collect()
        };
        let (old, mut new) = (pairs(before.board()), pairs(self.game.position().board()));
        new.retain(|pair| !old.contains(pair));
        (!new.is_empty()).then_some(Note::Attacks(new))
    }
}

fn trap(position: &Position) -> Trap {
    let (board, side) = (position.board(), position.turn());
    let king = position.king(side);
    let flights = attacks::king(king) & !board.by_color(side);
    Trap { king, checkers: board.placed(position.checkers()).collect(), flights: flights.into_iter().collect() }
}
