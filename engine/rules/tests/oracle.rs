//! Seeded random games, compared at every move with shakmaty and with our own judge.

use std::collections::BTreeSet;

use oakboard_rules::{Attempt, Bitboard, Color, Game, MoveList, Outcome, Position, Role, Selection};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position as _, fen::Fen, san::SanPlus};

/// Calls `check` on every position of `games` random games, half of them Chess960.
fn for_random_games(seed: u64, games: usize, mut check: impl FnMut(&Game)) {
    let mut rng = StdRng::seed_from_u64(seed);
    for round in 0..games {
        let start = if round % 2 == 0 { Position::default() } else { Position::chess960(rng.random_range(0..960)) };
        let mut game = Game::new(start);
        check(&game);
        while game.outcome().is_none() {
            game.play(*game.position().legal_moves().choose(&mut rng).expect("the game goes on"));
            check(&game);
        }
    }
}

fn oracle(position: &Position) -> Chess {
    let fen: Fen = position.fen().parse().expect("we write valid FEN");
    fen.into_position(CastlingMode::Chess960).expect("a played position is legal")
}

#[test]
fn moves_san_and_resulting_positions_agree_with_shakmaty() {
    for_random_games(1, 30, |game| {
        let position = game.position();
        let oracle = oracle(game.position());
        let ours: BTreeSet<_> =
            position.legal_moves().iter().map(|&mv| (position.san(mv), position.after(mv).fen())).collect();
        let theirs: BTreeSet<_> = (oracle.legal_moves().into_iter())
            .map(|mv| {
                let mut next = oracle.clone();
                let san = SanPlus::from_move_and_play_unchecked(&mut next, mv).to_string();
                (san, Fen::from_position(&next, EnPassantMode::Legal).to_string())
            })
            .collect();
        assert_eq!(ours, theirs, "{}", position.fen());
    });
}

#[test]
fn outcomes_agree_with_shakmaty() {
    let mut seen = BTreeSet::new();
    let mut earlier: Vec<Chess> = Vec::new();
    for_random_games(2, 150, |game| {
        let oracle = oracle(game.position());
        earlier.truncate(game.moves().len());
        let expected = [
            (oracle.is_checkmate(), Outcome::Checkmate),
            (oracle.is_stalemate(), Outcome::Stalemate),
            (oracle.is_insufficient_material(), Outcome::InsufficientMaterial),
            (earlier.iter().filter(|&past| *past == oracle).count() >= 2, Outcome::Repetition),
            (oracle.halfmoves() >= 100, Outcome::FiftyMoves),
        ];
        let expected = expected.into_iter().find_map(|(holds, outcome)| holds.then_some(outcome));
        assert_eq!(game.outcome(), expected, "{}", game.position().fen());
        for (ours, theirs) in Color::ALL.into_iter().zip([shakmaty::Color::White, shakmaty::Color::Black]) {
            assert_eq!(game.position().board().could_mate(ours), !oracle.has_insufficient_material(theirs));
        }
        seen.extend(expected.map(|outcome| outcome as u8));
        earlier.push(oracle);
    });
    assert_eq!(seen.len(), 5, "the games should reach every kind of ending");
}

#[test]
fn the_judge_accepts_exactly_the_generated_moves() {
    for_random_games(3, 10, |game| {
        let position = game.position();
        let mut accepted = BTreeSet::new();
        for from in position.board().by_color(position.turn()) {
            for (to, promotion) in Bitboard::ALL.into_iter().flat_map(|to| [(to, None), (to, Some(Role::Rook))]) {
                accepted.extend(game.judge(Attempt { from, to, promotion }).map(|mv| mv.bits()));
            }
        }
        let legal = position.legal_moves();
        let expected = legal.iter().filter(|mv| mv.promotion().is_none_or(|role| role == Role::Rook));
        assert_eq!(accepted, expected.map(|mv| mv.bits()).collect(), "{}", position.fen());
    });
}

#[test]
fn every_notation_reads_back() {
    for_random_games(4, 10, |game| {
        let position = game.position();
        assert_eq!(Position::from_fen(&position.fen(), position.variant()).as_ref(), Ok(position));
        for mv in position.legal_moves() {
            assert_eq!(game.read_move(&position.san(mv)), Ok(mv), "{}", position.fen());
            assert_eq!(game.read_move(&position.uci(mv)), Ok(mv), "{}", position.fen());
            assert_eq!(position.move_from_bits(mv.bits()), Some(mv));
        }
    });
}

#[test]
fn noisy_and_quiet_moves_split_the_legal_ones() {
    for_random_games(5, 10, |game| {
        let position = game.position();
        for (selection, noisy) in [(Selection::Noisy, true), (Selection::Quiet, false)] {
            let mut selected = MoveList::new();
            position.push_moves(selection, Bitboard::ALL, &mut selected);
            let mut expected = position.legal_moves();
            expected.retain(|mv| noisy == (position.captured(*mv).is_some() || mv.promotion().is_some()));
            assert_eq!(selected, expected, "{}", position.fen());
        }
    });
}
