//! The people who share a device.

use oakboard_rules::{Color, Role};
use serde::{Deserialize, Serialize};

/// Names a profile on every device. It is random, and small enough for a JavaScript number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ProfileId(pub u64);

/// The coloured chip that stands for a profile. No two profiles of a device have the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProfileChip(u8);

impl ProfileChip {
    pub const COUNT: u8 = 12;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// Returns which of the colours it has.
    pub fn tint(self) -> u8 {
        self.0 % Self::COUNT
    }

    pub fn role(self) -> Role {
        let roles = [Role::Knight, Role::Queen, Role::Rook, Role::Bishop, Role::King, Role::Pawn];
        roles[usize::from(self.0) % roles.len()]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub id: ProfileId,
    pub name: String,
    pub chip: ProfileChip,
}

impl Profile {
    /// In characters.
    pub const LONGEST_NAME: usize = 20;
    /// How long a deleted profile can be brought back.
    pub const DAYS_KEPT: u32 = 30;
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProfilesView {
    /// The oldest first.
    pub all: Vec<Profile>,
    pub deleted: Vec<Profile>,
    pub current: ProfileId,
    /// The app has several, and has yet to be told who is playing.
    pub asks_who: bool,
}

impl ProfilesView {
    pub fn has_several(&self) -> bool {
        self.all.len() > 1
    }

    pub fn own(&self) -> Option<&Profile> {
        self.all.iter().find(|profile| profile.id == self.current)
    }

    pub fn others(&self) -> impl Iterator<Item = &Profile> {
        self.all.iter().filter(|profile| profile.id != self.current)
    }

    pub fn free_chip(&self) -> Option<ProfileChip> {
        ProfileChip::all().find(|&chip| self.all.iter().all(|profile| profile.chip != chip))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ProfileRequest {
    /// Makes it the current one, or confirms that it is.
    Choose(ProfileId),
    Add {
        name: String,
        chip: ProfileChip,
    },
    /// Gives it this name and this chip.
    Edit(Profile),
    /// If it is the current one, another takes its place.
    Delete(ProfileId),
    Undelete(ProfileId),
}

/// Who plays a game between two profiles, as one of them has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// White's and black's, as they were when it began.
    pub names: [String; 2],
    pub own_side: Color,
    pub partner: ProfileId,
}

impl Pairing {
    pub fn name(&self, side: Color) -> &str {
        &self.names[side.index()]
    }
}
