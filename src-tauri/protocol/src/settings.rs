//! The player's choices. They are stored in this form, so a change here is a change of format.

use oakboard_rules::Variant;
use serde::{Deserialize, Serialize};

use crate::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    Computer,
    /// A second player on the same device.
    Friend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FirstMove {
    Player,
    Computer,
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub seconds: u16,
    pub increment: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    Oak,
    Classic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scheme {
    System,
    Light,
    Dark,
}

/// Changes several settings as one, so that a game never follows half of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Changes(pub Vec<Change>);

/// Declares the settings together with the enum that changes one of them.
macro_rules! settings {
    ($($(#[$doc:meta])* $field:ident / $variant:ident: $type:ty = $default:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default)]
        #[non_exhaustive]
        pub struct Settings {
            $($(#[$doc])* pub $field: $type,)*
        }

        /// Gives one setting a new value. Changes travel singly, so that two quick ones cannot undo each other.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Change {
            $($variant($type),)*
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        impl Settings {
            pub fn apply(&mut self, change: Change) {
                match change {
                    $(Change::$variant(value) => self.$field = value,)*
                }
            }

            /// Takes another device's choice wherever none has been made here.
            pub fn merge(&mut self, other: &Self) {
                let untouched = Self::default();
                $(if self.$field == untouched.$field {
                    self.$field = other.$field;
                })*
            }
        }
    };
}

settings! {
    opponent / Opponent: Opponent = Opponent::Computer,
    level / Level: Step = Step::EASY,
    first_move / FirstMove: FirstMove = FirstMove::Player,
    variant / Variant: Variant = Variant::Standard,
    clock / Clock: Option<TimeControl> = None,
    theme / Theme: Theme = Theme::Oak,
    scheme / Scheme: Scheme = Scheme::System,
    sound / Sound: bool = true,
    coordinates / Coordinates: bool = true,
    show_targets / ShowTargets: bool = true,
    always_queen / AlwaysQueen: bool = false,
    confirm_moves / ConfirmMoves: bool = false,
    show_attacks / ShowAttacks: bool = false,
    stop_after_blunder / StopAfterBlunder: bool = false,
    /// The player has been offered that.
    offered_to_stop / OfferedToStop: bool = false,
    /// The offer to newcomers has been taken or turned down.
    welcomed / Welcomed: bool = false,
}
