use oakboard_rules::{Color, Game, Variant};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::*;
use crate::bench::{ENDGAMES, MIDDLEGAMES};

fn position(fen: &str) -> Position {
    Position::from_fen(fen, Variant::Standard).unwrap()
}

fn evaluate(evaluation: &Evaluation, position: &Position) -> i32 {
    Evaluator::new(evaluation).evaluate(position)
}

/// Returns a net whose neurons are off, on and in between, with output weights up to the largest.
fn random_net(rng: &mut StdRng) -> Arc<Net> {
    let limit = Net::LARGEST_OUTPUT_WEIGHT;
    let bytes: Vec<u8> = (0..Net::NUMBERS).flat_map(|_| rng.random_range(-limit..=limit).to_le_bytes()).collect();
    Arc::new(Net::from_bytes(&bytes).unwrap())
}

/// Returns the positions of random games, half of them Chess960, in which moves are also taken back as in a search.
fn random_walk(rng: &mut StdRng, games: usize) -> Vec<Position> {
    let mut positions = Vec::new();
    for number in 0..games {
        let chess960 = Position::chess960(rng.random_range(0..960));
        let mut game = if number % 2 == 0 { Game::default() } else { Game::new(chess960) };
        for _ in 0..400 {
            match game.position().legal_moves().choose(rng) {
                Some(&mv) if rng.random_bool(0.9) => game.play(mv),
                _ => game.truncate(game.moves().len().saturating_sub(rng.random_range(1..6))),
            }
            positions.push(*game.position());
        }
    }
    positions
}

/// On x86-64 the fastest kernel is AVX2, and under `scripts/test-arm` it is NEON. The sum ties the two runs together.
#[test]
fn every_kernel_and_a_fresh_accumulator_agree_over_random_games() {
    #[cfg(target_arch = "aarch64")]
    assert_eq!(Kernel::fastest().name(), "NEON");

    let mut rng = StdRng::seed_from_u64(1);
    let positions = random_walk(&mut rng, 12);
    let mut evaluator = Evaluator::new(&Evaluation::default());
    let checksums = [random_net(&mut rng), Net::built_in()].map(|net| {
        let accumulators = |kernel| Accumulators::new(Arc::clone(&net), kernel);
        let mut running = [Kernel::PORTABLE, Kernel::fastest()].map(accumulators);
        positions.iter().fold(0_i32, |checksum, position| {
            let (hand_written, features) = evaluator.hand_written(position);
            let fresh = accumulators(Kernel::PORTABLE).score(position, hand_written, features);
            let scores = running.each_mut().map(|running| running.score(position, hand_written, features));
            assert_eq!(scores, [fresh; 2], "{}", position.fen());
            checksum.wrapping_mul(31).wrapping_add(fresh)
        })
    });
    assert_eq!(checksums[0], 497_396_542);
}

#[test]
fn swapping_the_colours_changes_nothing() {
    for evaluation in [Evaluation::default(), Evaluation::hand_written(Weights::built_in())] {
        for fen in MIDDLEGAMES.iter().chain(&ENDGAMES) {
            let swap_case = |c: char| if c.is_uppercase() { c.to_ascii_lowercase() } else { c.to_ascii_uppercase() };
            let rows: Vec<&str> = fen.split(' ').next().unwrap().rsplit('/').collect();
            let board: String = rows.join("/").chars().map(swap_case).collect();
            let swapped = position(&format!("{board} {}", position(fen).turn().choose('b', 'w')));
            assert_eq!(evaluate(&evaluation, &position(fen)), evaluate(&evaluation, &swapped), "{fen}");
        }
    }
}

#[test]
fn no_net_can_spoil_the_endings_that_are_known() {
    let whites_score = |evaluation: &Evaluation, fen: &str| {
        let position = position(fen);
        evaluate(evaluation, &position) * if position.turn() == Color::White { 1 } else { -1 }
    };
    let nets = (0..8).map(|seed| random_net(&mut StdRng::seed_from_u64(seed))).chain([Net::built_in()]);
    for evaluation in nets.map(Evaluation::neural) {
        for (what, fen, scores) in [
            ("a queen", "8/8/8/4k3/8/8/8/3QK3 b", 900..=5000),
            ("two bishops", "8/8/8/4k3/8/8/8/2B1KB2 w", 600..=5000),
            ("bishop and knight", "8/8/8/4k3/8/8/8/4KBN1 w", 600..=5000),
            ("the wrong bishop", "7k/8/5K1P/8/8/8/8/5B2 w", 0..=0),
            ("the wrong bishop for black", "2b5/8/8/p7/p7/2k5/8/1K6 b", 0..=0),
            ("two knights", "8/8/8/4k3/8/8/8/1N2K1N1 w", -60..=60),
            ("a knight against a pawn", "8/8/4p3/4k3/8/8/8/4K1N1 w", -5000..=0),
            ("a rook against a bishop", "8/8/3b4/4k3/8/8/8/R3K3 w", -60..=60),
        ] {
            let score = whites_score(&evaluation, fen);
            assert!(scores.contains(&score), "{what}: {score}");
        }
    }
    assert!(whites_score(&Evaluation::default(), "7k/8/5K1P/8/8/8/8/2B5 w") > 200, "the right bishop");
}

#[test]
fn bytes_that_are_no_net_are_refused() {
    assert_eq!(Net::from_bytes(&[0; 10]), Err(NetError::Length(10)));
    assert_eq!(Net::from_bytes(&vec![1; 2 * Net::NUMBERS]), Err(NetError::OutputWeight(257)));
}
