//! What is said about the card, puzzle, drill or line on the board.

use oakboard_coach::{Explanation, Voice};
use oakboard_practice::{Drill, Pattern, Slip};
use oakboard_protocol::{Clue, Effort, ExerciseInfo, ExerciseView, Grade, Phase, RunInfo};
use oakboard_rules::{MoveFacts, Names, Outcome};
use oakboard_text::{Message, message, text};

use super::{
    joined, line, paragraph,
    practice::{drill_record, effort, pattern, wait},
    run,
};

/// Returns the line under the exercise's title.
pub(crate) fn about(view: &ExerciseView) -> String {
    if let Some(info) = view.run {
        return run::standing(info);
    }
    match view.info {
        ExerciseInfo::Line(ref info) => line::about(info),
        ExerciseInfo::Card { to_go: 0, .. } => text!(exercise_last_card),
        ExerciseInfo::Card { to_go, .. } if view.grade.is_some() => text!(exercise_more_to_go, count = to_go),
        ExerciseInfo::Card { to_go, .. } => text!(exercise_to_go, count = to_go),
        ExerciseInfo::Puzzle { rating, earlier_rating, .. } => match i32::from(rating) - i32::from(earlier_rating) {
            0 => text!(exercise_rating, rating),
            change => text!(exercise_rating_changed, rating, change = format!("{change:+}").replace('-', "−")),
        },
        ExerciseInfo::Drill { effort: Effort { moves, fewest }, .. } => joined([
            text!(exercise_moves, count = moves),
            fewest.map(|count| text!(exercise_fewest, count)).unwrap_or_default(),
        ]),
    }
}

pub(crate) fn status(view: &ExerciseView) -> String {
    match (&view.phase, &view.info) {
        _ if view.run.is_some_and(RunInfo::is_over) => text!(run_over),
        (phase, ExerciseInfo::Line(info)) => line::status(info, phase),
        (Phase::Judging, _) => text!(exercise_judging),
        (Phase::ToMove | Phase::Replying, ExerciseInfo::Puzzle { .. }) if view.has_moved => text!(exercise_keep_going),
        (Phase::Replying, _) => text!(exercise_replying),
        (Phase::ToMove, _) => text!(status_your_move),
        (Phase::Wrong(_), _) => text!(exercise_wrong),
        (Phase::Slipped(..), ExerciseInfo::Drill { drill: Drill::PawnHold, .. }) => text!(exercise_loses_draw),
        (Phase::Slipped(Slip::Unguarded(_), _), ExerciseInfo::Drill { drill: Drill::TwoRooks, .. }) => {
            text!(exercise_loses_rook)
        }
        (Phase::Slipped(..), _) => text!(exercise_loses_win),
        (Phase::Done(_), ExerciseInfo::Drill { drill: Drill::PawnHold, .. }) => text!(exercise_held),
        (Phase::Done(_), ExerciseInfo::Drill { .. }) => text!(exercise_checkmate),
        (Phase::Done(_), _) if view.grade == Some(Grade::Failed) => text!(exercise_found_at_last),
        (Phase::Done(_), _) => text!(exercise_solved),
    }
}

pub(crate) fn note(view: &ExerciseView, names: Names) -> String {
    let voice = Voice::to_mover(names);
    if let Some(info) = view.run.filter(|run| run.is_over() || view.refusal.is_none()) {
        return paragraph(run::note(info, view, names));
    }
    paragraph(match (view.refusal, view.clue, &view.phase) {
        (Some(refusal), ..) => vec![names.refusal_message(&refusal)],
        (_, Some(Clue::Pattern(it)), _) => vec![message!(exercise_hint_pattern, pattern = pattern(it))],
        (_, Some(Clue::Threat(it)), _) => vec![message!(exercise_hint_threat, pattern = pattern(it))],
        (_, Some(Clue::Allowed(it)), _) => vec![message!(exercise_hint_allowed, pattern = pattern(it))],
        (_, Some(Clue::Piece(square)), _) => vec![message!(exercise_hint_piece, square)],
        // A line names its move in the status, and has a word on it here.
        (_, Some(Clue::Move(facts)), _) if !matches!(view.info, ExerciseInfo::Line(_)) => {
            vec![message!(note_hint, action = action(&facts, names))]
        }
        (.., Phase::Wrong(_)) if matches!(view.info, ExerciseInfo::Line(_)) => Vec::new(),
        (.., Phase::Wrong(explanation)) => explanation
            .as_ref()
            .map_or_else(|| vec![message!(feedback_something_better)], |it| fault_of_a_try(it, voice)),
        (.., Phase::Slipped(it, better)) => {
            let mut sentences = vec![slip(*it, names.side(!view.side))];
            sentences.extend(better.map(|facts| message!(exercise_was_right, action = action(&facts, names))));
            sentences
        }
        (.., Phase::Done(recap)) => {
            let mut sentences = recap.as_deref().map(|played| recall(played, names)).unwrap_or_default();
            sentences.extend(result(view, voice, names));
            sentences
        }
        _ => task(view, names),
    })
}

/// Returns what is wrong with a try, without giving the answer away.
pub(crate) fn fault_of_a_try(explanation: &Explanation, voice: Voice) -> Vec<Message> {
    let fault = voice.fault_messages(explanation);
    if fault.is_empty() { vec![message!(feedback_something_better)] } else { fault }
}

/// Returns what was wrong with the move of the game. The card is solved, so the better move may be named.
fn recall(played: &Explanation, names: Names) -> Vec<Message> {
    if !played.verdict.is_marked() {
        return Vec::new();
    }
    let voice = Voice::to_mover(names);
    let mut sentences = vec![message!(exercise_you_played, action = action(&played.played.facts, names))];
    // The first sentence has the fault if there is one, and else the better move.
    sentences.extend(voice.explanation_messages(played).into_iter().take(1));
    sentences
}

/// Returns a move by its two squares, whatever it takes.
pub(super) fn action(facts: &MoveFacts, names: Names) -> Message {
    match facts.castling {
        Some(_) => message!(exercise_castling, to = facts.to),
        None => names.action_message(&MoveFacts { captured: None, ..*facts }),
    }
}

pub(super) fn goal_of_a_puzzle(info: &ExerciseInfo) -> Message {
    match info {
        ExerciseInfo::Puzzle { is_estimate: true, patterns, .. } if patterns.contains(&Pattern::Defence) => {
            message!(task_defence)
        }
        ExerciseInfo::Puzzle { is_estimate: true, .. } => message!(task_winning_move),
        // Some of Lichess's only save the game.
        _ => message!(task_best_move),
    }
}

fn task(view: &ExerciseView, names: Names) -> Vec<Message> {
    let side = message!(task_side, side = names.side(view.side));
    match view.info {
        ExerciseInfo::Line(ref info) => line::note(info, &view.phase, names),
        ExerciseInfo::Card { played, has_progress, .. } => {
            let you_played = message!(exercise_you_played, action = action(&played, names));
            let mut sentences = vec![side, you_played, message!(task_better_move)];
            if has_progress && view.counts && view.grade.is_none() {
                sentences.push(message!(task_hint_starts_over));
            }
            sentences
        }
        ExerciseInfo::Puzzle { .. } if view.has_moved => vec![message!(task_next_move)],
        ExerciseInfo::Puzzle { .. } => {
            let mut sentences = vec![side, goal_of_a_puzzle(&view.info)];
            if !view.counts {
                sentences.push(message!(task_tried_before));
            }
            sentences
        }
        ExerciseInfo::Drill { moves_left: Some(count), .. } if view.has_moved => vec![message!(task_mate_in, count)],
        ExerciseInfo::Drill { .. } if view.has_moved && view.phase == Phase::Replying => Vec::new(),
        ExerciseInfo::Drill { drill, .. } => vec![match drill {
            Drill::TwoRooks => message!(task_two_rooks),
            Drill::Queen => message!(task_queen),
            Drill::Rook => message!(task_rook),
            Drill::PawnWin => message!(task_pawn_win),
            Drill::PawnHold => message!(task_pawn_hold),
        }],
    }
}

fn result(view: &ExerciseView, voice: Voice, names: Names) -> Vec<Message> {
    match view.info {
        ExerciseInfo::Line(ref info) => line::note(info, &view.phase, names),
        ExerciseInfo::Card { .. } if !view.counts => vec![message!(done_card_early)],
        ExerciseInfo::Card { returns_in: Some(seconds), .. } => vec![message!(done_card_returns, when = wait(seconds))],
        ExerciseInfo::Card { .. } => vec![message!(done_card_learnt)],
        ExerciseInfo::Puzzle { difficulty, is_estimate, ref patterns, ref solution, .. } => {
            let mut sentences: Vec<_> = solution.iter().map(|tactic| voice.solution_message(tactic)).collect();
            sentences.extend(patterns.iter().map(|&it| message!(done_pattern, pattern = pattern(it))));
            if is_estimate {
                sentences.push(message!(done_estimated_difficulty, difficulty));
            } else {
                sentences.push(message!(done_difficulty, difficulty));
            }
            if view.counts && view.grade == Some(Grade::Helped) {
                sentences.push(message!(done_puzzle_helped));
            }
            sentences
        }
        ExerciseInfo::Drill { drill, effort: made, earlier, is_best, .. } => {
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

/// `other` is the opponent's side.
pub(super) fn slip(slip: Slip, other: Message) -> Message {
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
        Slip::WinIsGone => message!(slip_win_is_gone),
        Slip::OutOfMoves => message!(slip_out_of_moves),
        Slip::DrawIsGone => message!(slip_draw_is_gone),
        Slip::PawnRuns => message!(slip_pawn_runs),
        Slip::KeySquare(square) => message!(slip_key_square, other, square),
        Slip::Squeezed => message!(slip_squeezed),
    }
}

#[cfg(test)]
mod tests {
    use oakboard_coach::{Motif, Reason};
    use oakboard_practice::{Drill, Pattern, Slip};
    use oakboard_protocol::{Clue, DrillRecord, Effort, ExerciseInfo, ExerciseView, Grade, Phase, Scene};
    use oakboard_rules::{Color, Names, Outcome};

    use super::{about, note, status};
    use crate::words::samples::{
        BACK_RANK, HEMMED_IN, QUEEN_ATTACKED, allowing, blunder, knight_takes_queen, last_move, line, placed, refusal,
        square, tactic,
    };

    const QUEEN_IS_LOST: &str = "Your queen on d4 was already under attack, and now the knight on c6 takes it.";

    fn begun(info: ExerciseInfo) -> ExerciseView {
        ExerciseView {
            number: 1,
            info,
            side: Color::White,
            scene: Scene::default(),
            fen: QUEEN_ATTACKED.into(),
            phase: Phase::ToMove,
            has_moved: false,
            outcome: None,
            refusal: None,
            clue: None,
            grade: None,
            counts: true,
            run: None,
            unsaved: None,
        }
    }

    fn card(to_go: usize, returns_in: Option<u32>) -> ExerciseView {
        begun(ExerciseInfo::Card { played: last_move(QUEEN_ATTACKED, "a3"), to_go, has_progress: false, returns_in })
    }

    fn puzzle(rating: u16, is_estimate: bool) -> ExerciseView {
        let patterns = vec![Pattern::Fork];
        begun(ExerciseInfo::Puzzle {
            difficulty: 900,
            is_estimate,
            patterns,
            solution: None,
            rating,
            earlier_rating: 800,
        })
    }

    fn drill(drill: Drill, is_best: bool) -> ExerciseView {
        let effort = Effort { moves: 7, fewest: Some(7) };
        let earlier = DrillRecord { best: Some(effort), ..DrillRecord::default() };
        begun(ExerciseInfo::Drill { drill, effort, moves_left: Some(3), earlier, is_best })
    }

    fn done(view: ExerciseView, grade: Grade) -> ExerciseView {
        ExerciseView { phase: Phase::Done(None), has_moved: true, grade: Some(grade), ..view }
    }

    /// Returns the status and the note.
    fn said(view: &ExerciseView) -> String {
        format!("{} | {}", status(view), note(view, Names::RED))
    }

    #[test]
    fn the_line_under_the_title_counts_cards_rating_points_or_moves() {
        assert_eq!(about(&card(2, None)), "2 to go");
        assert_eq!(about(&done(card(1, None), Grade::Solved)), "1 more to go");
        assert_eq!(about(&card(0, None)), "That was the last one");
        assert_eq!(about(&puzzle(800, true)), "Your puzzle rating: 800");
        assert_eq!(about(&puzzle(830, true)), "Your puzzle rating: 830 (+30)");
        assert_eq!(about(&puzzle(790, true)), "Your puzzle rating: 790 (−10)");
        assert_eq!(about(&drill(Drill::Queen, false)), "Moves: 7 · Fewest possible: 7");
    }

    #[test]
    fn each_kind_of_exercise_sets_its_task() {
        let moved = |view: ExerciseView| ExerciseView { has_moved: true, ..view };
        assert_eq!(
            said(&card(1, None)),
            "Your move | You are white. In the game you played pawn from a2 to a3. Find a better move."
        );
        assert_eq!(said(&puzzle(800, true)), "Your move | You are white. Find the one move that wins.");
        assert_eq!(said(&puzzle(800, false)), "Your move | You are white. Find the best move.");
        let mut defence = puzzle(800, true);
        if let ExerciseInfo::Puzzle { patterns, .. } = &mut defence.info {
            *patterns = vec![Pattern::Defence];
        }
        assert!(said(&defence).ends_with("Find the one move that holds."));
        assert_eq!(said(&moved(puzzle(800, true))), "Right. Keep going | Find the next move.");
        assert!(said(&drill(Drill::Queen, false)).starts_with("Your move | Box the king in"));
        assert_eq!(said(&moved(drill(Drill::Queen, false))), "Your move | From here, mate can be forced in 3 moves.");
    }

    #[test]
    fn hints_give_the_motif_the_piece_and_the_move_and_a_refusal_comes_before_them() {
        for (clue, words) in [
            (Clue::Pattern(Pattern::Fork), "Hint: this one is about a fork. Attack two pieces with one."),
            (Clue::Threat(Pattern::Fork), "Hint: your opponent threatens to fork two of your pieces. Stop that."),
            (Clue::Allowed(Pattern::MateInOne), "Hint: the move in your game let your opponent give mate at once."),
            (Clue::Piece(square("d4")), "Hint: move the piece on d4."),
            (Clue::Move(last_move(QUEEN_ATTACKED, "Qxg7")), "Hint: queen from d4 to g7."),
        ] {
            let mut view = ExerciseView { clue: Some(clue), ..puzzle(800, true) };
            assert_eq!(note(&view, Names::RED), words);
            view.refusal = Some(refusal(HEMMED_IN, "a1a4"));
            assert_eq!(note(&view, Names::RED), "Your rook cannot jump over the pawn on a2.");
        }
    }

    #[test]
    fn a_wrong_move_is_told_its_fault_and_never_the_answer() {
        let wrong = |explanation| said(&ExerciseView { phase: Phase::Wrong(explanation), ..card(1, None) });
        assert_eq!(wrong(Some(Box::new(allowing(knight_takes_queen())))), format!("Not that one | {QUEEN_IS_LOST}"));
        assert_eq!(wrong(Some(Box::new(blunder(None)))), "Not that one | There is something better.");
        assert_eq!(wrong(None), "Not that one | There is something better.");
    }

    #[test]
    fn a_card_that_is_done_recalls_the_game_and_says_when_it_comes_back() {
        assert_eq!(said(&done(card(0, Some(86_400)), Grade::Solved)), "Solved | This card comes back tomorrow.");
        assert_eq!(said(&done(card(0, None), Grade::Solved)), "Solved | You have learnt this card.");
        let mut failed = done(card(0, Some(600)), Grade::Failed);
        failed.phase = Phase::Done(Some(Box::new(allowing(knight_takes_queen()))));
        assert_eq!(
            said(&failed),
            format!(
                "That is the one | In the game you played pawn from a2 to a3. {QUEEN_IS_LOST} \
                 This card comes back in 10 minutes."
            )
        );
    }

    #[test]
    fn a_card_for_a_missed_mate_says_what_was_missed() {
        let mate = tactic(Motif::Mate { moves: 1, back_rank: true }, &line(BACK_RANK, "Ra8#"), 1);
        let phase = Phase::Done(Some(Box::new(blunder(Some(Reason::Missed(mate))))));
        let words = said(&ExerciseView { phase, ..done(card(0, None), Grade::Solved) });
        assert!(words.contains("In the game you played pawn from a2 to a3. You missed checkmate"), "{words}");
    }

    #[test]
    fn what_a_try_can_cost_is_said_before_it_and_so_is_a_try_that_does_not_count() {
        let played = last_move(QUEEN_ATTACKED, "a3");
        let due = begun(ExerciseInfo::Card { played, to_go: 1, has_progress: true, returns_in: Some(0) });
        assert!(said(&due).ends_with("A hint starts this card over."));
        let early = ExerciseView { counts: false, ..due };
        assert!(said(&early).ends_with("Find a better move."));
        assert!(said(&done(early, Grade::Solved)).ends_with("so its schedule stays as it is."));
        let again = ExerciseView { counts: false, ..puzzle(800, true) };
        assert!(said(&again).ends_with("You have tried this one before, so your rating stays as it is."));
    }

    #[test]
    fn losing_one_of_two_rooks_is_not_called_losing_the_win() {
        let phase = Phase::Slipped(Slip::Unguarded(placed("Rd3")), None);
        let view = ExerciseView { phase, ..drill(Drill::TwoRooks, false) };
        assert_eq!(said(&view), "That loses a rook | The red king can take your rook on d3.");
    }

    #[test]
    fn a_puzzle_that_is_done_gives_its_motif_and_its_difficulty() {
        assert_eq!(said(&done(puzzle(830, true), Grade::Solved)), "Solved | Fork. Estimated difficulty 900.");
        assert_eq!(said(&done(puzzle(790, false), Grade::Failed)), "That is the one | Fork. Difficulty 900.");
        assert!(said(&done(puzzle(800, true), Grade::Helped)).ends_with("With a hint, your rating stays as it is."));
    }

    #[test]
    fn a_drill_that_is_done_is_compared_with_the_best() {
        for (is_best, grade, standing) in [
            (true, Grade::Solved, "That is a personal best."),
            (false, Grade::Solved, "Best: 7 moves, the fewest possible."),
            (false, Grade::Helped, "With a hint or a take-back, it does not count as a best."),
        ] {
            let view = done(drill(Drill::Queen, is_best), grade);
            assert_eq!(said(&view), format!("Checkmate | You took 7 moves, the fewest possible. {standing}"));
        }
        let mut held = done(drill(Drill::PawnHold, true), Grade::Solved);
        held.outcome = Some(Outcome::Stalemate);
        assert_eq!(said(&held), "Held | It is stalemate. That is a personal best.");
    }

    #[test]
    fn a_slip_says_what_it_loses_and_what_was_right() {
        let phase = Phase::Slipped(Slip::PawnRuns, Some(last_move(HEMMED_IN, "Kd1")));
        assert_eq!(
            said(&ExerciseView { phase, ..drill(Drill::PawnHold, false) }),
            "That loses the draw | The pawn now runs through, and your king cannot stop it. King from e1 to d1 was right."
        );
        assert_eq!(
            said(&ExerciseView { phase: Phase::Slipped(Slip::Stalemate, None), ..drill(Drill::Queen, false) }),
            "That loses the win | It is stalemate: the red king is not in check, and cannot move."
        );
    }
}
