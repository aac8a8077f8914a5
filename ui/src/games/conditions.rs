//! The choices that narrow the list of games.

use oakboard_human::Character;
use oakboard_protocol::{Filter, OpponentId, ResultFilter, Source, Step};
use oakboard_rules::{Color, Names};
use oakboard_text::text;

use crate::words;

/// A value for one part of the filter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Condition {
    Source(Option<Source>),
    Deleted,
    Opponent(Option<OpponentId>),
    Side(Option<Color>),
    Result(Option<ResultFilter>),
}

impl Condition {
    pub(super) fn applied_to(self, filter: Filter) -> Filter {
        match self {
            Self::Source(source) => Filter { source, deleted: false, ..filter },
            Self::Deleted => Filter { source: None, deleted: true, ..filter },
            Self::Opponent(opponent) => Filter { opponent, ..filter },
            Self::Side(side) => Filter { side, ..filter },
            Self::Result(result) => Filter { result, ..filter },
        }
    }

    pub(super) fn holds_in(self, filter: &Filter) -> bool {
        self.applied_to(filter.clone()) == *filter
    }
}

/// Conditions that exclude one another, each with its name. The first is the default.
pub(super) struct Group {
    pub(super) label: String,
    pub(super) options: Vec<(String, Condition)>,
}

/// `played` has the opponents in the record.
pub(super) fn groups(names: Names, played: &[OpponentId]) -> [Group; 4] {
    [kinds(), opponents(played), sides(names), results(names)]
}

fn kinds() -> Group {
    let options = vec![
        (text!(filter_all), Condition::Source(None)),
        (text!(filter_played), Condition::Source(Some(Source::Played))),
        (text!(filter_imported), Condition::Source(Some(Source::Imported))),
        (text!(filter_analysis), Condition::Source(Some(Source::Analysis))),
        (text!(filter_deleted), Condition::Deleted),
    ];
    Group { label: text!(filter_kind), options }
}

/// Of the plain ratings, which are too many to list, it has those that have been played.
fn opponents(played: &[OpponentId]) -> Group {
    let mut options = vec![(text!(filter_any_level), Condition::Opponent(None))];
    let steps = Step::all().map(OpponentId::Ladder);
    let ratings = played.iter().copied().filter(|opponent| matches!(opponent, OpponentId::Rated(_)));
    for opponent in steps.chain(Character::all().map(OpponentId::Character)).chain(ratings) {
        options.push((words::players::opponent(opponent).text(), Condition::Opponent(Some(opponent))));
    }
    Group { label: text!(filter_level), options }
}

fn sides(names: Names) -> Group {
    let you_as = |side| (text!(filter_you_as, side = names.side(side)), Condition::Side(Some(side)));
    let options = vec![(text!(filter_any_side), Condition::Side(None)), you_as(Color::White), you_as(Color::Black)];
    Group { label: text!(filter_side), options }
}

fn results(names: Names) -> Group {
    let only = |result| Condition::Result(Some(result));
    let won_by = |side| (text!(filter_side_won, side = names.side(side)), only(ResultFilter::WonBy(side)));
    let options = vec![
        (text!(filter_any_result), Condition::Result(None)),
        (text!(filter_you_won), only(ResultFilter::PlayerWon)),
        (text!(filter_you_lost), only(ResultFilter::PlayerLost)),
        won_by(Color::White),
        won_by(Color::Black),
        (text!(filter_drawn), only(ResultFilter::Drawn)),
        (text!(filter_unfinished), only(ResultFilter::Unfinished)),
    ];
    Group { label: text!(filter_result), options }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(filter: &Filter) -> Vec<String> {
        let options = groups(Names::RED, &[]).into_iter().flat_map(|group| group.options);
        options.filter(|(_, condition)| condition.holds_in(filter)).map(|(name, _)| name).collect()
    }

    #[test]
    fn each_group_shows_the_one_option_that_holds() {
        assert_eq!(chosen(&Filter::default()), ["All games", "Any opponent", "Any colour", "Any result"]);
        let filter = Filter {
            deleted: true,
            opponent: Some(Step::HARD.into()),
            side: Some(Color::White),
            result: Some(ResultFilter::WonBy(Color::Black)),
            ..Filter::default()
        };
        assert_eq!(chosen(&filter), ["Deleted", "Hard", "You as white", "Red won"]);
        let played = ["rated-900", "ladder-4"].map(|name| name.parse().unwrap());
        assert_eq!(groups(Names::RED, &played).map(|group| group.options.len()), [5, 1 + 20 + 12 + 1, 3, 7]);
    }

    #[test]
    fn a_kind_replaces_the_kind_and_keeps_the_rest() {
        let imported = Filter { words: "1972".into(), source: Some(Source::Imported), ..Filter::default() };
        let deleted = Condition::Deleted.applied_to(imported.clone());
        assert_eq!(deleted, Filter { words: "1972".into(), deleted: true, ..Filter::default() });
        assert_eq!(Condition::Source(Some(Source::Imported)).applied_to(deleted), imported);
    }
}
