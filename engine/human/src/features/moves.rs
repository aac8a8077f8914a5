//! The facts about one move.

use oakboard_rules::{Bitboard, Move, MoveKind, Position, Role, Square, attacks};

use super::{
    inputs::{Inputs, UpTo, band, sign, up_to},
    situation::{Situation, front_span, gain_band, is_passed, role_on},
    survey::{Survey, cheapest, exchange, pawn_attacks, worth},
};

/// With no more pieces than this, a side is checked for stalemate.
const FEW_PIECES: u32 = 5;

/// A legal move, and the position that it leaves.
pub(super) struct Candidate<'a> {
    now: &'a Situation<'a>,
    mv: Move,
    role: Role,
    from: Square,
    to: Square,
    captured: Option<Role>,
    next: Position,
    after: Survey,
    /// What the piece attacks before and after the move.
    old_attacks: Bitboard,
    new_attacks: Bitboard,
    /// What the move wins or loses on its own square, in pawns.
    balance: i32,
}

impl<'a> Candidate<'a> {
    #[inline(always)]
    pub(super) fn new(now: &'a Situation<'a>, mv: Move) -> Self {
        let role = now.position.moved(mv);
        let landed = mv.promotion().unwrap_or(role);
        let to = mv.landing();
        let captured = now.position.captured(mv);
        let next = now.position.after(mv);
        let after = Survey::new(&next, now.us);
        let occupied = next.board().occupied();
        let won = captured.map_or(0, worth) + worth(landed) - worth(role);
        let hangs = after.theirs.targets.contains(to);
        let lost = if hangs { exchange(next.board(), to, occupied, !now.us, worth(landed)) } else { 0 };
        Self {
            now,
            mv,
            role,
            from: mv.from(),
            to,
            captured,
            next,
            after,
            old_attacks: attacks::of(role.of(now.us), mv.from(), now.board.occupied()),
            new_attacks: attacks::of(landed.of(now.us), to, occupied),
            balance: won - lost,
        }
    }

    #[inline(always)]
    pub(super) fn describe(&self, inputs: &mut Inputs) {
        self.describe_squares(inputs);
        self.describe_material(inputs);
        self.describe_contacts(inputs);
        self.describe_lines(inputs);
        self.describe_kings(inputs);
        self.describe_pawns(inputs);
        self.describe_sequence(inputs);
    }

    fn is_capture(&self) -> bool {
        self.captured.is_some()
    }

    fn is_safe(&self) -> bool {
        self.balance >= 0
    }

    fn balance_band(&self) -> UpTo<7> {
        band(self.balance, [-4, -1, 0, 1, 2, 4, 7])
    }

    /// Where it goes, and what stands around.
    #[inline(always)]
    fn describe_squares(&self, inputs: &mut Inputs) {
        let Self { now, role, from, to, .. } = *self;
        inputs.add((now.seen(from), now.seen(to)));
        inputs.add_rated((role, now.seen(to), now.phase));
        inputs.add((role, now.seen(from), now.phase));
        let forward = sign(now.offset(from, to).1);
        inputs.add_rated((role, forward, up_to::<5>(from.distance(to)), self.is_capture()));
        inputs.add_all_rated((self.mv.kind() == MoveKind::Castle).then_some(to.file() >= 4));
        inputs.add_all(self.mv.promotion().map(|promotion| (promotion, self.is_safe())));
        inputs.add_all((self.mv.kind() == MoveKind::EnPassant).then_some(()));

        let others = now.board.occupied() & !from.bit();
        for centre in [from, to] {
            inputs.add_all((attacks::king(centre) & others).into_iter().map(|square| {
                let (files, ranks) = now.offset(centre, square);
                (role, now.is_ours(square), role_on(now.board, square), sign(files), sign(ranks))
            }));
        }

        let open = !now.board.by_color(now.us) & !pawn_attacks(now.board.pieces(!now.us, Role::Pawn), !now.us);
        let freedom = |attacked: Bitboard| band((attacked & open).count().cast_signed(), [1, 2, 4, 6, 9]);
        inputs.add((role, freedom(self.old_attacks), freedom(self.new_attacks)));
        let ours = band(self.after.ours.mobility - now.survey.ours.mobility, [-5, -2, 0, 1, 3, 6]);
        let theirs = band(self.after.theirs.mobility - now.survey.theirs.mobility, [-5, -2, 0, 1, 3]);
        inputs.add((ours, theirs, self.is_capture()));
    }

    /// What it wins, and what it leaves each side to win.
    #[inline(always)]
    fn describe_material(&self, inputs: &mut Inputs) {
        let Self { now, role, from, to, captured, after, .. } = *self;
        let before = &now.survey;
        let board = self.next.board();
        let taken = gain_band(captured.map_or(0, worth));
        let is_check = self.next.in_check();
        inputs.add_rated((role, captured, self.balance_band()));
        inputs.add_all(captured.map(|captured| (role, captured, now.lead_band())));
        inputs.add_rated((gain_band(before.theirs.gain), gain_band(after.theirs.gain), taken));
        inputs.add((gain_band(before.ours.gain), gain_band(after.ours.gain), taken));
        inputs.add_rated((gain_band(after.ours.gain), gain_band(after.theirs.gain), is_check, self.is_safe()));

        // A capture from afar or backwards is the one that people overlook.
        inputs.add_all_rated(after.theirs.best_target.and_then(|target| {
            let attackers = board.attackers(target, board.occupied()) & board.by_color(!now.us);
            let (attacker, square) = cheapest(board, attackers)?;
            let is_last_moved = now.past[0].is_some_and(|last| last.to == square);
            let reach = band(square.distance(target).into(), [2, 3, 5]);
            Some((attacker, reach, sign(now.offset(square, target).1), is_last_moved, target == to))
        }));

        let was_ignored = |square| now.earlier_survey.hanging().contains(square);
        let hung = |square| before.hanging().contains(square);
        inputs.add_all(
            after
                .theirs
                .targets
                .into_iter()
                .map(|square| (role_on(board, square), square == to, hung(square), was_ignored(square), is_check)),
        );
        let rescued = before.theirs.targets & !after.theirs.targets;
        inputs.add_all(rescued.into_iter().map(|square| {
            (role_on(now.board, square), square == from, now.last_attacks.contains(square), was_ignored(square))
        }));
        let targets = up_to::<2>(after.ours.targets.count() + u32::from(is_check));
        inputs.add_all_rated(
            (after.ours.targets & !before.ours.targets)
                .into_iter()
                .map(|square| (role_on(board, square), self.new_attacks.contains(square), targets, self.is_safe())),
        );
    }

    /// What attacks and guards the piece, and what it attacks and guards, before and after.
    #[inline(always)]
    fn describe_contacts(&self, inputs: &mut Inputs) {
        let Self { now, role, from, to, after, .. } = *self;
        let before = &now.survey;
        let next = self.next.board();
        for (board, square) in [(now.board, from), (next, to)] {
            let attackers = board.attackers(square, board.occupied());
            let enemies = attackers & board.by_color(!now.us);
            let friends = attackers & board.by_color(now.us);
            let weakest = |pieces| cheapest(board, pieces).map(|(role, _)| role);
            inputs.add((role, weakest(enemies), enemies.has_several(), up_to::<2>(friends.count())));
            inputs.add((role, weakest(friends), enemies.any()));
        }

        let enemies = next.by_color(!now.us);
        inputs.add_all((self.new_attacks & enemies).into_iter().map(|square| {
            let is_guarded = after.theirs.attacks.contains(square);
            (
                role,
                role_on(next, square),
                is_guarded,
                self.old_attacks.contains(square),
                before.ours.attacks.contains(square),
            )
        }));
        inputs.add_all(
            (self.old_attacks & !self.new_attacks & enemies)
                .into_iter()
                .map(|square| (role, role_on(next, square), before.ours.targets.contains(square))),
        );
        let friends = next.by_color(now.us) & !to.bit() & !next.by_role(Role::King);
        let in_need = before.theirs.attacks | !before.ours.attacks;
        inputs.add_all((self.new_attacks & !self.old_attacks & friends & in_need).into_iter().map(|square| {
            (
                role,
                role_on(next, square),
                before.theirs.attacks.contains(square),
                before.theirs.targets.contains(square),
            )
        }));
        let left_in_need = after.theirs.attacks | !after.ours.attacks;
        inputs.add_all((self.old_attacks & !self.new_attacks & friends & left_in_need).into_iter().map(|square| {
            (role, role_on(next, square), after.theirs.attacks.contains(square), after.theirs.targets.contains(square))
        }));
    }

    /// The pins, skewers and batteries that it makes or ends.
    #[inline(always)]
    fn describe_lines(&self, inputs: &mut Inputs) {
        let Self { now, role, from, to, .. } = *self;
        let next = self.next.board();
        for (board, square, attacked) in [(now.board, from, self.old_attacks), (next, to, self.new_attacks)] {
            let blockers = attacked & board.occupied();
            let behind = attacks::of(role.of(now.us), square, board.occupied() ^ blockers) & !attacked;
            let prizes = behind & board.by_color(!now.us) & !board.by_role(Role::Pawn);
            inputs.add_all(prizes.into_iter().filter_map(|prize| {
                let front = (attacks::between(square, prize) & blockers).first()?;
                Some((role, now.is_ours(front), role_on(board, front), role_on(board, prize)))
            }));

            let diagonal = attacks::bishop(square, board.occupied());
            let straight = attacks::rook(square, board.occupied());
            let sliders = diagonal & board.diagonal_sliders() | straight & board.straight_sliders();
            inputs.add_all(sliders.into_iter().map(|slider| {
                let beyond = attacks::line(slider, square) & (diagonal | straight) & board.occupied() & !slider.bit();
                let shielded = beyond.first().map(|piece| (now.is_ours(piece), role_on(board, piece)));
                (now.is_ours(slider), role_on(board, slider), shielded, attacks::line(from, to).contains(slider))
            }));
        }
    }

    /// What it does to the two kings.
    #[inline(always)]
    fn describe_kings(&self, inputs: &mut Inputs) {
        let Self { now, role, from, to, after, .. } = *self;
        let before = &now.survey;
        let is_check = self.next.in_check();
        let may_be_stuck = is_check || self.next.board().by_color(!now.us).count() <= FEW_PIECES;
        let replies = may_be_stuck.then(|| up_to::<4>(self.next.legal_moves().len()));
        let is_discovered = (self.next.checkers() & !to.bit()).any();
        inputs.add_all_rated(replies.map(|replies| (replies, is_check, is_discovered, sign(self.balance))));

        for side in [now.us, !now.us] {
            let king = now.position.king(side);
            let (files, ranks) = now.offset(king, to);
            inputs.add((role, up_to::<4>(files.abs()), up_to::<10>(ranks + 5)));
            inputs.add((role, sign(i32::from(to.distance(king)) - i32::from(from.distance(king))), now.phase));
        }
        for (earlier, later) in [(&before.ours, &after.ours), (&before.theirs, &after.theirs)] {
            inputs.add((up_to::<5>(earlier.king_attacks), up_to::<5>(later.king_attacks), now.phase));
            inputs.add((up_to::<3>(earlier.safe_checks), up_to::<3>(later.safe_checks), is_check));
        }
        let flights = |position: &Position, side, attacked: Bitboard| {
            up_to::<4>((attacks::king(position.king(side)) & !position.board().by_color(side) & !attacked).count())
        };
        let theirs = flights(&self.next, !now.us, after.ours.attacks);
        inputs.add((flights(now.position, !now.us, before.ours.attacks), theirs, up_to::<2>(after.ours.safe_checks)));
        let ours = flights(&self.next, now.us, after.theirs.attacks);
        inputs.add((flights(now.position, now.us, before.theirs.attacks), ours, up_to::<2>(after.theirs.safe_checks)));
    }

    /// Open files, outposts and passed pawns.
    #[inline(always)]
    fn describe_pawns(&self, inputs: &mut Inputs) {
        let Self { now, role, from, to, .. } = *self;
        let ours = now.board.pieces(now.us, Role::Pawn) & !from.bit();
        let theirs = self.next.board().pieces(!now.us, Role::Pawn);
        let pawns_on = |files: Bitboard| ((files & ours).any(), (files & theirs).any());
        let file = Bitboard::file(to.file());
        inputs.add((role, pawns_on(Bitboard::file(from.file())), pawns_on(file), from.file() == to.file()));

        let rank = up_to::<7>(now.seen(to).rank());
        let is_outpost = (front_span(to, now.us) & !file & theirs).is_empty();
        let pushed = theirs.forward(!now.us) & !self.next.board().occupied();
        inputs.add((role, is_outpost, pawn_attacks(pushed, !now.us).contains(to), rank));
        inputs.add_all((role == Role::Pawn).then(|| {
            let is_isolated = (file.beside() & ours).is_empty();
            (rank, is_passed(self.next.board(), to, now.us), is_isolated, now.phase, self.is_safe())
        }));

        inputs.add_all((now.passed_pawns & !from.bit()).into_iter().map(|pawn| {
            let is_ours = now.is_ours(pawn);
            let owner = if is_ours { now.us } else { !now.us };
            let path = front_span(pawn, owner) & Bitboard::file(pawn.file());
            let bears = |square: Square, attacked: Bitboard| ((attacked | square.bit()) & (path | pawn.bit())).any();
            let advance = band(pawn.relative_to(owner).rank().into(), [4, 5, 6]);
            let approach = sign(i32::from(to.distance(pawn)) - i32::from(from.distance(pawn)));
            (role, is_ours, advance, approach, bears(from, self.old_attacks), bears(to, self.new_attacks))
        }));
        for pawns in [ours, theirs] {
            let nearest =
                |square: Square| up_to::<5>(pawns.into_iter().map(|pawn| pawn.distance(square)).min().unwrap_or(0));
            inputs.add_all((role == Role::King).then(|| (nearest(from), nearest(to), now.phase)));
        }
    }

    /// How it follows from the moves before it.
    #[inline(always)]
    fn describe_sequence(&self, inputs: &mut Inputs) {
        let Self { now, role, from, to, .. } = *self;
        let path = attacks::between(from, to) | to.bit();
        let [last, own_last, _, own_earlier] = now.past;
        inputs.add_all_rated(last.map(|last| {
            let answer = (to == last.to, self.new_attacks.contains(last.to), now.last_attacks.contains(from));
            (role, answer, last.captured.is_some(), path.contains(last.from), self.is_safe())
        }));
        inputs.add_all(last.map(|last| {
            let blocks = now.last_attacks.contains(to);
            (role, last.role, up_to::<4>(to.distance(last.to)), blocks, (self.new_attacks & now.last_attacks).any())
        }));
        inputs.add_all(own_last.map(|own| {
            let sequel = (from == own.to, path.contains(own.from), now.own_last_attacks.contains(to));
            (role, own.role, sequel, self.is_capture())
        }));
        for own in [own_last, own_earlier] {
            inputs.add_all(own.map(|own| {
                (role == own.role, up_to::<4>(from.distance(own.to)), up_to::<4>(to.distance(own.to)), to == own.from)
            }));
        }
        inputs.add((role, now.age(from), now.phase, now.survey.theirs.targets.contains(from)));
        inputs.add_all(self.is_capture().then(|| (now.age(to), self.balance_band())));

        // A move that has been passed over before tends to be passed over again.
        let was_possible =
            |back: &usize| now.history.earlier(*back).is_some_and(|earlier| self.was_possible_in(earlier));
        let chances = up_to::<3>([2, 4, 6].into_iter().take_while(was_possible).count());
        let earlier = &now.earlier_survey;
        let was_good =
            if self.is_capture() { earlier.ours.targets.contains(to) } else { !earlier.theirs.attacks.contains(to) };
        inputs.add_rated((chances, was_good, self.is_capture(), self.next.in_check(), sign(self.balance)));
        inputs.add((chances, role, was_good, now.survey.theirs.attacks.contains(to), earlier.theirs.gain > 0));

        let occurrences = now.history.occurrences(&self.next);
        inputs.add_all((occurrences > 0).then(|| (occurrences > 1, now.lead_band(), self.next.in_check())));
    }

    fn was_possible_in(&self, earlier: &Position) -> bool {
        let board = earlier.board();
        board.pieces(self.now.us, self.role).contains(self.from)
            && (attacks::between(self.from, self.to) & board.occupied()).is_empty()
            && board.piece_at(self.to) == self.now.board.piece_at(self.to)
    }
}
