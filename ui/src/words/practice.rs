//! The Practice page: its courses, and how far the player has come.

use oakboard_practice::{Drill, Pattern};
use oakboard_protocol::{Course, DrillRecord, Effort, Overview, Suggestion};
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
    }
}

pub(crate) fn course(course: Course) -> String {
    match course {
        Course::Mistakes => text!(course_mistakes),
        Course::Puzzles(None) => text!(course_tactics),
        Course::Puzzles(Some(chosen)) => pattern(chosen).text(),
        Course::Drill(Drill::TwoRooks) => text!(course_two_rooks),
        Course::Drill(Drill::Queen) => text!(course_queen),
        Course::Drill(Drill::Rook) => text!(course_rook),
        Course::Drill(Drill::PawnWin) => text!(course_pawn_win),
        Course::Drill(Drill::PawnHold) => text!(course_pawn_hold),
    }
}

/// Returns the suggestion's heading, and the reason for it.
pub(crate) fn suggestion(overview: &Overview) -> (String, String) {
    match overview.suggestion {
        Suggestion::Review(_) => (text!(next_review), text!(next_review_reason)),
        Suggestion::Practise(Course::Mistakes) => {
            (text!(next_mistakes, count = overview.due), text!(next_mistakes_reason))
        }
        Suggestion::Practise(Course::Puzzles(Some(chosen))) => {
            (text!(next_pattern, pattern = pattern(chosen)), text!(next_pattern_reason))
        }
        Suggestion::Practise(Course::Puzzles(None)) => (text!(next_puzzles), text!(next_puzzles_reason)),
        Suggestion::Practise(drill) => (course(drill), text!(next_drill_reason)),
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
    use oakboard_protocol::Effort;

    use super::{effort, wait};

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
}
