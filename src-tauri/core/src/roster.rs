//! Which profiles a device has. Each is a numbered folder with its name and chip in a file, so there is no list to lose.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use oakboard_input::io_message;
use oakboard_protocol::{Error, GameId, Profile, ProfileChip, ProfileId};
use oakboard_text::{message, text};
use rand::{Rng, SeedableRng, rngs::StdRng};
use serde::{Deserialize, Serialize};

use crate::context::{
    lock,
    store::{DataFolder, FIRST_PROFILE, PROFILES, files},
    time::DAY,
};

const FILE_NAME: &str = "profile.json";
const VERSION: u32 = 1;
/// The file in the data folder that has the number of the profile which was last chosen.
const LAST_CHOSEN: &str = "last-profile";
/// A folder gets this extension before it is erased, so that a kill on the way leaves no half of a profile.
const ERASED: &str = "erased";

#[derive(Clone, Serialize, Deserialize)]
struct Entry {
    version: u32,
    #[serde(flatten)]
    profile: Profile,
    /// In seconds since 1970.
    deleted_at: Option<u32>,
    #[serde(skip)]
    number: u32,
    /// It has no file that reads, as the only profile of a device has none until it is named.
    #[serde(skip)]
    is_unnamed: bool,
}

impl Entry {
    fn unnamed(number: u32, chip: ProfileChip) -> Self {
        let id = ProfileId(GameId::from_bits(StdRng::from_os_rng().random()).0);
        let profile = Profile { id, name: String::new(), chip };
        Self { version: VERSION, profile, deleted_at: None, number, is_unnamed: true }
    }

    fn read(number: u32, folder: &Path) -> Option<Self> {
        let entry = serde_json::from_slice(&fs::read(folder.join(FILE_NAME)).ok()?).ok()?;
        Some(Self { number, ..entry })
    }

    fn shown(&self) -> Profile {
        let name =
            if self.is_unnamed { text!(profile_unnamed, number = self.number) } else { self.profile.name.clone() };
        Profile { name, ..self.profile }
    }
}

pub(crate) struct Roster {
    folder: Arc<DataFolder>,
    /// By number. At least one is not deleted.
    entries: Mutex<Vec<Entry>>,
}

impl Roster {
    /// Reads the profiles, and erases those that were deleted long enough before `now`.
    pub(crate) fn open(folder: Arc<DataFolder>, now: u32) -> Arc<Self> {
        let mut entries = Vec::<Entry>::new();
        let mut unread = Vec::new();
        for (number, path) in folders(&folder) {
            match Entry::read(number, &path) {
                Some(Entry { deleted_at: Some(at), .. })
                    if now.saturating_sub(at) > Profile::DAYS_KEPT * DAY && erase(&path).is_ok() => {}
                // A folder that has been copied is a profile of its own.
                Some(entry) if entries.iter().all(|other| other.profile.id != entry.profile.id) => entries.push(entry),
                _ => unread.push(number),
            }
        }
        if unread.is_empty() && living(&entries).next().is_none() {
            unread.push(next_number(&entries));
        }
        for number in unread {
            entries.push(Entry::unnamed(number, free_chip(&entries, None).unwrap_or_default()));
        }
        entries.sort_by_key(|entry| entry.number);
        Arc::new(Self { folder, entries: Mutex::new(entries) })
    }

    pub(crate) fn all(&self) -> Vec<Profile> {
        living(&lock(&self.entries)).map(Entry::shown).collect()
    }

    pub(crate) fn deleted(&self) -> Vec<Profile> {
        lock(&self.entries).iter().filter(|entry| entry.deleted_at.is_some()).map(Entry::shown).collect()
    }

    pub(crate) fn get(&self, id: ProfileId) -> Option<Profile> {
        self.all().into_iter().find(|profile| profile.id == id)
    }

    /// Returns the number of its folder.
    pub(crate) fn number(&self, id: ProfileId) -> Result<u32, Error> {
        Ok(find(&lock(&self.entries), id)?.number)
    }

    /// Returns the only profile, if it has never been named.
    pub(crate) fn only_unnamed(&self) -> Option<ProfileId> {
        match &lock(&self.entries)[..] {
            [only] if only.is_unnamed => Some(only.profile.id),
            _ => None,
        }
    }

    /// Returns the one that was last chosen, or else the oldest.
    pub(crate) fn last_chosen(&self) -> ProfileId {
        let number =
            self.folder.path.as_ref().and_then(|path| fs::read_to_string(path.join(LAST_CHOSEN)).ok()?.parse().ok());
        let entries = lock(&self.entries);
        living(&entries)
            .min_by_key(|entry| Some(entry.number) != number)
            .map(|entry| entry.profile.id)
            .unwrap_or_default()
    }

    /// Forgetting it only has the next start offer another profile first, so a failure is not told.
    pub(crate) fn remember(&self, chosen: ProfileId) {
        if let (Some(path), Ok(number)) = (&self.folder.path, self.number(chosen)) {
            let _ = files::write(&path.join(LAST_CHOSEN), number.to_string().as_bytes());
        }
    }

    pub(crate) fn add(&self, name: &str, chip: ProfileChip) -> Result<(), Error> {
        self.change(|entries| {
            let entry = Entry::unnamed(next_number(entries), chip);
            named(entries, &entry, name, chip)
        })
    }

    /// Adds a profile from another device, with another chip if its own is taken here.
    pub(crate) fn take_in(&self, profile: &Profile) -> Result<ProfileId, Error> {
        let mut id = profile.id;
        self.change(|entries| {
            let chip = free_chip(entries, Some(profile.chip))?;
            let mut entry = Entry::unnamed(next_number(entries), chip);
            // One that was deleted here keeps its id, since it may be brought back.
            if entries.iter().any(|other| other.profile.id == id) {
                id = entry.profile.id;
            }
            entry.profile.id = id;
            named(entries, &entry, &profile.name, chip)
        })?;
        Ok(id)
    }

    pub(crate) fn edit(&self, Profile { id, name, chip }: &Profile) -> Result<(), Error> {
        self.change(|entries| named(entries, find(entries, *id)?, name, *chip))
    }

    pub(crate) fn delete(&self, id: ProfileId, now: u32) -> Result<(), Error> {
        self.change(|entries| match (find(entries, id)?, living(entries).count()) {
            (_, 1) => Err(Error::LastProfile),
            (entry, _) => Ok(Entry { deleted_at: Some(now), ..entry.clone() }),
        })
    }

    pub(crate) fn undelete(&self, id: ProfileId) -> Result<(), Error> {
        self.change(|entries| {
            let entry = entries.iter().find(|entry| entry.profile.id == id).ok_or(Error::NoSuchProfile)?;
            let chip = if entry.deleted_at.is_some() {
                free_chip(entries, Some(entry.profile.chip))?
            } else {
                entry.profile.chip
            };
            named(entries, &Entry { deleted_at: None, ..entry.clone() }, &entry.shown().name, chip)
        })
    }

    /// Gives every profile its file, so that its id outlasts this run.
    pub(crate) fn settle(&self) -> Result<(), Error> {
        self.save_unnamed(&mut lock(&self.entries))
    }

    /// Saves the entry that `change` makes, in place of the one with its number.
    fn change(&self, change: impl FnOnce(&[Entry]) -> Result<Entry, Error>) -> Result<(), Error> {
        let mut entries = lock(&self.entries);
        let changed = change(&entries)?;
        let saved = self.save(&changed)?;
        match entries.iter_mut().find(|entry| entry.number == saved.number) {
            Some(entry) => *entry = saved,
            None => entries.push(saved),
        }
        self.save_unnamed(&mut entries)
    }

    fn save_unnamed(&self, entries: &mut [Entry]) -> Result<(), Error> {
        for entry in entries.iter_mut().filter(|entry| entry.is_unnamed) {
            *entry = self.save(entry)?;
        }
        Ok(())
    }

    fn save(&self, entry: &Entry) -> Result<Entry, Error> {
        let folder = self.folder.profile(entry.number).ok_or_else(|| Error::Profiles(message!(cause_closed)))?;
        let entry = Entry { profile: entry.shown(), is_unnamed: false, ..*entry };
        let write = || -> io::Result<()> {
            fs::create_dir_all(&folder)?;
            files::write(&folder.join(FILE_NAME), &serde_json::to_vec(&entry)?)
        };
        write().map_err(|error| Error::Profiles(io_message(&error)))?;
        Ok(entry)
    }
}

/// Returns whether two names would be taken for the same.
pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

/// Returns the profiles' folders by number, and finishes erasing any that a kill has left.
fn folders(data: &DataFolder) -> Vec<(u32, PathBuf)> {
    let listing = data.path.iter().flat_map(|path| fs::read_dir(path.join(PROFILES))).flatten().flatten();
    let mut found = Vec::new();
    for path in listing.map(|entry| entry.path()).filter(|path| path.is_dir()) {
        if path.extension().is_some_and(|extension| extension == ERASED) {
            let _ = fs::remove_dir_all(&path);
        } else if let Some(number) = path.file_name().and_then(|name| name.to_str()?.parse::<u16>().ok())
            && data.profile(number.into()).as_ref() == Some(&path)
        {
            found.push((number.into(), path));
        }
    }
    found.sort();
    found
}

fn erase(folder: &Path) -> io::Result<()> {
    let erased = folder.with_extension(ERASED);
    fs::rename(folder, &erased)?;
    files::sync_folder_of(folder);
    // What stays goes at the next start.
    let _ = fs::remove_dir_all(erased);
    Ok(())
}

fn living(entries: &[Entry]) -> impl Iterator<Item = &Entry> {
    entries.iter().filter(|entry| entry.deleted_at.is_none())
}

fn find(entries: &[Entry], id: ProfileId) -> Result<&Entry, Error> {
    living(entries).find(|entry| entry.profile.id == id).ok_or(Error::NoSuchProfile)
}

fn next_number(entries: &[Entry]) -> u32 {
    entries.iter().map(|entry| entry.number + 1).max().unwrap_or(FIRST_PROFILE)
}

fn free_chip(entries: &[Entry], wished: Option<ProfileChip>) -> Result<ProfileChip, Error> {
    let is_free = |chip: &ProfileChip| living(entries).all(|entry| entry.profile.chip.tint() != chip.tint());
    wished.into_iter().chain(ProfileChip::all()).find(is_free).ok_or(Error::TooManyProfiles)
}

/// Returns the entry with a name and a chip, if no other has either.
fn named(entries: &[Entry], entry: &Entry, name: &str, chip: ProfileChip) -> Result<Entry, Error> {
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    let others: Vec<_> = living(entries).filter(|other| other.number != entry.number).map(Entry::shown).collect();
    if name.is_empty() || name.chars().count() > Profile::LONGEST_NAME || name.contains(char::is_control) {
        Err(Error::BadProfileName)
    } else if others.len() >= ProfileChip::COUNT.into() {
        Err(Error::TooManyProfiles)
    } else if others.iter().any(|other| is_same_name(&other.name, &name)) {
        Err(Error::NameTaken(name))
    } else if others.iter().any(|other| other.chip.tint() == chip.tint()) {
        Err(Error::ChipTaken)
    } else {
        Ok(Entry { profile: Profile { name, chip, ..entry.profile }, is_unnamed: false, ..*entry })
    }
}
