//! The plan for today, and the milestones.

use oakboard_protocol::{Gains, Milestone, Part, PartKind, TodayView};
use oakboard_rules::Names;
use oakboard_text::{message, text};

use super::{course, paragraph, players, practice};

pub(crate) fn part(part: Part, today: &TodayView, names: Names) -> String {
    let count = part.planned;
    match (part.kind, &today.next_lesson) {
        (PartKind::Missed, _) => text!(today_missed, count),
        (PartKind::Mistakes, _) => text!(today_mistakes, count),
        (PartKind::Lines(side), _) => text!(today_lines, count, side = names.side(side)),
        (PartKind::Lessons, Some(next)) if !part.is_done() => {
            text!(today_next_lesson, count = count - part.done, lesson = course::title(next, names))
        }
        (PartKind::Lessons, _) => text!(today_lessons, count),
        (PartKind::Puzzles(None), _) => text!(count_puzzles, count),
        (PartKind::Puzzles(Some(pattern)), _) => text!(today_puzzles, count, pattern = practice::pattern(pattern)),
        (PartKind::Game, _) if part.is_done() => text!(today_game_played),
        (PartKind::Game, _) => text!(today_game, opponent = players::opponent(today.opponent)),
        (PartKind::Review, _) => text!(today_review),
    }
}

/// Returns the line on what has got better.
pub(crate) fn gains(gains: &Gains, names: Names) -> String {
    let mut sentences = vec![message!(today_done)];
    sentences.extend(gains.lesson.as_ref().map(|title| message!(today_learnt, lesson = super::prose(title, names))));
    if gains.put_right > 0 {
        sentences.push(message!(today_put_right, count = gains.put_right));
    }
    if gains.puzzles_solved > 0 {
        sentences.push(message!(today_solved, count = gains.puzzles_solved));
    }
    paragraph(sentences)
}

pub(crate) fn milestone(milestone: Milestone) -> String {
    match milestone {
        Milestone::FirstMate => text!(milestone_first_mate),
        Milestone::NothingLeftLoose => text!(milestone_nothing_left_loose),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_end_names_only_what_has_got_better() {
        assert_eq!(gains(&Gains::default(), Names::RED), "That is all for today.");
        assert_eq!(
            gains(&Gains { lesson: Some("The pin".into()), put_right: 1, puzzles_solved: 0 }, Names::RED),
            "That is all for today. You learnt “The pin”. You got 1 position right that had beaten you before."
        );
    }
}
