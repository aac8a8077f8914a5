//! A value kept in the store, guarded against the store's own habits: it writes in place, and it takes a damaged
//! file for an empty one and then overwrites it.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use oakboard_protocol::{Notice, StoredFile};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{Entries, Store, files};

const FORMAT_VERSION: u64 = 1;

pub(crate) trait Stored: Clone + Default + PartialEq + Serialize + DeserializeOwned {
    /// Takes back whatever its good copy has and it has lost.
    fn complete_from(&mut self, copy: &Self);
}

enum Content<T> {
    Good(T),
    Missing,
    Damaged,
    Newer,
}

impl<T: DeserializeOwned> Content<T> {
    fn of_file(path: &Path) -> io::Result<Self> {
        match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Self::Missing),
            bytes => Ok(serde_json::from_slice(&bytes?).map_or(Self::Damaged, Self::of_entries)),
        }
    }

    fn of_entries(mut entries: Entries) -> Self {
        match (entries.get("version").and_then(Value::as_u64), entries.remove("data")) {
            (Some(FORMAT_VERSION), Some(data)) => serde_json::from_value(data).map_or(Self::Damaged, Self::Good),
            (Some(version), _) if version > FORMAT_VERSION => Self::Newer,
            _ => Self::Damaged,
        }
    }
}

pub(crate) struct Document<T> {
    file: StoredFile,
    /// Nothing if the file must not be written.
    path: Option<PathBuf>,
    value: T,
    changed: bool,
    failure: Option<String>,
}

impl<T: Stored> Document<T> {
    pub(crate) fn open(file: StoredFile, folder: Option<&Path>, store: &dyn Store, notices: &mut Vec<Notice>) -> Self {
        let mut document = Self { file, path: None, value: T::default(), changed: false, failure: None };
        let name = if file == StoredFile::Settings { "settings.json" } else { "record.json" };
        if let Some(Err(error)) = folder.map(|folder| document.load(folder.join(name), store, notices)) {
            document.failure = Some(error.to_string());
        }
        document
    }

    fn load(&mut self, path: PathBuf, store: &dyn Store, notices: &mut Vec<Notice>) -> io::Result<()> {
        let file = self.file;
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
        if let Content::Good(value) = Content::of_entries(store.load(&path)?) {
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

    /// Writes the value if it has changed. The good copy goes first, so that one of the two files is always whole.
    pub(crate) fn save(&mut self, store: &dyn Store) {
        let (Some(path), true) = (&self.path, self.changed) else { return };
        let write = || {
            let entries =
                [("version".into(), FORMAT_VERSION.into()), ("data".into(), serde_json::to_value(&self.value)?)];
            let entries = Entries::from_iter(entries);
            files::write(&files::good_copy(path), &serde_json::to_vec(&entries)?)?;
            store.save(path, entries)
        };
        self.failure = write().err().map(|error: io::Error| error.to_string());
        self.changed = self.failure.is_some();
    }

    pub(crate) fn is_saved(&self) -> bool {
        self.path.is_some() && !self.changed
    }

    pub(crate) fn failure(&self) -> Option<Notice> {
        self.failure.clone().map(|cause| Notice::SaveFailed { file: self.file, cause })
    }
}
