//! Sets a player's lapses against what is usual, and calls a habit only what chance does not explain.

use std::collections::BTreeMap;

use oakboard_human::Evidence;

use crate::{Breakdown, BriefReview, Finding, Habit, Insights, Month, Usual};

const FEWEST_GAMES: usize = 20;
/// Older games are of another player.
const MOST_GAMES: usize = 200;
const FINDINGS: usize = 3;
const EXAMPLES: usize = 3;
const MONTHS: usize = 6;
const FEWEST_GAMES_IN_A_MONTH: usize = 5;
/// Fewer lapses are no basis for advice.
const FEWEST_LAPSES: usize = 5;
/// By how many standard deviations a habit exceeds what is usual. With a dozen tests of small counts, fewer would
/// often name one by chance.
const SIGNIFICANT: f64 = 3.0;
/// Lapses come in clusters, so their count varies by this factor more than that of independent ones.
const CLUSTERING: f64 = 1.2;
/// How far, as a share, a usual rate is off for a player with no habit: the rating is an estimate, and opponents differ.
const MODEL_ERROR: f64 = 0.13;
/// The same for mates and the rarer tactics, which depend far more on what the opponents offer and find.
const MODEL_ERROR_IF_RARE: f64 = 0.35;
/// The ratings that have enough games behind their rates.
const KNOWN_RATINGS: (u16, u16) = (600, 2300);

struct Weighed<G> {
    finding: Finding<G>,
    /// Over all the games: beyond the usual for a habit, and else in all.
    cost: f64,
    /// By how many standard deviations a habit exceeds what is usual, and 0 for what is none.
    excess: f64,
}

impl<G: Clone> Insights<G> {
    /// Adds up games, the latest first. Without a `rating`, it takes the one that their moves suggest.
    pub fn of(all: &[(G, BriefReview)], rating: Option<u16>) -> Self {
        let games = &all[..all.len().min(MOST_GAMES)];
        let mut evidence = Evidence::default();
        for (_, game) in games {
            evidence += game.evidence;
        }
        let rating =
            rating.or(evidence.estimate().map(|it| it.rating)).unwrap_or(0).clamp(KNOWN_RATINGS.0, KNOWN_RATINGS.1);
        let games_needed = FEWEST_GAMES.saturating_sub(games.len());
        let mut insights =
            Self { games: games.len(), games_needed, rating, findings: Vec::new(), breakdown: Breakdown::default() };
        if games_needed == 0 {
            let mut weighed: Vec<_> =
                Habit::ALL.into_iter().filter_map(|habit| weigh(habit, games, all, rating.into())).collect();
            weighed.sort_by(|one, other| {
                other.finding.is_habit.cmp(&one.finding.is_habit).then(other.cost.total_cmp(&one.cost))
            });
            weighed.truncate(FINDINGS);
            // One habit brings others in its wake, which may cost more, but stand out less.
            weighed.sort_by(|one, other| other.excess.total_cmp(&one.excess));
            insights.findings = weighed.into_iter().map(|weighed| weighed.finding).collect();
            insights.breakdown = Breakdown::of(&all.iter().map(|(_, game)| game).collect::<Vec<_>>());
        }
        insights
    }
}

fn weigh<G: Clone>(
    habit: Habit,
    games: &[(G, BriefReview)],
    all: &[(G, BriefReview)],
    rating: f64,
) -> Option<Weighed<G>> {
    let lapses = || games.iter().flat_map(|(_, game)| &game.lapses).filter(|lapse| lapse.habit == habit);
    let count = Some(lapses().count()).filter(|&count| count >= FEWEST_LAPSES)? as f64;
    let exposure: f64 = games.iter().map(|(_, game)| game.exposure(habit)).sum();
    let [usual, above] = [rating, rating + 200.0].map(|rating| Usual::of(habit).at(rating) * exposure);
    // What happens at most once in a game varies as a coin does.
    let by_chance =
        if habit.is_of_the_opening() { usual * (1.0 - usual / exposure).max(0.0) } else { CLUSTERING * usual };
    let is_rare = matches!(habit, Habit::AllowedMate | Habit::MissedMate | Habit::AllowedTactic | Habit::MissedTactic);
    let model_error = if is_rare { MODEL_ERROR_IF_RARE } else { MODEL_ERROR };
    let excess = (count - usual - 1.0) / (by_chance + (model_error * usual).powi(2)).sqrt();
    let is_habit = excess > SIGNIFICANT;
    let cost: f64 = lapses().map(|lapse| f64::from(lapse.cost)).sum();
    let worst_of = |(id, game): &(G, BriefReview)| {
        let lapse = game.lapses.iter().filter(|lapse| lapse.habit == habit).max_by_key(|lapse| lapse.cost)?;
        Some((id.clone(), lapse.clone()))
    };
    let finding = Finding {
        habit,
        is_habit,
        rates: [count, usual, above].map(|count| count / counted_games(habit, games.iter().map(|(_, game)| game))),
        examples: games.iter().filter_map(worst_of).take(EXAMPLES).collect(),
        months: months(habit, all),
    };
    let (cost, excess) = if is_habit { (cost * (1.0 - usual / count), excess) } else { (cost, 0.0) };
    Some(Weighed { finding, cost, excess })
}

/// Returns the number of games that a habit's rate is over.
fn counted_games<'a>(habit: Habit, games: impl Iterator<Item = &'a BriefReview>) -> f64 {
    games.filter(|game| game.has_an_opening || !habit.is_of_the_opening()).count().max(1) as f64
}

fn months<G>(habit: Habit, games: &[(G, BriefReview)]) -> Vec<(Month, f64)> {
    let mut by_month: BTreeMap<Month, Vec<&BriefReview>> = BTreeMap::new();
    for (_, game) in games {
        if let Some(month) = game.month {
            by_month.entry(month).or_default().push(game);
        }
    }
    by_month.retain(|_, games| games.len() >= FEWEST_GAMES_IN_A_MONTH);
    let rate = |games: &[&BriefReview]| {
        games.iter().map(|game| game.count(habit)).sum::<usize>() as f64 / counted_games(habit, games.iter().copied())
    };
    // One month shows no movement.
    let skipped = if by_month.len() == 1 { 1 } else { by_month.len().saturating_sub(MONTHS) };
    by_month.iter().skip(skipped).map(|(&month, games)| (month, rate(games))).collect()
}
