use oakboard_rules::Game;
use oakboard_search::{Book, Engine, Limits, Stop};
use rand::{
    SeedableRng,
    rngs::StdRng,
    seq::{IndexedRandom, SliceRandom},
};

/// A varied opening may favour a side by this many centipawns.
const FAIR: i32 = 90;
const ATTEMPTS: usize = 50;

/// Returns one of the book's lines, in a seeded order. Once they run out, each gets two more moves, so that no game is
/// played twice.
pub(super) fn nth(index: usize, seed: u64, rng: &mut StdRng) -> Game {
    let mut lines: Vec<_> = Book::built_in().lines().iter().collect();
    lines.shuffle(&mut StdRng::seed_from_u64(seed));
    let mut game = Game::default();
    for &mv in &lines[index % lines.len()].moves {
        game.play(mv);
    }
    if index < lines.len() {
        return game;
    }
    let mut judge = Engine::calibrated(1 << 20);
    (0..ATTEMPTS).find_map(|_| vary(game.clone(), &mut judge, rng)).unwrap_or(game)
}

fn vary(mut game: Game, judge: &mut Engine, rng: &mut StdRng) -> Option<Game> {
    for _ in 0..2 {
        game.play(*game.position().legal_moves().choose(rng)?);
    }
    let score = judge.search(&game, &Limits::depth(3), &Stop::default(), |_| {}).best()?.score;
    (score.centipawns().abs() <= FAIR).then_some(game)
}
