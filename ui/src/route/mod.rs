//! The pages, and the links that lead to them.

mod address;
mod scroll;

pub(crate) use address::{current, current_link, follow, go_to, redirect, rename};
use oakboard_book::Target;
use oakboard_practice::{Drill, Pattern};
use oakboard_protocol::{ChapterId, CourseTopic, GameId, StoredGameId, Subject, Tab, Topic};
use oakboard_rules::{Color, Position};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

pub(crate) const PLAY: &str = "#/";
pub(crate) const PRACTICE: &str = "#/practice";
pub(crate) const GAMES: &str = "#/games";
pub(crate) const ANALYSIS: &str = "#/analysis";
pub(crate) const EDITOR: &str = "#/editor";
pub(crate) const CONTENTS: &str = "#/learn";
pub(crate) const PROGRESS: &str = "#/progress";
pub(crate) const COURSE: &str = "#/course";
pub(crate) const TODAY: &str = "#/today";
const LESSON: &str = "#/lesson";
const MISSED: &str = "#/missed";
const PLACEMENT: &str = "#/placement";
const REVIEW: &str = "#/review";
const PLAYED: &str = "#/review-played";
const OPENING: &str = "#/opening";
const LINE: &str = "#/line";
const REPERTOIRE: &str = "#/repertoire";
const CHAPTER: &str = "#/chapter";
const OWN_LINES: &str = "#/own-lines";

/// What JavaScript's `encodeURIComponent` escapes.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'_')
    .remove(b'.')
    .remove(b'!')
    .remove(b'~')
    .remove(b'*')
    .remove(b'\'')
    .remove(b'(')
    .remove(b')');

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    Play,
    Practice,
    Exercise(Topic),
    Repertoire(Color),
    Games,
    Analysis {
        subject: Subject,
        /// Whether a review starts at once.
        reviews: bool,
        /// The half-move to begin at, if not where the game was left.
        ply: Option<usize>,
    },
    /// The editor, with the FEN that it starts from.
    Editor(String),
    /// The contents, or a passage.
    Learn(Option<Target>),
    Course,
    Lesson(CourseTopic),
    Today,
    Progress,
}

impl Route {
    /// Returns the page that a link leads to. Any text leads somewhere.
    pub(crate) fn parse(link: &str) -> Self {
        let (page, rest) = match link.match_indices('/').nth(1) {
            Some((slash, _)) => (&link[..slash], &link[slash + 1..]),
            None => (link, ""),
        };
        let rest = percent_decode_str(rest).decode_utf8().unwrap_or_default().into_owned();
        let fen = || if rest.is_empty() { Position::default().fen() } else { rest.clone() };
        let analysis = |subject| Self::Analysis { subject, reviews: false, ply: None };
        let review = |subject| Self::Analysis { subject, reviews: true, ply: None };
        let side = |name: &str| Color::ALL.into_iter().find(|&side| side_name(side) == name);
        let moves = |text: &str| text.split_whitespace().map(String::from).collect();
        let (first, second) = rest.split_once('/').unwrap_or((&rest, ""));
        let stored = |reviews| {
            let at =
                |id| Self::Analysis { subject: Subject::Stored(StoredGameId(id)), reviews, ply: second.parse().ok() };
            first.parse().map_or(Self::Games, at)
        };
        match page {
            PRACTICE => topics().find(|&topic| link_to_topic(topic) == link).map_or(Self::Practice, Self::Exercise),
            REPERTOIRE => side(&rest).map_or(Self::Practice, Self::Repertoire),
            CHAPTER => rest.parse().map_or(Self::Practice, |id| analysis(Subject::Chapter(ChapterId(id)))),
            OWN_LINES => side(first).map_or(Self::Practice, |side| analysis(Subject::OwnLines(side, moves(second)))),
            GAMES => stored(false),
            LINE => analysis(Subject::Line(moves(&rest))),
            ANALYSIS => analysis(Subject::Fen(fen())),
            OPENING => analysis(Subject::Opening(rest)),
            REVIEW => stored(true),
            PLAYED => rest.parse().map_or(Self::Games, |id| review(Subject::Played(GameId(id)))),
            EDITOR => Self::Editor(fen()),
            CONTENTS if rest.is_empty() => Self::Learn(None),
            CONTENTS => Self::Learn(Some(Target::parse(&rest.replace('/', "#")))),
            COURSE => Self::Course,
            LESSON => Self::Lesson(CourseTopic::Lesson(rest)),
            MISSED => Self::Lesson(CourseTopic::Missed),
            PLACEMENT => Self::Lesson(CourseTopic::Placement),
            TODAY => Self::Today,
            PROGRESS => Self::Progress,
            _ => Self::Play,
        }
    }

    pub(crate) fn tab(&self) -> Tab {
        match self {
            Self::Play => Tab::Play,
            Self::Practice
            | Self::Exercise(_)
            | Self::Repertoire(_)
            | Self::Analysis { subject: Subject::Chapter(_) | Subject::OwnLines(..), .. } => Tab::Practice,
            Self::Games | Self::Analysis { .. } | Self::Editor(_) => Tab::Games,
            Self::Learn(_) | Self::Course | Self::Lesson(_) => Tab::Learn,
            Self::Progress | Self::Today => Tab::Progress,
        }
    }
}

pub(crate) fn link_to_tab(tab: Tab) -> &'static str {
    match tab {
        Tab::Play => PLAY,
        Tab::Practice => PRACTICE,
        Tab::Games => GAMES,
        Tab::Learn => CONTENTS,
        Tab::Progress => PROGRESS,
    }
}

pub(crate) fn topics() -> impl Iterator<Item = Topic> {
    let puzzles = Pattern::ALL.into_iter().map(Some).chain([None]).map(Topic::Puzzles);
    let lines = Color::ALL.into_iter().flat_map(|side| [Topic::Lines(side), Topic::AllLines(side)]);
    puzzles.chain(Drill::ALL.map(Topic::Drill)).chain(lines).chain([
        Topic::Mistakes,
        Topic::AllMistakes,
        Topic::Imported,
        Topic::FailedPuzzles,
        Topic::Run,
    ])
}

pub(crate) fn link_to_topic(topic: Topic) -> String {
    match topic {
        Topic::Mistakes => format!("{PRACTICE}/mistakes"),
        Topic::AllMistakes => format!("{PRACTICE}/mistakes/all"),
        Topic::Imported => format!("{PRACTICE}/imported"),
        Topic::FailedPuzzles => format!("{PRACTICE}/failed"),
        Topic::Run => format!("{PRACTICE}/run"),
        Topic::Puzzles(None) => format!("{PRACTICE}/puzzles"),
        Topic::Puzzles(Some(pattern)) => format!("{PRACTICE}/puzzles/{}", pattern_name(pattern)),
        Topic::Drill(drill) => format!("{PRACTICE}/endgames/{}", drill_name(drill)),
        Topic::Lines(side) => format!("{PRACTICE}/lines/{}", side_name(side)),
        Topic::AllLines(side) => format!("{PRACTICE}/lines/{}/all", side_name(side)),
    }
}

pub(crate) fn link_to_lesson(topic: &CourseTopic) -> String {
    match topic {
        CourseTopic::Lesson(slug) => format!("{LESSON}/{slug}"),
        CourseTopic::Missed => MISSED.into(),
        CourseTopic::Placement => PLACEMENT.into(),
    }
}

pub(crate) fn link_to_repertoire(side: Color) -> String {
    format!("{REPERTOIRE}/{}", side_name(side))
}

fn side_name(side: Color) -> &'static str {
    side.choose("white", "black")
}

fn pattern_name(pattern: Pattern) -> &'static str {
    match pattern {
        Pattern::BackRankMate => "BackRankMate",
        Pattern::MateInOne => "MateInOne",
        Pattern::MateInTwo => "MateInTwo",
        Pattern::LongerMate => "LongerMate",
        Pattern::Fork => "Fork",
        Pattern::Skewer => "Skewer",
        Pattern::DiscoveredAttack => "DiscoveredAttack",
        Pattern::Pin => "Pin",
        Pattern::TrappedPiece => "TrappedPiece",
        Pattern::RemovedDefender => "RemovedDefender",
        Pattern::Promotion => "Promotion",
        Pattern::HangingPiece => "HangingPiece",
        Pattern::Defence => "Defence",
    }
}

fn drill_name(drill: Drill) -> &'static str {
    match drill {
        Drill::TwoRooks => "TwoRooks",
        Drill::Queen => "Queen",
        Drill::Rook => "Rook",
        Drill::PawnWin => "PawnWin",
        Drill::PawnHold => "PawnHold",
    }
}

pub(crate) fn link_to(target: &Target) -> String {
    let anchor = target.anchor.as_ref().map(|anchor| format!("/{anchor}")).unwrap_or_default();
    format!("{CONTENTS}/{}{anchor}", target.slug)
}

pub(crate) fn link_to_analysis(subject: &Subject) -> String {
    match subject {
        Subject::Stored(id) => format!("{GAMES}/{}", id.0),
        Subject::Played(game) => format!("{PLAYED}/{}", game.0),
        Subject::Fen(fen) => format!("{ANALYSIS}/{}", utf8_percent_encode(fen, ESCAPED)),
        Subject::Opening(name) => format!("{OPENING}/{}", utf8_percent_encode(name, ESCAPED)),
        Subject::Line(moves) => format!("{LINE}/{}", utf8_percent_encode(&moves.join(" "), ESCAPED)),
        Subject::Chapter(id) => format!("{CHAPTER}/{}", id.0),
        Subject::OwnLines(side, moves) => {
            format!("{OWN_LINES}/{}/{}", side_name(*side), utf8_percent_encode(&moves.join(" "), ESCAPED))
        }
    }
}

pub(crate) fn link_to_move(id: StoredGameId, ply: usize) -> String {
    format!("{GAMES}/{}/{ply}", id.0)
}

pub(crate) fn link_to_review(id: StoredGameId) -> String {
    format!("{REVIEW}/{}", id.0)
}

pub(crate) fn link_to_reviewed_move(id: StoredGameId, ply: usize) -> String {
    format!("{}/{ply}", link_to_review(id))
}

pub(crate) fn link_to_editor(fen: &str) -> String {
    format!("{EDITOR}/{}", utf8_percent_encode(fen, ESCAPED))
}

#[cfg(test)]
mod tests {
    use super::*;

    const FEN: &str = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";

    #[test]
    fn a_link_leads_to_what_it_was_made_from() {
        for tab in [Tab::Play, Tab::Practice, Tab::Games, Tab::Learn, Tab::Progress] {
            assert_eq!(Route::parse(link_to_tab(tab)).tab(), tab);
        }
        assert_eq!(Route::parse(&link_to_repertoire(Color::Black)), Route::Repertoire(Color::Black));
        assert_eq!([COURSE, TODAY].map(Route::parse), [Route::Course, Route::Today]);
        for topic in [CourseTopic::Lesson("rook".into()), CourseTopic::Missed, CourseTopic::Placement] {
            assert_eq!(Route::parse(&link_to_lesson(&topic)), Route::Lesson(topic));
        }
        for topic in topics() {
            assert_eq!(Route::parse(&link_to_topic(topic)), Route::Exercise(topic));
        }
        for (subject, reviews) in [
            (Subject::Stored(StoredGameId(7)), false),
            (Subject::Played(GameId(8)), true),
            (Subject::Fen(FEN.into()), false),
            (Subject::Opening("Grünfeld Defence: 100% #1/2".into()), false),
            (Subject::Line(vec!["e4".into(), "Qxf7#".into()]), false),
            (Subject::Chapter(ChapterId(9)), false),
            (Subject::OwnLines(Color::Black, Vec::new()), false),
        ] {
            assert_eq!(Route::parse(&link_to_analysis(&subject)), Route::Analysis { subject, reviews, ply: None });
        }
        for target in ["draws", "draws#stalemate"].map(Target::parse) {
            assert_eq!(Route::parse(&link_to(&target)), Route::Learn(Some(target)));
        }
        let review = Route::Analysis { subject: Subject::Stored(StoredGameId(7)), reviews: true, ply: None };
        assert_eq!(Route::parse(&link_to_review(StoredGameId(7))), review);
        assert_eq!(Route::parse(&link_to_editor(FEN)), Route::Editor(FEN.into()));
    }

    #[test]
    fn links_keep_their_spelling() {
        assert_eq!(link_to_topic(Topic::Puzzles(Some(Pattern::MateInOne))), "#/practice/puzzles/MateInOne");
        assert_eq!(link_to_topic(Topic::Drill(Drill::TwoRooks)), "#/practice/endgames/TwoRooks");
        assert_eq!(link_to_analysis(&Subject::Opening("King's Gambit".into())), "#/opening/King's%20Gambit");
        assert_eq!(link_to_editor("8/8 w -"), "#/editor/8%2F8%20w%20-");
    }

    #[test]
    fn a_broken_link_leads_to_the_nearest_page() {
        for (link, route) in [
            ("", Route::Play),
            ("#/nowhere/1", Route::Play),
            ("#/games/first", Route::Games),
            ("#/review/-1", Route::Games),
            ("#/practice/puzzles/Spoon", Route::Practice),
            ("#/learn/", Route::Learn(None)),
            ("#/editor/%FF", Route::Editor(Position::default().fen())),
        ] {
            assert_eq!(Route::parse(link), route, "{link}");
        }
    }
}
