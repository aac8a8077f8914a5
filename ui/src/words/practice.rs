//! Practice: its courses, and what is said about an exercise.

use oakboard_coach::Voice;
use oakboard_practice::{Drill, Pattern, Slip};
use oakboard_protocol::{About, Clue, Course, DrillRecord, Effort, ExerciseView, Grade, Overview, Phase, Suggestion};
use oakboard_rules::{Color, MoveFacts, Names, Outcome};

use super::{capitalised, counted, library::joined, number};

/// As a heading, and in a sentence.
fn pattern_names(pattern: Pattern) -> (&'static str, &'static str) {
    match pattern {
        Pattern::BackRankMate => ("Back-rank mate", "a back-rank mate"),
        Pattern::MateInOne => ("Mate in 1", "a mate in one"),
        Pattern::MateInTwo => ("Mate in 2", "a mate in two"),
        Pattern::LongerMate => ("Longer mate", "a mate in three or more"),
        Pattern::Fork => ("Fork", "a fork"),
        Pattern::Skewer => ("Skewer", "a skewer"),
        Pattern::DiscoveredAttack => ("Discovered attack", "a discovered attack"),
        Pattern::Pin => ("Pin", "a pin"),
        Pattern::TrappedPiece => ("Trapped piece", "a trapped piece"),
        Pattern::RemovedDefender => ("Removing the guard", "a guard that can be taken or drawn away"),
        Pattern::Promotion => ("Promotion", "a pawn that can promote"),
        Pattern::HangingPiece => ("Hanging piece", "a piece that is not guarded well enough"),
    }
}

pub(crate) fn pattern(pattern: Pattern) -> &'static str {
    pattern_names(pattern).0
}

pub(crate) fn course(course: Course) -> &'static str {
    match course {
        Course::Mistakes => "Your mistakes",
        Course::Puzzles(chosen) => chosen.map_or("Tactics", pattern),
        Course::Drill(Drill::TwoRooks) => "Mate with two rooks",
        Course::Drill(Drill::Queen) => "Mate with the queen",
        Course::Drill(Drill::Rook) => "Mate with the rook",
        Course::Drill(Drill::PawnWin) => "Win with a pawn",
        Course::Drill(Drill::PawnHold) => "Hold against a pawn",
    }
}

/// Its heading, and the reason for it.
pub(crate) fn suggestion(overview: &Overview) -> (String, String) {
    match overview.suggestion {
        Suggestion::Review(_) => {
            ("Review your last game".into(), "The coach finds your mistakes, and each becomes a card here.".into())
        }
        Suggestion::Practise(Course::Mistakes) => (
            format!("Put {} right", counted(overview.due, "mistake")),
            "Find a better move than the one you played in your game.".into(),
        ),
        Suggestion::Practise(Course::Puzzles(Some(chosen))) => (
            format!("Puzzles: {}", pattern(chosen).to_lowercase()),
            "In your reviewed games, this is what has cost you most.".into(),
        ),
        Suggestion::Practise(Course::Puzzles(None)) => {
            ("Solve a few puzzles".into(), "They get harder as you solve them, and easier when you do not.".into())
        }
        Suggestion::Practise(drill) => {
            (course(drill).into(), "It decides many games, and you have not done it without help yet.".into())
        }
    }
}

fn wait(seconds: u32) -> String {
    match (seconds as usize).div_ceil(60) {
        minutes @ ..60 => format!("in {}", counted(minutes, "minute")),
        minutes @ ..1080 => format!("in {}", counted(minutes.div_ceil(60), "hour")),
        ..=1440 => "tomorrow".into(),
        minutes => format!("in {}", counted(minutes.div_ceil(1440), "day")),
    }
}

pub(crate) fn cards(overview: &Overview) -> String {
    let learnt = match overview.learnt {
        0 => format!("You have {} in all.", number(overview.cards)),
        learnt => format!("You have learnt {} of {}.", number(learnt), number(overview.cards)),
    };
    match (overview.cards, overview.due, overview.next_due_in) {
        (0, ..) => "Review a game, and each of your mistakes becomes a card that comes back until you know it.".into(),
        (_, 0, Some(seconds)) => format!("Nothing is due. The next card comes back {}. {learnt}", wait(seconds)),
        (_, 0, None) => format!("Nothing is due. {learnt}"),
        (_, due, _) => format!("{} {} due. {learnt}", counted(due, "card"), if due == 1 { "is" } else { "are" }),
    }
}

pub(crate) fn puzzles(overview: &Overview) -> String {
    let Overview { puzzles_tried: tried, puzzles_solved: solved, built_in, imported, .. } = *overview;
    let imported = if imported > 0 { format!(", and {} that you imported", number(imported)) } else { String::new() };
    let score = if tried > 0 {
        format!("You have solved {} of {} without help. ", number(solved), number(tried))
    } else {
        String::new()
    };
    format!("{score}There are {}{imported}.", counted(built_in, "puzzle"))
}

fn effort(Effort { moves, fewest }: Effort) -> String {
    let used = counted(moves as usize, "move");
    match fewest {
        Some(fewest) if fewest >= moves => format!("{used}, the fewest possible"),
        Some(fewest) => format!("{used}, where {fewest} would do"),
        None => used,
    }
}

pub(crate) fn drill_record(record: &DrillRecord) -> String {
    match record.best {
        Some(best) => format!("Best: {}", effort(best)),
        None if record.done > 0 => format!("Best: held {} running", counted(record.longest_run, "time")),
        None if record.tried > 0 => "Not done without help yet".into(),
        None => "Not tried yet".into(),
    }
}

/// The line under the exercise's title.
pub(crate) fn about(view: &ExerciseView) -> String {
    match view.about {
        About::Card { due: 0, .. } => "No more are due".into(),
        About::Card { due, .. } if view.grade.is_some() => format!("{} more to go", number(due)),
        About::Card { due, .. } => format!("{} to go", number(due)),
        About::Puzzle { rating, earlier_rating, .. } => match i32::from(rating) - i32::from(earlier_rating) {
            0 => format!("Your puzzle rating: {rating}"),
            change => format!("Your puzzle rating: {rating} ({change:+})").replace('-', "−"),
        },
        About::Drill { effort: Effort { moves, fewest }, .. } => joined([
            format!("Moves: {moves}"),
            fewest.map(|fewest| format!("Fewest possible: {fewest}")).unwrap_or_default(),
        ]),
    }
}

pub(crate) fn status(view: &ExerciseView) -> &'static str {
    match (&view.phase, &view.about) {
        (Phase::Judging, _) => "Let me see…",
        (Phase::ToMove | Phase::Replying, About::Puzzle { .. }) if view.has_moved => "Right. Keep going",
        (Phase::Replying, _) => "Your opponent moves",
        (Phase::ToMove, _) => "Your move",
        (Phase::Wrong(_), _) => "Not that one",
        (Phase::Slipped(..), About::Drill { drill: Drill::PawnHold, .. }) => "That loses the draw",
        (Phase::Slipped(..), _) => "That loses the win",
        (Phase::Done(_), About::Drill { drill: Drill::PawnHold, .. }) => "Held",
        (Phase::Done(_), About::Drill { .. }) => "Checkmate",
        (Phase::Done(_), _) if view.grade == Some(Grade::Failed) => "That is the one",
        (Phase::Done(_), _) => "Solved",
    }
}

pub(crate) fn note(view: &ExerciseView, names: Names) -> String {
    let voice = Voice::to_mover(names);
    match (view.refusal, view.clue, &view.phase) {
        (Some(refusal), ..) => names.refusal(&refusal),
        (_, Some(Clue::Pattern(it)), _) => format!("Hint: this one is about {}.", pattern_names(it).1),
        (_, Some(Clue::Piece(square)), _) => format!("Hint: move the piece on {square}."),
        (_, Some(Clue::Move(facts)), _) => format!("Hint: {}.", written(&facts)),
        (.., Phase::Wrong(explanation)) => voice.fault(explanation).unwrap_or("There is something better.".into()),
        (.., Phase::Slipped(it, better)) => {
            let better = better.map(|facts| format!(" {} was right.", capitalised(&written(&facts))));
            slip(*it, names) + &better.unwrap_or_default()
        }
        (.., Phase::Done(recap)) => {
            let recap = recap.as_ref().and_then(|it| Some((it.played.facts, voice.fault(it)?)));
            let recap = recap.map(|(played, fault)| format!("In the game you played {}. {fault} ", written(&played)));
            recap.unwrap_or_default() + &result(view)
        }
        _ => task(view, names),
    }
}

fn written(facts: &MoveFacts) -> String {
    let promotion = facts.promotion.map(|role| format!(", becoming a {}", role.name())).unwrap_or_default();
    match facts.castling {
        Some(_) => format!("castling to {}", facts.to),
        None => format!("{} from {} to {}{promotion}", facts.piece.role.name(), facts.from, facts.to),
    }
}

fn task(view: &ExerciseView, names: Names) -> String {
    let side = names.color(view.side);
    match &view.about {
        About::Card { played, .. } => {
            format!("You are {side}. In the game you played {}. Find a better move.", written(played))
        }
        About::Puzzle { .. } if view.has_moved => "Find the next move.".into(),
        About::Puzzle { is_estimate: true, .. } => format!("You are {side}. Find the one move that wins."),
        // Some of Lichess's only save the game.
        About::Puzzle { .. } => format!("You are {side}. Find the best move."),
        About::Drill { moves_left: Some(left), .. } if view.has_moved => {
            format!("From here, mate can be forced in {}.", counted(*left as usize, "move"))
        }
        About::Drill { .. } if view.has_moved && view.phase == Phase::Replying => String::new(),
        About::Drill { drill, .. } => match drill {
            Drill::TwoRooks => "Take away one row after another with your rooks, and keep them from the king.",
            Drill::Queen => "Box the king in with your queen, bring up your own, and beware of stalemate.",
            Drill::Rook => "Shrink the box with your rook, with your king beside it.",
            Drill::PawnWin => "Lead with your king, promote the pawn, and give checkmate.",
            Drill::PawnHold => "Stay in front of the pawn, and face the other king when it comes forward.",
        }
        .into(),
    }
}

fn result(view: &ExerciseView) -> String {
    match &view.about {
        About::Card { returns_in: Some(seconds), .. } => format!("This card comes back {}.", wait(*seconds)),
        About::Card { .. } => "You have learnt this card.".into(),
        About::Puzzle { difficulty, is_estimate, patterns, .. } => {
            let patterns: String = patterns.iter().map(|&it| format!("{}. ", pattern(it))).collect();
            let help = if view.grade == Some(Grade::Helped) { " With a hint, your rating stays as it is." } else { "" };
            format!(
                "{patterns}{} {difficulty}.{help}",
                if *is_estimate { "Estimated difficulty" } else { "Difficulty" }
            )
        }
        About::Drill { drill, effort: made, earlier, is_best, .. } => {
            let how = match (drill, view.outcome) {
                (Drill::PawnHold, Some(Outcome::Stalemate)) => "It is stalemate.".into(),
                (Drill::PawnHold, Some(Outcome::InsufficientMaterial)) => "Nothing is left to mate you with.".into(),
                (Drill::PawnHold, _) => "The pawn cannot get through.".into(),
                _ => format!("You took {}.", effort(*made)),
            };
            match view.grade {
                Some(Grade::Solved) if *is_best => format!("{how} That is a personal best."),
                Some(Grade::Solved) => format!("{how} {}.", drill_record(earlier)),
                _ => format!("{how} With a hint or a take-back, it does not count as a best."),
            }
        }
    }
}

fn slip(slip: Slip, names: Names) -> String {
    let other = names.color(Color::Black);
    match slip {
        Slip::Stalemate => format!("It is stalemate: the {other} king is not in check, and cannot move."),
        Slip::Unguarded(piece) => format!("The {other} king can take your {} on {}.", piece.role.name(), piece.square),
        Slip::TooLittle => "A bishop or a knight alone cannot give checkmate.".into(),
        Slip::Repetition => "The position has come up three times, which is a draw.".into(),
        Slip::TooSlow => "You can no longer mate before the fifty-move draw.".into(),
        Slip::PawnIsCaught => format!("The {other} king catches your pawn, and yours cannot guard it in time."),
        Slip::EdgePawn => {
            format!(
                "A pawn on the edge cannot promote once the {other} king gets to the corner, or shuts yours in there."
            )
        }
        Slip::Opposition(square) => {
            format!(
                "The {other} king steps to {square} and faces yours. It has the opposition, so you cannot get past."
            )
        }
        Slip::Blockade(square) => {
            format!("The {other} king steps to {square}, and cannot be driven out of your pawn's way.")
        }
        Slip::PawnRuns => "The pawn now runs through, and your king cannot stop it.".into(),
        Slip::KeySquare(square) => {
            format!("The {other} king can force its way to {square}, ahead of its pawn, and see it through from there.")
        }
        Slip::Squeezed => "Your king will be squeezed out of the pawn's way, and the pawn promotes.".into(),
    }
}
