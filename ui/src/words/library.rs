//! Games in the library, and the work that is done on them.

use oakboard_coach::Evaluation;
use oakboard_protocol::{Activity, Error, Intake, Listing, Omission, Progress, Report, Source};
use oakboard_rules::{Color, Names, Outcome};

use super::{capitalised, counted, error, number, player, result, storage::contents};

pub(crate) const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

pub(crate) fn name(listing: &Listing, side: Color, names: Names) -> String {
    let given = &listing.players[side.index()];
    if listing.source == Source::Played || given.is_empty() {
        player(side, listing.computer, names)
    } else {
        given.clone()
    }
}

pub(crate) fn title(listing: &Listing, names: Names) -> String {
    match listing.source {
        Source::Analysis => "Analysis".into(),
        _ => Color::ALL.map(|side| name(listing, side, names)).join(" – "),
    }
}

pub(crate) fn score(listing: &Listing) -> String {
    match (listing.own_result(), listing.result.as_str()) {
        (Some(own), _) => capitalised(result(own)),
        (_, "1/2-1/2") => "½–½".into(),
        (_, "*") if listing.source == Source::Played => "Unfinished".into(),
        (_, "*") => String::new(),
        (_, result) => result.replace('-', "–"),
    }
}

/// As much of a PGN date as is known. One that is not in PGN's form stays as it was written.
pub(crate) fn date(pgn: &str) -> String {
    let parts: Vec<_> = pgn.split('.').map(|part| part.parse::<usize>().ok()).collect();
    let month = |number: usize| MONTHS.get(number.wrapping_sub(1));
    match parts[..] {
        [Some(year @ 1000..), Some(number), day] => month(number)
            .map_or(pgn.into(), |month| day.map_or(format!("{month} {year}"), |day| format!("{day} {month} {year}"))),
        [Some(year @ 1000..), None, None] => year.to_string(),
        _ => pgn.into(),
    }
}

/// Such as `10+5`, in minutes and seconds.
fn clock(time_control: &str) -> Option<String> {
    let (seconds, increment) = time_control.split_once('+').unwrap_or((time_control, "0"));
    let (seconds, increment): (u32, u32) = (seconds.parse().ok()?, increment.parse().ok()?);
    (seconds % 60 == 0).then(|| format!("{}+{increment}", seconds / 60))
}

pub(crate) fn joined(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

pub(crate) fn particulars(listing: &Listing) -> String {
    joined([
        listing.opening.clone(),
        counted(listing.half_moves.div_ceil(2), "move"),
        clock(&listing.time_control).unwrap_or_default(),
        if listing.hints > 0 { counted(listing.hints as usize, "hint") } else { String::new() },
        if listing.source == Source::Imported { listing.event.clone() } else { String::new() },
    ])
}

pub(crate) fn progress(progress: &Progress) -> String {
    let doing = match progress.activity {
        Activity::Importing | Activity::ImportingPuzzles => "Importing",
        Activity::Exporting => "Exporting",
        Activity::BackingUp => "Backing up",
        Activity::Restoring => "Restoring",
    };
    format!(
        "{doing}… {}",
        counted(progress.count, if progress.activity == Activity::ImportingPuzzles { "puzzle" } else { "game" })
    )
}

pub(crate) fn report(report: &Report) -> String {
    let games = |count: &usize| counted(*count, "game");
    match report {
        Report::Imported(taken) => intake(taken, "game"),
        Report::PuzzlesImported(taken) => intake(taken, "puzzle"),
        Report::PuzzlesRemoved(count) => format!("Removed {}.", counted(*count, "puzzle")),
        Report::LogSaved => "The log is saved.".into(),
        Report::Restored(taken) => {
            format!("{} The backup's record, practice and settings are merged with yours.", intake(taken, "game"))
        }
        Report::Exported(count) => format!("Exported {}.", games(count)),
        Report::BackedUp(count) => {
            format!("Backed up {}, your record, practice and settings. Deleted games are left out.", games(count))
        }
        Report::Incomplete { games: count, .. } => {
            format!("The file is written, with {}, but not everything could be read.", games(count))
        }
        Report::Several(reports) => {
            reports.iter().map(|(name, part)| on_file(name, part)).collect::<Vec<_>>().join("\n")
        }
        Report::Deleted(count) => format!("Deleted {}.", games(count)),
        Report::Undeleted(count) => format!("Brought back {}.", games(count)),
        Report::Erased(count) => format!("Erased {}.", games(count)),
        Report::Failed(failure) => error(failure),
    }
}

/// An error about a file names it already.
fn on_file(name: &str, part: &Report) -> String {
    match part {
        Report::Failed(unreadable @ Error::Read { .. }) => format!("{unreadable}."),
        Report::Failed(Error::NoGames(_) | Error::NoPuzzles(_)) => report(part),
        _ => format!("{name}: {}", report(part)),
    }
}

/// Returns a line for each thing that was left out or is in doubt.
pub(crate) fn details(report: &Report) -> Vec<String> {
    let omitted = |omission: &Omission| match omission {
        Omission::Game(words) if words.is_empty() => "A game was lost to damage.".into(),
        Omission::Game(words) => format!("A game was lost to damage: {words}."),
        Omission::File { file, cause } => format!("The file with your {} could not be read: {cause}.", contents(*file)),
    };
    match (report, report.intake()) {
        (Report::Incomplete { omissions, .. }, _) => omissions.iter().map(omitted).collect(),
        (Report::Several(reports), _) => {
            let named = |(name, part): &(String, Report)| {
                details(part).iter().map(|line| format!("{name}: {line}")).collect::<Vec<_>>()
            };
            reports.iter().flat_map(named).collect()
        }
        (_, Some(intake)) => {
            let untold = (intake.left_out + intake.in_doubt).saturating_sub(intake.faults.len());
            let more = (untold > 0).then(|| format!("And {} more.", number(untold)));
            intake.faults.iter().map(|fault| capitalised(fault)).chain(more).collect()
        }
        (_, None) => Vec::new(),
    }
}

fn intake(intake: &Intake, noun: &str) -> String {
    let some = |count: usize, one: &str, many: &str| {
        (count > 0).then(|| format!("{} {}.", counted(count, noun), if count == 1 { one } else { many }))
    };
    let sentences = [
        Some(if intake.added == 0 { "Nothing new.".into() } else { format!("Added {}.", counted(intake.added, noun)) }),
        some(intake.known, "was already here", "were already here"),
        some(intake.left_out, "could not be read", "could not be read"),
        some(intake.in_doubt, "may not be whole", "may not be whole"),
        intake.stopped_by.as_ref().map(|cause| format!("It stopped early: {cause}.")),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

pub(crate) fn evaluation(evaluation: Evaluation) -> String {
    match evaluation {
        Evaluation::Centipawns(-4..=4) => "0.0".into(),
        Evaluation::Centipawns(centipawns) => format!("{:+.1}", f64::from(centipawns) / 100.0),
        Evaluation::Mates(moves) => format!("+M{moves}"),
        Evaluation::IsMated(moves) => format!("-M{moves}"),
    }
    .replace('-', "−")
}

pub(crate) fn outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Checkmate => "Checkmate.",
        Outcome::Stalemate => "Stalemate.",
        Outcome::InsufficientMaterial => "Neither side has enough left to give checkmate.",
        Outcome::Repetition => "This position has come up three times, which is a draw.",
        Outcome::FiftyMoves => "Fifty moves have passed with no capture or pawn move, which is a draw.",
    }
}

/// The usual sign for a numbered annotation.
pub(crate) fn glyph(number: u8) -> String {
    match number {
        1..=6 => ["!", "?", "!!", "??", "!?", "?!"][usize::from(number - 1)].into(),
        7 => " □".into(),
        10 => " =".into(),
        13..=19 => [" ∞", " +=", " =+", " ±", " ∓", " +−", " −+"][usize::from(number - 13)].into(),
        22 | 23 => " ⊙".into(),
        36 | 37 => " ↑".into(),
        40 | 41 => " →".into(),
        44 | 45 => " =/∞".into(),
        132 | 133 => " ⇆".into(),
        140 => " ∆".into(),
        142 => " ≥".into(),
        143 => " ≤".into(),
        146 => " N".into(),
        // It asks for a diagram, and the board is one.
        201 => String::new(),
        _ => format!(" ${number}"),
    }
}
