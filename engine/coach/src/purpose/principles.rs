//! The plain things that a move achieves, read off the board.

use oakboard_rules::{Bitboard, Board, Color, Game, MoveFacts, Placed, Position, Role, Square, attacks};

use crate::{
    features::{self, Stage},
    motifs::{attacked_by, attackers, behind, is_in_danger, worth},
    principle::Principle,
};

/// A move, with what it takes to judge what it does.
struct Change<'a> {
    us: Color,
    stage: Stage,
    before: &'a Position,
    after: &'a Position,
    facts: MoveFacts,
    /// The piece that has moved, on its new square.
    piece: Placed,
    /// The position once the best reply has taken that piece, if it does.
    taken: Option<&'a Position>,
    /// Whether one of the mover's next two moves checks.
    checks_again: bool,
}

/// Returns what the first move of a line achieves, the most telling first.
pub(super) fn followed_by(line: &Game) -> Vec<Principle> {
    let ([before, after, rest @ ..], [mv, replies @ ..]) = (line.positions(), line.moves()) else { return Vec::new() };
    let facts = before.facts(*mv);
    let us = before.turn();
    let change = Change {
        us,
        stage: Stage::of(before),
        before,
        after,
        facts,
        piece: facts.promotion.unwrap_or(facts.piece.role).of(us).on(facts.to),
        taken: rest.first().filter(|_| replies.first().is_some_and(|reply| reply.to() == facts.to)),
        checks_again: rest.iter().skip(1).step_by(2).take(2).any(Position::in_check),
    };
    let finders = [
        Change::in_a_pawn_ending,
        Change::trade,
        Change::rescue,
        Change::guard,
        Change::castling,
        Change::capture,
        Change::passed_pawn,
        Change::lever,
        Change::pin_or_chase,
        Change::development,
        Change::attack,
        Change::centre,
        Change::rook_move,
        Change::kings_move,
        Change::kings_defence,
        Change::freedom,
        Change::space,
    ];
    finders.into_iter().filter_map(|find| find(&change)).collect()
}

impl Change<'_> {
    fn boards(&self) -> [&Board; 2] {
        [self.before.board(), self.after.board()]
    }

    fn is(&self, role: Role) -> bool {
        self.facts.piece.role == role
    }

    fn in_a_pawn_ending(&self) -> Option<Principle> {
        if !features::is_pawn_ending(self.before.board()) || !self.is(Role::King) {
            return None;
        }
        let enters = |&pawn: &Placed| {
            !features::is_in_square(self.facts.from, pawn) && features::is_in_square(self.facts.to, pawn)
        };
        (features::passed_pawns(self.after.board(), !self.us).find(enters).map(Principle::EntersSquare))
            .or_else(|| features::are_kings_opposed(self.after).then_some(Principle::TakesOpposition))
    }

    fn trade(&self) -> Option<Principle> {
        let them = !self.us;
        let end = self.taken?;
        let victim = self.facts.captured?;
        let board = self.before.board();
        let endangers = board
            .placed(attacked_by(board, victim) & board.by_color(self.us))
            .any(|it| it.square != self.facts.from && it.role != Role::King && is_in_danger(board, it));
        let is_retaken_by_king = end.king(them) == victim.square;
        if is_retaken_by_king && features::can_castle(self.before, them) {
            Some(Principle::StopsCastling)
        } else if (features::king_cover(self.before, them) & !end.board().pieces(them, Role::Pawn)).any()
            && self.stage != Stage::Ending
        {
            Some(Principle::OpensKing)
        } else if victim.role.points() < self.piece.role.points() {
            None
        } else if endangers || features::pieces_at_king(self.before, them, self.us).contains(victim.square) {
            Some(Principle::RemovesAttacker(victim))
        } else if features::lead(board, self.us) >= 2 && victim.role != Role::Pawn {
            Some(Principle::TradesWhenAhead)
        } else {
            let doubled = |board| features::doubled_pawns(board, them).count();
            (doubled(end.board()) > doubled(board)).then_some(Principle::DamagesPawns)
        }
    }

    fn rescue(&self) -> Option<Principle> {
        let [before, after] = self.boards();
        let piece = self.facts.piece.on(self.facts.from);
        let escapes = is_in_danger(before, piece) && !is_in_danger(after, self.piece) && self.taken.is_none();
        (escapes && !self.is(Role::King)).then_some(Principle::Rescues(piece))
    }

    fn guard(&self) -> Option<Principle> {
        let [before, after] = self.boards();
        let others = before.placed(before.by_color(self.us) & after.by_color(self.us) & !before.by_role(Role::King));
        let relieved = others.filter(|&it| is_in_danger(before, it) && !is_in_danger(after, it));
        let guarded = relieved.max_by_key(|it| worth(it.role))?;
        match self.facts.captured {
            Some(victim) if attacked_by(before, victim).contains(guarded.square) => {
                Some(Principle::RemovesAttacker(victim))
            }
            _ => Some(Principle::Guards(guarded)),
        }
    }

    fn castling(&self) -> Option<Principle> {
        self.facts.castling.map(|_| Principle::Castles)
    }

    fn capture(&self) -> Option<Principle> {
        let is_incidental =
            |victim: &Placed| victim.role == Role::Pawn && self.attack() == Some(Principle::AttacksKing);
        self.facts.captured.filter(|victim| self.taken.is_none() && !is_incidental(victim)).map(Principle::Captures)
    }

    fn passed_pawn(&self) -> Option<Principle> {
        let [before, after] = self.boards();
        let to = self.facts.to;
        if self.is(Role::Pawn) {
            let is_passed = |board, square| features::passed_pawns(board, self.us).any(|it| it.square == square);
            return match (is_passed(before, self.facts.from), is_passed(after, to)) {
                _ if self.taken.is_some() => None,
                (true, true) => Some(Principle::PushesPassedPawn),
                (false, true) => Some(Principle::MakesPassedPawn),
                _ => None,
            };
        }
        let mut passers = Color::ALL.into_iter().flat_map(|side| features::passed_pawns(after, side));
        let is_behind = |pawn: &Placed| {
            features::ahead(pawn.square, !pawn.color).contains(to)
                && attacked_by(after, self.piece).contains(pawn.square)
        };
        if self.is(Role::Rook)
            && self.facts.from.file() != to.file()
            && self.stage == Stage::Ending
            && let Some(pawn) = passers.find(is_behind)
        {
            return Some(Principle::GetsBehindPawn(pawn));
        }
        let holds = |board, piece: Placed, pawn: Placed| {
            ((attacked_by(board, piece) | piece.square.bit()) & features::ahead(pawn.square, pawn.color)).any()
        };
        let mut runners =
            features::passed_pawns(after, !self.us).filter(|pawn| features::row(pawn.square, pawn.color) >= 3);
        let from = self.facts.piece.on(self.facts.from);
        runners.find(|&pawn| holds(after, self.piece, pawn) && !holds(before, from, pawn)).map(Principle::StopsPawn)
    }

    fn lever(&self) -> Option<Principle> {
        let board = self.after.board();
        let king = self.after.king(!self.us);
        let is_on_a_wing = !(3..=4).contains(&king.file());
        let has_queen = board.pieces(self.us, Role::Queen).any();
        let is_quiet = self.is(Role::Pawn) && self.facts.captured.is_none();
        let mut attacked = (attacked_by(board, self.piece) & board.pieces(!self.us, Role::Pawn)).into_iter();
        (is_quiet && is_on_a_wing && has_queen && attacked.any(|pawn| pawn.file().abs_diff(king.file()) <= 1))
            .then_some(Principle::AttacksKingsPawns)
    }

    fn pin_or_chase(&self) -> Option<Principle> {
        let board = self.after.board();
        let pieces = board.by_color(!self.us) & !board.by_role(Role::Pawn) & !board.by_role(Role::King);
        if self.taken.is_some() || self.facts.check {
            return None;
        }
        board.placed(attacked_by(board, self.piece) & pieces).find_map(|target| {
            let is_dearer = |it: &Placed| {
                it.color == target.color && worth(it.role) > worth(target.role).max(worth(self.piece.role))
            };
            match behind(board, self.piece, target.square).filter(is_dearer) {
                Some(behind) => Some(Principle::Pins { pinned: target, behind }),
                None => (worth(target.role) > worth(self.piece.role)).then_some(Principle::Chases(target)),
            }
        })
    }

    fn development(&self) -> Option<Principle> {
        let comes_out = features::undeveloped(self.before.board(), self.us).contains(self.facts.from);
        (comes_out && self.stage != Stage::Ending && self.before.move_number() <= 20).then_some(Principle::Develops)
    }

    fn attack(&self) -> Option<Principle> {
        let them = !self.us;
        let only_king_moves = || self.after.legal_moves().iter().all(|&mv| self.after.moved(mv) == Role::King);
        let has_queen = self.after.board().pieces(self.us, Role::Queen).any();
        if self.facts.check && self.checks_again && has_queen && self.taken.is_none() {
            return Some(Principle::AttacksKing);
        }
        if self.facts.check {
            let could_castle = features::can_castle(self.before, them) && self.stage != Stage::Ending;
            let principle = if could_castle { Principle::StopsCastling } else { Principle::DrivesKing };
            return (self.taken.is_none() && only_king_moves()).then_some(principle);
        }
        let [before, after] = [self.before, self.after].map(|it| features::pieces_at_king(it, self.us, them));
        let joins = after.contains(self.facts.to) && !before.contains(self.facts.from) && after.has_several();
        (joins && self.stage != Stage::Ending).then_some(Principle::JoinsAttack)
    }

    fn centre(&self) -> Option<Principle> {
        (self.is(Role::Pawn) && features::is_central(self.facts.to) && self.stage != Stage::Ending)
            .then_some(Principle::TakesCentre)
    }

    fn rook_move(&self) -> Option<Principle> {
        let MoveFacts { from, to, .. } = self.facts;
        if !self.is(Role::Rook) || self.taken.is_some() {
            None
        } else if features::row(to, self.us) == 6 && from.rank() != to.rank() {
            Some(Principle::ReachesSeventhRow)
        } else {
            let is_open = (Bitboard::file(to.file()) & self.after.board().pieces(self.us, Role::Pawn)).is_empty();
            (is_open && from.file() != to.file()).then_some(Principle::TakesOpenFile)
        }
    }

    fn kings_move(&self) -> Option<Principle> {
        let from_centre = |square: Square| (2 * square.file()).abs_diff(7) + (2 * square.rank()).abs_diff(7);
        let advances = features::row(self.facts.to, self.us) > features::row(self.facts.from, self.us);
        let comes_in = from_centre(self.facts.to) < from_centre(self.facts.from) || advances;
        (self.is(Role::King) && self.stage == Stage::Ending && comes_in).then_some(Principle::ActivatesKing)
    }

    fn kings_defence(&self) -> Option<Principle> {
        let us = self.us;
        let king = self.after.king(us);
        let board = self.after.board();
        let is_walled_in =
            |board: &Board| (attacks::king(king) & !Bitboard::rank(king.rank()) & !board.by_color(us)).is_empty();
        let has_heavy_pieces = (board.straight_sliders() & board.by_color(!us)).any();
        if self.is(Role::Pawn) {
            let opens = is_walled_in(self.before.board())
                && !is_walled_in(board)
                && attackers(board, self.facts.from, !us).is_empty();
            return (opens && has_heavy_pieces && self.stage != Stage::Opening).then_some(Principle::MakesEscapeSquare);
        }
        let is_attacked = features::pieces_at_king(self.before, !us, us).has_several();
        let [before, after] = [self.before, self.after].map(|it| features::pieces_at_king(it, us, us));
        (is_attacked && after.contains(self.facts.to) && !before.contains(self.facts.from))
            .then_some(Principle::DefendsKing)
    }

    fn freedom(&self) -> Option<Principle> {
        if self.facts.check || self.before.in_check() {
            return None;
        }
        let [before, after] = self.boards();
        let pieces = before.placed(before.pieces(self.us, Role::Knight) | before.pieces(self.us, Role::Bishop));
        let gain = |piece: Placed| {
            let now = if piece.square == self.facts.from { self.piece } else { piece };
            features::safe_squares(after, now).saturating_sub(features::safe_squares(before, piece))
        };
        pieces
            .max_by_key(|&piece| gain(piece))
            .filter(|&piece| gain(piece) >= 3 && self.taken.is_none())
            .map(Principle::Frees)
    }

    fn space(&self) -> Option<Principle> {
        if self.before.in_check() {
            return None;
        }
        (self.is(Role::Pawn) && features::row(self.facts.to, self.us) >= 3 && self.taken.is_none())
            .then_some(Principle::GainsSpace)
    }
}
