//! The rating game by game, with its uncertainty as a band.

use leptos::prelude::*;
use oakboard_human::Estimate;
use oakboard_text::text;

use crate::words::progress::margin;

/// The plot is stretched from this square to whatever room there is, and its labels are text around it.
const SIDE: f64 = 1000.0;
/// A longer history is thinned to so many points.
const MOST_POINTS: usize = 300;

/// The ratings that the graph spans, and the gap between its lines.
#[derive(Debug, PartialEq)]
struct Axis {
    lowest: u16,
    highest: u16,
    gap: u16,
}

impl Axis {
    /// Returns one that holds every rating, and the latest one's band.
    fn around(estimates: &[Estimate]) -> Option<Self> {
        let last = *estimates.last()?;
        let band = [last.rating.saturating_sub(margin(last)), last.rating + margin(last)];
        let ratings = estimates.iter().map(|estimate| estimate.rating).chain(band);
        let lowest = ratings.clone().min()?;
        let highest = ratings.max()?;
        let gap = [50, 100, 200, 500].into_iter().find(|gap| highest - lowest <= 5 * gap).unwrap_or(1000);
        Some(Self { lowest: lowest / gap * gap, highest: highest.div_ceil(gap) * gap, gap })
    }

    fn y(&self, rating: u16) -> f64 {
        let rating = rating.clamp(self.lowest, self.highest);
        SIDE * f64::from(self.highest - rating) / f64::from(self.highest - self.lowest)
    }

    /// Returns the ratings that have a line, from the top down.
    fn lines(&self) -> impl Iterator<Item = u16> {
        (self.lowest..=self.highest).rev().step_by(self.gap.into())
    }
}

/// Returns the graph, once there is a game in it.
pub(super) fn graph(estimates: &[Estimate]) -> Option<AnyView> {
    let [first, .., last] = estimates else { return None };
    let axis = Axis::around(estimates)?;
    let games = estimates.len() - 1;
    // Counted from the end, so that the latest is always drawn.
    let shown: Vec<usize> = (0..=games).rev().step_by(games.div_ceil(MOST_POINTS)).collect();
    let points = |rating: fn(Estimate) -> u16| -> Vec<String> {
        let point =
            |&game: &usize| format!("{:.0},{:.0}", SIDE * game as f64 / games as f64, axis.y(rating(estimates[game])));
        shown.iter().map(point).collect()
    };
    let mut band = points(|estimate| estimate.rating + margin(estimate));
    band.extend(points(|estimate| estimate.rating.saturating_sub(margin(estimate))).into_iter().rev());
    let grid: String = axis.lines().map(|rating| format!("M0 {:.0}H{SIDE}", axis.y(rating))).collect();
    let view = view! {
        <section>
            <h2>{text!(progress_graph)}</h2>
            <div class="rating-graph" role="img" aria-label=text!(progress_graph_label, first = first.rating, last = last.rating)>
                <div class="ratings">{axis.lines().map(|rating| view! { <span>{rating}</span> }).collect_view()}</div>
                <svg viewBox=format!("0 0 {SIDE} {SIDE}") preserveAspectRatio="none">
                    <polygon points=band.join(" ") />
                    <path d=grid />
                    <polyline points=points(|estimate| estimate.rating).join(" ") />
                </svg>
                <div class="ends">
                    <span>{text!(progress_graph_start)}</span>
                    <span>{text!(progress_graph_game, count = games)}</span>
                </div>
            </div>
        </section>
    };
    Some(view.into_any())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_axis_has_round_ends_and_holds_the_last_band() {
        let estimates = [(800, 350), (1130, 200), (1020, 60)].map(|(rating, deviation)| Estimate { rating, deviation });
        let axis = Axis::around(&estimates).unwrap();
        assert_eq!(axis.lines().collect::<Vec<_>>(), [1200, 1100, 1000, 900, 800]);
        assert_eq!([1500, 1100, 0].map(|rating| axis.y(rating)), [0.0, 250.0, SIDE]);
    }
}
