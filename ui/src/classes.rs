//! The names that the style sheets and the drawings have for the core's data. None of them is shown.

use oakboard_coach::Verdict;
use oakboard_protocol::{GameResult, PieceSet, Theme};
use oakboard_rules::Role;

pub(crate) fn role(role: Role) -> &'static str {
    match role {
        Role::Pawn => "pawn",
        Role::Knight => "knight",
        Role::Bishop => "bishop",
        Role::Rook => "rook",
        Role::Queen => "queen",
        Role::King => "king",
    }
}

pub(crate) fn result(result: GameResult) -> &'static str {
    match result {
        GameResult::Won => "won",
        GameResult::Drawn => "drawn",
        GameResult::Lost => "lost",
    }
}

pub(crate) fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Best => "best",
        Verdict::Good => "good",
        Verdict::Inaccuracy => "inaccuracy",
        Verdict::Mistake => "mistake",
        Verdict::Blunder => "blunder",
    }
}

pub(crate) fn theme(theme: Theme) -> &'static str {
    match theme {
        Theme::Oak => "oak",
        Theme::Classic => "classic",
        Theme::Slate => "slate",
        Theme::Contrast => "contrast",
    }
}

pub(crate) fn piece_set(set: PieceSet) -> &'static str {
    match set {
        PieceSet::Chips => "chips",
        PieceSet::Classic => "classic",
        PieceSet::Modern => "modern",
        PieceSet::Bold => "bold",
    }
}
