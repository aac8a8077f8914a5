//! The Practice page: its topics, and how far the player has come.

use oakboard_practice::{Drill, Pattern};
use oakboard_protocol::{DrillRecord, Effort, Overview, Suggestion, Topic};
use oakboard_text::{Message, message, text};

use super::paragraph;

pub(crate) fn pattern(pattern: Pattern) -> Message {
    match pattern {
        Pattern::BackRankMate => message!(pattern_back_rank_mate),
        Pattern::MateInOne => message!(pattern_mate_in_one),
        Pattern::MateInTwo => message!(pattern_mate_in_two),
        Pattern::LongerMate => message!(pattern_longer_mate),
        Pattern::Fork => message!(pattern_fork),
        Pattern::Skewer => message!(pattern_skewer),
        Pattern::DiscoveredAttack => message!(pattern_discovered_attack),
        Pattern::Pin => message!(pattern_pin),
        Pattern::TrappedPiece => message!(pattern_trapped_piece),
        Pattern::RemovedDefender => message!(pattern_removed_defender),
        Pattern::Promotion => message!(pattern_promotion),
        Pattern::HangingPiece => message!(pattern_hanging_piece),
        Pattern::Defence => message!(pattern_defence),
    }
}

pub(crate) fn topic(topic: Topic) -> String {
    match topic {
        Topic::Mistakes | Topic::AllMistakes => text!(topic_mistakes),
        Topic::Imported => text!(topic_imported),
        Topic::FailedPuzzles => text!(topic_failed),
        Topic::Run => text!(topic_run),
        Topic::Puzzles(None) => text!(topic_tactics),
        Topic::Puzzles(Some(chosen)) => pattern(chosen).text(),
        Topic::Lines(_) | Topic::AllLines(_) => text!(practice_openings),
        Topic::Drill(Drill::TwoRooks) => text!(topic_two_rooks),
        Topic::Drill(Drill::Queen) => text!(topic_queen),
        Topic::Drill(Drill::Rook) => text!(topic_rook),
        Topic::Drill(Drill::PawnWin) => text!(topic_pawn_win),
        Topic::Drill(Drill::PawnHold) => text!(topic_pawn_hold),
    }
}

/// Returns the suggestion's heading, and the reason for it.
pub(crate) fn suggestion(overview: &Overview) -> (String, String) {
    match overview.suggestion {
        Suggestion::Review(_) => (text!(next_review), text!(next_review_reason)),
        Suggestion::Practise(Topic::Mistakes) => {
            (text!(next_mistakes, count = overview.due), text!(next_mistakes_reason))
        }
        Suggestion::Practise(Topic::Puzzles(Some(chosen))) => {
            (text!(next_pattern, pattern = pattern(chosen)), text!(next_pattern_reason))
        }
        Suggestion::Practise(Topic::Puzzles(None)) => (text!(next_puzzles), text!(next_puzzles_reason)),
        Suggestion::Practise(drill) => (topic(drill), text!(next_drill_reason)),
    }
}

/// Returns when a card comes back, such as "in 3 days".
pub(super) fn wait(seconds: u32) -> Message {
    match seconds.div_ceil(60) {
        minutes @ ..60 => message!(wait_minutes, count = minutes),
        minutes @ ..1080 => message!(wait_hours, count = minutes.div_ceil(60)),
        ..=1440 => message!(wait_tomorrow),
        minutes => message!(wait_days, count = minutes.div_ceil(1440)),
    }
}

pub(crate) fn cards(overview: &Overview) -> String {
    let progress = match overview.learnt {
        0 => message!(cards_in_all, count = overview.cards),
        learnt => message!(cards_learnt, learnt, count = overview.cards),
    };
    match (overview.cards, overview.due, overview.next_due_in) {
        (0, ..) => text!(cards_none),
        (_, 0, Some(seconds)) => {
            paragraph([message!(cards_none_due), message!(cards_next_due, when = wait(seconds)), progress])
        }
        (_, 0, None) => paragraph([message!(cards_none_due), progress]),
        (_, count, _) => paragraph([message!(cards_due, count), progress]),
    }
}

/// Returns what there is to say of the cards while none is due.
pub(crate) fn cards_to_come(overview: &Overview) -> String {
    let next = overview.next_due_in.map(|seconds| message!(cards_next_due, when = wait(seconds)));
    match overview.cards {
        0 => text!(cards_none),
        _ => paragraph(next.into_iter().chain([message!(cards_early)])),
    }
}

pub(crate) fn puzzles(overview: &Overview) -> String {
    let mut sentences = Vec::new();
    if overview.puzzles_tried > 0 {
        sentences.push(message!(puzzles_solved, solved = overview.puzzles_solved, tried = overview.puzzles_tried));
    }
    sentences.push(match overview.imported {
        0 => message!(puzzles_built_in, count = overview.built_in),
        imported => message!(puzzles_with_imported, count = overview.built_in, imported),
    });
    paragraph(sentences)
}

pub(super) fn effort(Effort { moves: count, fewest }: Effort) -> Message {
    match fewest {
        Some(fewest) if fewest >= count => message!(effort_fewest, count),
        Some(fewest) => message!(effort_more, count, fewest),
        None => message!(count_moves, count),
    }
}

pub(crate) fn drill_record(record: &DrillRecord) -> Message {
    match record.best {
        Some(best) => message!(drill_best, effort = effort(best)),
        None if record.done > 0 => message!(drill_best_run, count = record.longest_run),
        None if record.tried > 0 => message!(drill_not_done),
        None => message!(drill_not_tried),
    }
}

#[cfg(test)]
mod tests {
    use oakboard_practice::{Drill, Pattern};
    use oakboard_protocol::{DrillRecord, Effort, Overview, StoredGameId, Suggestion, Topic};

    use super::{cards, cards_to_come, drill_record, effort, puzzles, suggestion, wait};

    fn overview() -> Overview {
        Overview {
            suggestion: Suggestion::Practise(Topic::Mistakes),
            cards: 3,
            due: 1,
            learnt: 0,
            next_due_in: None,
            costs: Vec::new(),
            rating: 800,
            puzzles_tried: 0,
            puzzles_solved: 0,
            failed: 0,
            best_run: 0,
            built_in: 500,
            imported: 0,
            drills: Vec::new(),
            failure: None,
        }
    }

    #[test]
    fn a_wait_is_rounded_up_to_its_unit() {
        let said = [1, 3601, 64_800, 86_400, 86_401].map(|seconds| wait(seconds).english());
        assert_eq!(said, ["in 1 minute", "in 2 hours", "tomorrow", "tomorrow", "in 2 days"]);
    }

    #[test]
    fn an_effort_is_compared_with_the_fewest_moves() {
        let said = [None, Some(7), Some(9)].map(|fewest| effort(Effort { moves: 9, fewest }).english());
        assert_eq!(said, ["9 moves", "9 moves, where 7 would do", "9 moves, the fewest possible"]);
    }

    #[test]
    fn each_suggestion_has_its_heading() {
        for (next, heading) in [
            (Suggestion::Review(StoredGameId(1)), "Review your last game"),
            (Suggestion::Practise(Topic::Mistakes), "Put 1 mistake right"),
            (Suggestion::Practise(Topic::Puzzles(Some(Pattern::HangingPiece))), "Puzzles: hanging piece"),
            (Suggestion::Practise(Topic::Puzzles(None)), "Solve a few puzzles"),
            (Suggestion::Practise(Topic::Drill(Drill::Queen)), "Mate with the queen"),
        ] {
            assert_eq!(suggestion(&Overview { suggestion: next, ..overview() }).0, heading);
        }
    }

    #[test]
    fn the_cards_say_what_is_due_and_what_is_learnt() {
        assert!(cards(&Overview { cards: 0, ..overview() }).starts_with("Review a game"));
        assert_eq!(cards(&overview()), "1 card is due. You have 3 in all.");
        assert_eq!(
            cards(&Overview { due: 0, learnt: 2, next_due_in: Some(600), ..overview() }),
            "Nothing is due. The next card comes back in 10 minutes. You have learnt 2 of 3."
        );
    }

    #[test]
    fn with_none_due_the_cards_say_when_one_comes_or_how_to_get_one() {
        let waiting = Overview { due: 0, next_due_in: Some(600), ..overview() };
        assert!(cards_to_come(&waiting).starts_with("The next card comes back in 10 minutes. You can go through"));
        assert!(cards_to_come(&Overview { cards: 0, due: 0, ..overview() }).starts_with("Review a game"));
    }

    #[test]
    fn the_puzzles_count_those_solved_and_those_imported() {
        assert_eq!(puzzles(&overview()), "There are 500 puzzles.");
        assert_eq!(
            puzzles(&Overview { puzzles_tried: 2, puzzles_solved: 1, imported: 1, ..overview() }),
            "You have solved 1 of 2 without help. There are 500 puzzles, and 1 that you imported."
        );
    }

    #[test]
    fn a_drill_gives_its_best_once_it_has_one() {
        let untried = DrillRecord::default();
        let tried = DrillRecord { tried: 1, ..untried };
        let done = DrillRecord { done: 1, best: Some(Effort { moves: 7, fewest: Some(7) }), ..tried };
        assert_eq!(
            [untried, tried, done].map(|record| drill_record(&record).english()),
            ["Not tried yet", "Not done without help yet", "Best: 7 moves, the fewest possible"]
        );
    }
}
