//! One habit: how often it shows, where it has, and how to practise against it.

use leptos::prelude::*;
use oakboard_book::{Target, Thumbnail};
use oakboard_insights::{Finding, Habit, Lapse};
use oakboard_practice::Pattern;
use oakboard_protocol::{StoredGameId, Topic};
use oakboard_rules::{Placed, Position, Square};
use oakboard_text::{Language, text};

use super::bars::{Bar, bars};
use crate::{
    coaching::passage_on,
    learn::{draw_thumbnail, passage},
    route,
};

/// Returns the passage that works against a habit.
fn passage_against(habit: Habit) -> Target {
    Target::parse(match habit {
        Habit::LoosePiece => passage!("before-you-move#is-my-square-safe"),
        Habit::IgnoredThreat => passage!("before-you-move#what-did-the-last-move-attack"),
        Habit::AllowedFork => passage!("fork#guarding-against-forks"),
        Habit::AllowedMate => passage!("king-safety"),
        Habit::EarlyQueen => passage!("opening#bring-out-your-pieces"),
        Habit::KingInTheMiddle => passage!("king-safety#castle-early"),
        Habit::EndingMistake => passage!("endgame"),
        Habit::MissedCapture => return passage_on(Pattern::HangingPiece),
        Habit::MissedFork => return passage_on(Pattern::Fork),
        Habit::AllowedTactic | Habit::MissedTactic => return passage_on(Pattern::Pin),
        Habit::MissedMate => return passage_on(Pattern::MateInTwo),
    })
}

/// Returns the whole board before a lapse, as its player saw it, with the move drawn.
fn picture(position: &Position, lapse: &Lapse) -> Thumbnail {
    let seen = |square: Square| position.turn().choose(square, Square::new(7 - square.file(), 7 - square.rank()));
    let board = position.board();
    Thumbnail {
        corner: Square::new(0, 0),
        size: 8,
        pieces: board.placed(board.occupied()).map(|piece| Placed { square: seen(piece.square), ..piece }).collect(),
        check: None,
        arrows: vec![(seen(lapse.from), seen(lapse.to))],
        rings: Vec::new(),
        dots: Vec::new(),
    }
}

fn example((game, lapse): &(StoredGameId, Lapse)) -> Option<AnyView> {
    let position = Position::from_fen_of_either_variant(&lapse.fen).ok()?;
    let label = text!(habits_example, number = position.move_number());
    let view = view! {
        <a href=route::link_to_reviewed_move(*game, lapse.ply) aria-label=label.clone() title=label>
            {draw_thumbnail(&picture(&position, lapse))}
        </a>
    };
    Some(view.into_any())
}

pub(super) fn card(finding: &Finding<StoredGameId>) -> AnyView {
    let bar = |(label, rate): (String, f64)| {
        let figure = finding.written(rate);
        let figure = if finding.habit.is_of_the_opening() {
            text!(insights_percent, percent = figure)
        } else {
            figure.format(Language::current())
        };
        Bar { label, length: rate, figure }
    };
    let players = [text!(habits_you), text!(habits_peers), text!(habits_above)].into_iter().zip(finding.rates);
    let months = finding.months.iter().map(|&(it, rate)| (text!(habits_month, month = it.month, year = it.year), rate));
    let months: Vec<Bar> = months.map(bar).collect();
    let trend = (!months.is_empty()).then(|| {
        view! {
            <details>
                <summary>{text!(habits_trend)}</summary>
                {bars("", 0.0, months)}
            </details>
        }
    });
    let view = view! {
        <div class="finding" class:is-habit=finding.is_habit>
            <header>
                <h3>{finding.habit.message().text()}</h3>
                <span class="aside">{if finding.is_habit { text!(habits_is_habit) } else { text!(habits_is_usual) }}</span>
            </header>
            <p>{finding.message().text()}</p>
            {bars("first-is-own", 0.0, players.map(bar).collect())}
            {trend}
            <figure class="examples">
                <figcaption class="aside">{text!(habits_examples)}</figcaption>
                {finding.examples.iter().filter_map(example).collect_view()}
            </figure>
            <div class="remedies">
                <a href=route::link_to(&passage_against(finding.habit))>{text!(habits_lesson)}</a>
                <a href=route::link_to_topic(Topic::against(finding.habit))>{text!(habits_puzzles)}</a>
            </div>
        </div>
    };
    view.into_any()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::square;

    #[test]
    fn a_lapse_of_blacks_is_pictured_from_blacks_side() {
        let fen = "k7/8/8/8/8/8/8/7K b - - 0 9";
        let lapse = Lapse {
            habit: Habit::LoosePiece,
            ply: 18,
            fen: fen.into(),
            from: square("a8"),
            to: square("b8"),
            cost: 20,
        };
        let picture = picture(&Position::from_fen_of_either_variant(fen).unwrap(), &lapse);
        assert_eq!(picture.arrows, [(square("h1"), square("g1"))]);
        assert!(
            picture.pieces.iter().any(|king| king.square == square("h1") && king.color == oakboard_rules::Color::Black)
        );
    }
}
