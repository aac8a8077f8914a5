//! Where the pieces stand and how freely they move.

use oakboard_rules::{Bitboard, Color, Position, Role, Square, attacks};

use super::{
    Tally, king,
    pawns::ranks_ahead,
    terms::{self, Term},
};

const CENTRE: Bitboard = Bitboard(0x0000_0018_1800_0000);

/// The squares that one side attacks.
pub(super) struct AttackMaps {
    pub(super) by_role: [Bitboard; 6],
    pub(super) all: Bitboard,
    pub(super) twice: Bitboard,
    /// The pieces that bear on the other king's zone.
    pub(super) king_attackers: u32,
}

impl AttackMaps {
    #[inline(always)]
    pub(super) fn of(&self, role: Role) -> Bitboard {
        self.by_role[role.index()]
    }

    #[inline(always)]
    fn include(&mut self, role: Role, squares: Bitboard) {
        self.by_role[role.index()] |= squares;
        self.twice |= self.all & squares;
        self.all |= squares;
    }
}

/// Counts a piece's square, by itself and as seen from each king.
#[inline(always)]
pub(super) fn place(position: &Position, us: Color, role: Role, square: Square, tally: &mut impl Tally) {
    let mirror = if position.king(us).file() < 4 { 7 } else { 0 };
    tally.add_placement(us, terms::PLACE.at(role.index() * 8, square.relative_to(us).index() ^ mirror), 1);
    if role != Role::King {
        tally.add_placement(us, terms::MATERIAL_SHIFT.at(0, role.index()), 1);
        tally.add_placement(us, seen_from(position.king(us), terms::NEAR_OWN_KING, us, role, square), 1);
        tally.add_placement(us, seen_from(position.king(!us), terms::NEAR_OTHER_KING, us, role, square), 1);
    }
}

#[inline(always)]
fn seen_from(king: Square, term: Term, us: Color, role: Role, square: Square) -> usize {
    let ranks = usize::from(7 + us.rank(square.rank()) - us.rank(king.rank()));
    term.at(role.index() * 15 + ranks, square.file().abs_diff(king.file()).into())
}

/// Counts the knights, bishops, rooks and queens of `us`, and returns all that the side attacks.
#[inline(always)]
pub(super) fn count_activity(position: &Position, us: Color, tally: &mut impl Tally) -> AttackMaps {
    let board = position.board();
    let pawns = board.pieces(us, Role::Pawn);
    let mut attack_maps =
        AttackMaps { by_role: [Bitboard::EMPTY; 6], all: Bitboard::EMPTY, twice: Bitboard::EMPTY, king_attackers: 0 };
    attack_maps.include(Role::Pawn, pawns.forward(us).east());
    attack_maps.include(Role::Pawn, pawns.forward(us).west());
    attack_maps.include(Role::King, attacks::king(position.king(us)));

    count_role_activity(position, us, Role::Knight, terms::KNIGHT_MOBILITY, &mut attack_maps, tally);
    count_role_activity(position, us, Role::Bishop, terms::BISHOP_MOBILITY, &mut attack_maps, tally);
    count_role_activity(position, us, Role::Rook, terms::ROOK_MOBILITY, &mut attack_maps, tally);
    count_role_activity(position, us, Role::Queen, terms::QUEEN_MOBILITY, &mut attack_maps, tally);

    let bishops = board.pieces(us, Role::Bishop);
    let minors = bishops | board.pieces(us, Role::Knight);
    let pair = (bishops & Bitboard::LIGHT).any() && (bishops & !Bitboard::LIGHT).any();
    tally.add_placement(us, terms::BISHOP_PAIR.start, pair.into());
    tally.add_placement(us, terms::MINOR_BEHIND_PAWN.start, (minors.forward(us) & board.by_role(Role::Pawn)).count());
    attack_maps
}

#[inline(always)]
fn count_role_activity(
    position: &Position,
    us: Color,
    role: Role,
    mobility: Term,
    attack_maps: &mut AttackMaps,
    tally: &mut impl Tally,
) {
    let board = position.board();
    let pawns = board.pieces(us, Role::Pawn);
    let their_pawns = board.pieces(!us, Role::Pawn);
    let blocked_pawns = pawns & board.occupied().forward(!us);
    let usable = !(their_pawns.forward(!us).beside() | blocked_pawns | position.king(us).bit());
    // A slider sees through its own pieces that move the same way.
    let transparent = match role {
        Role::Bishop => board.diagonal_sliders() & board.by_color(us),
        Role::Rook => board.straight_sliders() & board.by_color(us),
        _ => Bitboard::EMPTY,
    };
    for square in board.pieces(us, role) {
        let attacked = attacks::of(role.of(us), square, board.occupied() ^ transparent);
        let in_zone = attacked & king::zone(position.king(!us));
        attack_maps.include(role, attacked);
        attack_maps.king_attackers += u32::from(in_zone.any());
        place(position, us, role, square, tally);
        tally.add(us, mobility.nth((attacked & usable).count()));
        tally.add_times(us, terms::ZONE_ATTACKS.at(0, role.index()), in_zone.count());
        tally.add_placement(us, terms::WITH_PAWNS.at(0, role.index()), pawns.count());

        let file = Bitboard::file(square.file());
        if matches!(role, Role::Knight | Role::Bishop) {
            let attacking_pawns = their_pawns & file.beside() & ranks_ahead(us, square);
            let outpost = attacking_pawns.is_empty() & (3..=5).contains(&us.rank(square.rank()));
            let guarded = attack_maps.of(Role::Pawn).contains(square);
            tally.add_placement(us, terms::OUTPOST.at((role == Role::Bishop).into(), guarded.into()), outpost.into());
        }
        if role == Role::Bishop {
            let color = if square.is_light() { Bitboard::LIGHT } else { !Bitboard::LIGHT };
            let sees_centre = (attacks::bishop(square, pawns | their_pawns) & CENTRE).has_several();
            tally.add_placement(us, terms::BISHOP_PAWNS.at(0, 0), (color & pawns & !blocked_pawns).count());
            tally.add_placement(us, terms::BISHOP_PAWNS.at(0, 1), (color & blocked_pawns).count());
            tally.add_placement(us, terms::LONG_DIAGONAL.start, sees_centre.into());
        }
        if role == Role::Rook {
            let open = (file & their_pawns).is_empty();
            tally.add_placement(us, terms::ROOK_FILE.nth(open), (file & pawns).is_empty().into());
        }
    }
}
