//! The player's choices. They are stored in this form, so a change here is a change of format.

use oakboard_rules::Variant;
use oakboard_text::Notation;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use serde_json::{Map, Value};

use crate::{LanguageTag, OpponentId, ProfileId, RecordView, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    /// The one that [`Settings::level`] names.
    Computer,
    /// The computer, at the player's own rating.
    Matched,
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
    /// The player's time, which between two people is white's.
    pub seconds: u16,
    /// The seconds that every move gets.
    pub increment: u16,
    /// The clock waits for those seconds before it runs, and what is left of them is lost.
    #[serde(default)]
    pub is_delay: bool,
    /// The other side's time, if it is not the same.
    #[serde(default)]
    pub opponent_seconds: Option<u16>,
}

impl TimeControl {
    /// Returns the same time for both sides, with an increment.
    pub const fn new(seconds: u16, increment: u16) -> Self {
        Self { seconds, increment, is_delay: false, opponent_seconds: None }
    }

    /// Returns the seconds that the player starts with, or the other side.
    pub fn seconds_of(self, is_player: bool) -> u16 {
        if is_player { self.seconds } else { self.opponent_seconds.unwrap_or(self.seconds) }
    }
}

/// The look of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    Oak,
    Classic,
    Slate,
    /// For low vision and colour blindness.
    Contrast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PieceSet {
    /// Wooden discs, white against red.
    Chips,
    Classic,
    Modern,
    /// For low vision and colour blindness.
    Bold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scheme {
    System,
    Light,
    Dark,
}

/// How the puzzles that are chosen lie to the player's puzzle rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easier,
    Usual,
    Harder,
}

/// Changes several settings as one, so that a game never follows half of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Changes(pub Vec<Change>);

/// Declares the settings together with the enum that changes one of them.
macro_rules! settings {
    ($($(#[$doc:meta])* $field:ident / $variant:ident: $type:ty = $default:expr,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default, remote = "Self")]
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
    level / Level: OpponentId = Step::EASY.into(),
    /// The profile that the second player has, unless that is a guest.
    partner / Partner: Option<ProfileId> = None,
    first_move / FirstMove: FirstMove = FirstMove::Player,
    variant / Variant: Variant = Variant::Standard,
    clock / Clock: Option<TimeControl> = None,
    blindfold / Blindfold: bool = false,
    theme / Theme: Theme = Theme::Oak,
    pieces / Pieces: PieceSet = PieceSet::Chips,
    scheme / Scheme: Scheme = Scheme::System,
    /// Nothing for the system's.
    language / Language: Option<LanguageTag> = None,
    notation / Notation: Notation = Notation::Letters,
    /// A phone does, a little, on each move.
    vibrates / Vibrates: bool = true,
    sound / Sound: bool = true,
    /// Lessons and the coach's words are spoken too.
    reads_aloud / ReadsAloud: bool = false,
    coordinates / Coordinates: bool = true,
    show_targets / ShowTargets: bool = true,
    always_queen / AlwaysQueen: bool = false,
    confirm_moves / ConfirmMoves: bool = false,
    /// The computer never resigns.
    play_to_mate / PlayToMate: bool = false,
    show_attacks / ShowAttacks: bool = false,
    stop_after_blunder / StopAfterBlunder: bool = false,
    /// The player has been offered that.
    offered_to_stop / OfferedToStop: bool = false,
    /// The coach says a short word now and then during a game. Until the player has chosen, it does for a newcomer.
    coach_speaks / CoachSpeaks: Option<bool> = None,
    /// The player's games get a brief review in the background, for their habits.
    reviews_own_games / ReviewsOwnGames: bool = false,
    puzzle_difficulty / PuzzleDifficulty: Difficulty = Difficulty::Usual,
    /// How long the plan for today may be.
    daily_minutes / DailyMinutes: u8 = 20,
    /// The offer to newcomers has been taken or turned down.
    welcomed / Welcomed: bool = false,
}

impl Settings {
    /// Returns whether the coach speaks during a game, for a player with this record.
    pub fn speaks_in_play(&self, record: &RecordView) -> bool {
        self.coach_speaks.unwrap_or_else(|| record.is_a_newcomers())
    }
}

impl Serialize for Settings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Settings {
    /// Reads those of any version. Where they have no pieces, the theme stands for board and pieces together.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = Map::deserialize(deserializer)?;
        let has_pieces = fields.contains_key("pieces");
        let mut settings = Self::deserialize(Value::Object(fields)).map_err(D::Error::custom)?;
        if !has_pieces && settings.theme == Theme::Classic {
            settings.pieces = PieceSet::Classic;
        }
        Ok(settings)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    #[test]
    fn a_theme_brings_its_pieces_only_where_none_are_stored() {
        let pieces = |stored| from_value::<Settings>(stored).unwrap().pieces;
        assert_eq!(pieces(json!({ "theme": "classic" })), PieceSet::Classic);
        assert_eq!(pieces(json!({ "theme": "oak" })), PieceSet::Chips);
        assert_eq!(pieces(json!(Settings { theme: Theme::Classic, ..Settings::default() })), PieceSet::Chips);
    }

    #[test]
    fn a_clock_of_the_first_format_has_an_increment_and_one_time() {
        let settings: Settings = from_value(json!({ "clock": { "seconds": 300, "increment": 3 } })).unwrap();
        assert_eq!(settings.clock, Some(TimeControl::new(300, 3)));
    }
}
