//! Each legal move's chance of being played.

use std::sync::LazyLock;

use oakboard_rules::{Game, Move};

use crate::{
    Rating,
    features::Player,
    network::{Policy, Reranker, unpack},
    shortlist::{Glance, Shortlist, glance},
};

/// A move, and how likely a person is to play it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MoveChance {
    /// The move itself.
    pub mv: Move,
    /// From 0 to 1.
    pub chance: f32,
}

/// Returns every legal move at the end of a game, the likeliest first. Their chances add up to one.
pub fn predict(game: &Game, rating: Rating) -> Vec<MoveChance> {
    Model::built_in().predict(game, Player::rated(rating.points()))
}

/// Returns the same from the policy alone, which searches nothing and takes a small part of the time.
pub fn predict_at_a_glance(game: &Game, rating: Rating) -> Vec<MoveChance> {
    let glances = glance(&Model::built_in().policy, game, Player::rated(rating.points()));
    glances.iter().map(Glance::move_chance).collect()
}

/// The two networks.
#[derive(Default)]
pub struct Model {
    /// Scores every move.
    pub policy: Policy,
    /// Corrects the scores of the likeliest.
    pub reranker: Reranker,
}

impl Model {
    /// Returns the model that ships. It is unpacked at its first use.
    pub fn built_in() -> &'static Self {
        static MODEL: LazyLock<Model> = LazyLock::new(|| {
            let mut model = Model::default();
            let policy = unpack(include_bytes!("../weights/policy.bin"), model.policy.rows_mut());
            let reranker = unpack(include_bytes!("../weights/reranker.bin"), model.reranker.rows_mut());
            policy.and(reranker).expect("the weights were trained on these features");
            model
        });
        &MODEL
    }

    /// Returns every legal move at the end of a game, the likeliest first.
    pub fn predict(&self, game: &Game, player: Player) -> Vec<MoveChance> {
        let shortlist = Shortlist::new(&self.policy, game, player);
        let chances = self.reranker.run(&shortlist).chances;
        let others_before: f32 = shortlist.others.iter().map(|other| other.chance).sum();
        let others_now = chances[shortlist.entries.len()];
        let mut moves = Vec::new();
        for (entry, &chance) in shortlist.entries.iter().zip(&chances) {
            moves.push(MoveChance { mv: entry.mv, chance });
        }
        for other in shortlist.others {
            moves.push(MoveChance { chance: other.chance / others_before * others_now, ..other });
        }
        moves.sort_by(|first, second| second.chance.total_cmp(&first.chance));
        moves
    }
}
