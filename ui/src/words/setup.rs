//! What the position editor has to say.

use oakboard_rules::{Color, FenError, Game, Names, Position, Role, SetupError};

use super::{capitalised, library::outcome};

pub(crate) fn fault(error: &FenError, names: Names) -> String {
    capitalised(&match *error {
        FenError::Impossible(SetupError::Kings { color, count: 0 }) => format!("{} needs a king.", names.color(color)),
        FenError::Impossible(SetupError::Kings { color, count }) => {
            format!("{} has {count} kings, and may have only one.", names.color(color))
        }
        FenError::Impossible(SetupError::WaitingSideInCheck(side)) => {
            format!("the {} king is in check, so it cannot be {}'s move.", names.color(side), names.color(!side))
        }
        ref other => format!("{other}."),
    })
}

/// About a position that can be used.
pub(crate) fn remark(position: &Position, names: Names) -> String {
    let has_too_many = |&side: &Color| {
        let count = |role| position.board().pieces(side, role).count();
        let promoted = [(Role::Queen, 1), (Role::Rook, 2), (Role::Bishop, 2), (Role::Knight, 2)]
            .map(|(role, usual)| count(role).saturating_sub(usual));
        count(Role::Pawn) + promoted.iter().sum::<u32>() > 8
    };
    match (Game::new(*position).outcome(), Color::ALL.into_iter().find(has_too_many)) {
        (Some(over), _) => format!("{} There is nothing left to play.", outcome(over)),
        (_, Some(side)) => {
            format!("No real game could give {} so many pieces, but you can play it.", names.color(side))
        }
        _ => format!("Ready, with {} to move.", names.color(position.turn())),
    }
}
