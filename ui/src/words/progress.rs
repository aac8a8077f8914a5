//! The player's rating.

use oakboard_human::Estimate;
use oakboard_protocol::{GamesEstimate, RatingView};
use oakboard_text::{message, text};

use super::paragraph;

/// Returns how far a rating may be off, nineteen times in twenty, as a round number.
pub(crate) fn margin(estimate: Estimate) -> u16 {
    (estimate.deviation + 2) / 5 * 10
}

/// Returns how far a rating can be trusted, and why.
pub(crate) fn standing(rating: RatingView) -> String {
    let RatingView { estimate, games, set_aside, .. } = rating;
    let middle = (estimate.rating + 5) / 10 * 10;
    let range =
        message!(progress_range, lowest = middle.saturating_sub(margin(estimate)), highest = middle + margin(estimate));
    let mut sentences = match games {
        0 => vec![message!(progress_not_begun)],
        count if rating.is_provisional => vec![range, message!(progress_provisional, count)],
        count => vec![range, message!(progress_settled, count)],
    };
    if set_aside > 0 {
        sentences.push(message!(progress_set_aside, count = set_aside));
    }
    paragraph(sentences)
}

pub(crate) fn suggested(GamesEstimate { estimate, games }: GamesEstimate) -> String {
    text!(start_games_suggest, count = games, rating = (estimate.rating + 5) / 10 * 10)
}

/// Returns a rating with the change that the last game made.
pub(crate) fn changed(rating: u16, change: i32) -> String {
    text!(rated_result, rating, change = format!("{change:+}").replace('-', "−"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_comes_with_its_range_and_what_it_rests_on() {
        let estimate = Estimate { rating: 1234, deviation: 61 };
        let rating =
            RatingView { estimate, games: 30, set_aside: 1, is_provisional: false, has_start: true, last_change: None };
        assert_eq!(
            standing(rating),
            "Your strength is very likely between 1110 and 1350. It rests on 30 rated games. \
             One that you left unfinished counts as a loss unless you resume it."
        );
        assert_eq!([changed(1234, -7), changed(980, 12)], ["Your rating: 1234 (−7)", "Your rating: 980 (+12)"]);
    }
}
