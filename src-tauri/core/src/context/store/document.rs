//! A value kept in the key-value store, guarded against that store's habits: it writes in place, and it takes a damaged
//! file for an empty one and then overwrites it.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use oakboard_input::io_message;
use oakboard_protocol::{Notice, StoredFile};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{Entries, Fault, Save, Store, files};

pub(crate) trait Stored: Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + 'static {
    const FILE: StoredFile;
    /// The format that is written. Every earlier one deserialises too.
    const VERSION: u64;

    /// Takes back whatever its good copy has and it has lost.
    fn complete_from(&mut self, copy: &Self);
}

enum Content<T> {
    Good(T),
    Missing,
    Damaged,
    Newer,
}

impl<T: Stored> Content<T> {
    fn of_file(path: &Path) -> io::Result<Self> {
        match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Self::Missing),
            bytes => Ok(serde_json::from_slice(&bytes?).map_or(Self::Damaged, Self::of_entries)),
        }
    }

    fn of_entries(mut entries: Entries) -> Self {
        match (entries.get("version").and_then(Value::as_u64), entries.remove("data")) {
            (Some(version), _) if version > T::VERSION => Self::Newer,
            (Some(1..), Some(data)) => serde_json::from_value(data).map_or(Self::Damaged, Self::Good),
            _ => Self::Damaged,
        }
    }
}

pub(crate) struct Document<T> {
    /// Nothing if the file must not be written.
    path: Option<PathBuf>,
    value: T,
    changed: bool,
}

impl<T: Stored> Document<T> {
    /// Reads the file, and mends it from its copy if need be. One that cannot be used gives the default.
    pub(crate) fn open(store: &Store, path: Option<PathBuf>) -> Self {
        let mut document = Self { path: None, value: T::default(), changed: false };
        let mut notices = Vec::new();
        if let Some(path) = path
            && let Err(error) = document.load(path, store, &mut notices)
        {
            notices.push(Notice::SaveFailed { file: T::FILE, cause: io_message(&error) });
        }
        store.notices.add(notices);
        document
    }

    fn load(&mut self, path: PathBuf, store: &Store, notices: &mut Vec<Notice>) -> io::Result<()> {
        let file = T::FILE;
        let copy_path = files::good_copy(&path);
        let mut good_copy = None;
        match (Content::<T>::of_file(&path)?, Content::<T>::of_file(&copy_path).unwrap_or(Content::Missing)) {
            (Content::Newer, _) | (Content::Missing | Content::Damaged, Content::Newer) => {
                notices.push(Notice::FromNewerVersion { file });
                return Ok(());
            }
            (Content::Good(_), Content::Good(copy)) => good_copy = Some(copy),
            (Content::Good(_), _) | (Content::Missing, Content::Missing) => self.changed = true,
            (_, copy) => {
                let kept_as = files::set_aside(&path, &[])?;
                let from_copy = matches!(copy, Content::Good(_));
                if from_copy {
                    files::write(&path, &fs::read(&copy_path)?)?;
                } else {
                    files::set_aside(&copy_path, &[])?;
                }
                self.changed = !from_copy;
                notices.push(Notice::Recovered { file, kept_as, is_outdated: false, from_copy, is_salvaged: false });
            }
        }
        if let Content::Good(value) = Content::of_entries(store.device.key_value.load(&path)?) {
            self.value = value;
        }
        if let Some(copy) = good_copy {
            self.edit(|value| value.complete_from(&copy));
            let notice =
                Notice::Recovered { file, kept_as: None, is_outdated: true, from_copy: true, is_salvaged: true };
            notices.extend(self.changed.then_some(notice));
        }
        self.path = Some(path);
        Ok(())
    }

    pub(crate) fn value(&self) -> &T {
        &self.value
    }

    pub(crate) fn edit(&mut self, change: impl FnOnce(&mut T)) {
        let before = self.value.clone();
        change(&mut self.value);
        self.changed |= self.value != before;
    }

    /// Returns whether the file could be read, and may be written.
    pub(crate) fn is_in_use(&self) -> bool {
        self.path.is_some()
    }

    /// Saves the value if it has changed.
    pub(crate) fn save(&mut self, store: &Store) {
        if let Some(path) = &self.path
            && std::mem::take(&mut self.changed)
        {
            store.save(SaveDocument { path: path.clone(), value: self.value.clone() });
        }
    }
}

struct SaveDocument<T> {
    path: PathBuf,
    value: T,
}

impl<T: Stored> Save for SaveDocument<T> {
    fn file(&self) -> StoredFile {
        T::FILE
    }

    /// The good copy goes first, so that one of the two files is always whole.
    fn write(&self, store: &Store) -> Result<(), Fault> {
        let data = serde_json::to_value(&self.value).map_err(io::Error::from)?;
        let entries = Entries::from_iter([("version".into(), T::VERSION.into()), ("data".into(), data)]);
        files::create_parent(&self.path)?;
        files::write(&files::good_copy(&self.path), &serde_json::to_vec(&entries).map_err(io::Error::from)?)?;
        store.device.key_value.save(&self.path, entries)?;
        // A game is marked as recorded on the strength of this.
        Ok(files::sync(&self.path)?)
    }

    fn replaces(&self, earlier: &Self) -> bool {
        self.path == earlier.path
    }
}
