//! What is said about the card, puzzle or drill on the board.

use oakboard_coach::Voice;
use oakboard_practice::{Drill, Slip};
use oakboard_protocol::{About, Clue, Effort, ExerciseView, Grade, Phase};
use oakboard_rules::{Color, MoveFacts, Names, Outcome};
use oakboard_text::{Message, message, text};

use super::{
    joined, paragraph,
    practice::{drill_record, effort, pattern, wait},
};

/// Returns the line under the exercise's title.
pub(crate) fn about(view: &ExerciseView) -> String {
    match view.about {
        About::Card { due: 0, .. } => text!(exercise_none_due),
        About::Card { due, .. } if view.grade.is_some() => text!(exercise_more_to_go, count = due),
        About::Card { due, .. } => text!(exercise_to_go, count = due),
        About::Puzzle { rating, earlier_rating, .. } => match i32::from(rating) - i32::from(earlier_rating) {
            0 => text!(exercise_rating, rating),
            change => text!(exercise_rating_changed, rating, change = format!("{change:+}").replace('-', "−")),
        },
        About::Drill { effort: Effort { moves, fewest }, .. } => joined([
            text!(exercise_moves, count = moves),
            fewest.map(|count| text!(exercise_fewest, count)).unwrap_or_default(),
        ]),
    }
}

pub(crate) fn status(view: &ExerciseView) -> String {
    match (&view.phase, &view.about) {
        (Phase::Judging, _) => text!(exercise_judging),
        (Phase::ToMove | Phase::Replying, About::Puzzle { .. }) if view.has_moved => text!(exercise_keep_going),
        (Phase::Replying, _) => text!(exercise_replying),
        (Phase::ToMove, _) => text!(status_your_move),
        (Phase::Wrong(_), _) => text!(exercise_wrong),
        (Phase::Slipped(..), About::Drill { drill: Drill::PawnHold, .. }) => text!(exercise_loses_draw),
        (Phase::Slipped(..), _) => text!(exercise_loses_win),
        (Phase::Done(_), About::Drill { drill: Drill::PawnHold, .. }) => text!(exercise_held),
        (Phase::Done(_), About::Drill { .. }) => text!(exercise_checkmate),
        (Phase::Done(_), _) if view.grade == Some(Grade::Failed) => text!(exercise_found_at_last),
        (Phase::Done(_), _) => text!(exercise_solved),
    }
}

pub(crate) fn note(view: &ExerciseView, names: Names) -> String {
    let voice = Voice::to_mover(names);
    paragraph(match (view.refusal, view.clue, &view.phase) {
        (Some(refusal), ..) => vec![names.refusal_message(&refusal)],
        (_, Some(Clue::Pattern(it)), _) => vec![message!(exercise_hint_pattern, pattern = pattern(it))],
        (_, Some(Clue::Piece(square)), _) => vec![message!(exercise_hint_piece, square)],
        (_, Some(Clue::Move(facts)), _) => vec![message!(note_hint, action = action(&facts, names))],
        (.., Phase::Wrong(explanation)) => {
            vec![voice.fault_message(explanation).unwrap_or_else(|| message!(lesson_something_better))]
        }
        (.., Phase::Slipped(it, better)) => {
            let mut sentences = vec![slip(*it, names)];
            sentences.extend(better.map(|facts| message!(exercise_was_right, action = action(&facts, names))));
            sentences
        }
        (.., Phase::Done(recap)) => {
            let mut sentences = Vec::new();
            if let Some(recap) = recap
                && let Some(fault) = voice.fault_message(recap)
            {
                sentences.extend([message!(exercise_you_played, action = action(&recap.played.facts, names)), fault]);
            }
            sentences.extend(result(view));
            sentences
        }
        _ => task(view, names),
    })
}

/// Returns a move by its two squares, whatever it takes.
fn action(facts: &MoveFacts, names: Names) -> Message {
    match facts.castling {
        Some(_) => message!(exercise_castling, to = facts.to),
        None => names.action_message(&MoveFacts { captured: None, ..*facts }),
    }
}

fn task(view: &ExerciseView, names: Names) -> Vec<Message> {
    let side = message!(task_side, side = names.side(view.side));
    match view.about {
        About::Card { played, .. } => {
            vec![side, message!(exercise_you_played, action = action(&played, names)), message!(task_better_move)]
        }
        About::Puzzle { .. } if view.has_moved => vec![message!(task_next_move)],
        About::Puzzle { is_estimate: true, .. } => vec![side, message!(task_winning_move)],
        // Some of Lichess's only save the game.
        About::Puzzle { .. } => vec![side, message!(task_best_move)],
        About::Drill { moves_left: Some(count), .. } if view.has_moved => vec![message!(task_mate_in, count)],
        About::Drill { .. } if view.has_moved && view.phase == Phase::Replying => Vec::new(),
        About::Drill { drill, .. } => vec![match drill {
            Drill::TwoRooks => message!(task_two_rooks),
            Drill::Queen => message!(task_queen),
            Drill::Rook => message!(task_rook),
            Drill::PawnWin => message!(task_pawn_win),
            Drill::PawnHold => message!(task_pawn_hold),
        }],
    }
}

fn result(view: &ExerciseView) -> Vec<Message> {
    match view.about {
        About::Card { returns_in: Some(seconds), .. } => vec![message!(done_card_returns, when = wait(seconds))],
        About::Card { .. } => vec![message!(done_card_learnt)],
        About::Puzzle { difficulty, is_estimate, ref patterns, .. } => {
            let mut sentences: Vec<_> =
                patterns.iter().map(|&it| message!(done_pattern, pattern = pattern(it))).collect();
            if is_estimate {
                sentences.push(message!(done_estimated_difficulty, difficulty));
            } else {
                sentences.push(message!(done_difficulty, difficulty));
            }
            if view.grade == Some(Grade::Helped) {
                sentences.push(message!(done_puzzle_helped));
            }
            sentences
        }
        About::Drill { drill, effort: made, earlier, is_best, .. } => {
            let how = match (drill, view.outcome) {
                (Drill::PawnHold, Some(Outcome::Stalemate)) => message!(done_stalemate),
                (Drill::PawnHold, Some(Outcome::InsufficientMaterial)) => message!(done_nothing_left),
                (Drill::PawnHold, _) => message!(done_pawn_stopped),
                _ => message!(done_effort, effort = effort(made)),
            };
            let standing = match view.grade {
                Some(Grade::Solved) if is_best => message!(done_personal_best),
                Some(Grade::Solved) => message!(done_earlier_best, record = drill_record(&earlier)),
                _ => message!(done_drill_helped),
            };
            vec![how, standing]
        }
    }
}

fn slip(slip: Slip, names: Names) -> Message {
    let other = names.side(Color::Black);
    match slip {
        Slip::Stalemate => message!(slip_stalemate, other),
        Slip::Unguarded(piece) => message!(slip_unguarded, other, piece),
        Slip::TooLittle => message!(slip_too_little),
        Slip::Repetition => message!(slip_repetition),
        Slip::TooSlow => message!(slip_too_slow),
        Slip::PawnIsCaught => message!(slip_pawn_is_caught, other),
        Slip::EdgePawn => message!(slip_edge_pawn, other),
        Slip::Opposition(square) => message!(slip_opposition, other, square),
        Slip::Blockade(square) => message!(slip_blockade, other, square),
        Slip::PawnRuns => message!(slip_pawn_runs),
        Slip::KeySquare(square) => message!(slip_key_square, other, square),
        Slip::Squeezed => message!(slip_squeezed),
    }
}
