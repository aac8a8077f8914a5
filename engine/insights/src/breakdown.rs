//! Results and accuracy by part of the game, colour, opening and time left.

use std::{array, cmp::Reverse, collections::BTreeMap};

use oakboard_rules::Color;

use crate::{Breakdown, BriefReview, Outcomes, Share, Slice};

const FEWEST_GAMES: u32 = 5;
const FEWEST_MOVES: u32 = 50;
const OPENINGS: usize = 6;

impl Breakdown {
    pub(crate) fn of(games: &[&BriefReview]) -> Self {
        let such_that =
            |holds: &dyn Fn(&BriefReview) -> bool| games.iter().copied().filter(|game| holds(game)).collect::<Vec<_>>();
        let mut by_opening: BTreeMap<&str, Vec<&BriefReview>> = BTreeMap::new();
        for game in games {
            if let Some(name) = &game.opening {
                by_opening.entry(name).or_default().push(game);
            }
        }
        let mut by_opening: Vec<_> = by_opening.into_iter().collect();
        by_opening.sort_by_key(|(_, games)| Reverse(games.len()));
        let when_winning = outcomes(&such_that(&|game| game.stood_to_win));
        let when_losing = outcomes(&such_that(&|game| game.stood_to_lose));
        let of_all = |part, of: Outcomes| {
            Some(Share { part, whole: of.won + of.drawn + of.lost }).filter(|it| it.whole >= FEWEST_GAMES)
        };
        Self {
            stages: array::from_fn(|stage| {
                let accuracy = percent(games.iter().map(|game| game.accuracy[stage]))?;
                Some(Slice { outcomes: outcomes(&such_that(&|game| game.last_stage == stage)), accuracy })
            }),
            colors: Color::ALL.map(|side| slice(&such_that(&|game| game.side == side))),
            openings: by_opening
                .iter()
                .filter_map(|(name, games)| Some(((*name).into(), slice(games)?)))
                .take(OPENINGS)
                .collect(),
            converted: of_all(when_winning.won, when_winning),
            saved: of_all(when_losing.won + when_losing.drawn, when_losing),
            by_time_left: array::from_fn(|band| {
                Some(sum(games.iter().map(|game| game.by_time_left[band]))).filter(|it| it.whole >= FEWEST_MOVES)
            }),
        }
    }
}

fn sum(shares: impl Iterator<Item = Share>) -> Share {
    shares.fold(Share::default(), |sum, it| Share { part: sum.part + it.part, whole: sum.whole + it.whole })
}

/// Returns the accuracy of some moves, if there are enough.
fn percent(accuracies: impl Iterator<Item = Share>) -> Option<u8> {
    let Share { part, whole } = sum(accuracies);
    (whole >= 100 * FEWEST_MOVES).then(|| (100.0 * f64::from(part) / f64::from(whole)).round() as u8)
}

fn outcomes(games: &[&BriefReview]) -> Outcomes {
    let [lost, drawn, won] =
        [0, 1, 2].map(|points| games.iter().filter(|game| game.half_points == Some(points)).count() as u32);
    Outcomes { won, drawn, lost }
}

fn slice(games: &[&BriefReview]) -> Option<Slice> {
    let accuracy = percent(games.iter().flat_map(|game| game.accuracy))?;
    (games.len() >= FEWEST_GAMES as usize).then(|| Slice { outcomes: outcomes(games), accuracy })
}
