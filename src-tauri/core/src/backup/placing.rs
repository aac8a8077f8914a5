//! Which profile a backup, or a part of one, goes into.

use std::{
    sync::mpsc::{self, RecvTimeoutError},
    time::Duration,
};

use oakboard_protocol::{Error, Event, Handle, PlaceBackup, Profile, ProfileId};

use super::Backup;
use crate::{
    context::{Task, lock},
    roster::is_same_name,
};

/// How often a backup that waits looks whether it has been cancelled.
const LOOK_EVERY: Duration = Duration::from_millis(100);

impl Backup {
    /// Returns the profile for a backup of one. Among several, the player is asked.
    pub(super) fn ask_for_profile(&self, file: &str, task: &Task) -> Result<ProfileId, Error> {
        if self.household.roster().all().len() == 1 {
            return Ok(self.household.own());
        }
        let (answer, answered) = mpsc::channel();
        *lock(&self.answer) = Some(answer);
        self.context.events.publish(Event::BackupWaits(Some(file.into())));
        let chosen = loop {
            match answered.recv_timeout(LOOK_EVERY) {
                Err(RecvTimeoutError::Timeout) if task.check().is_ok() => {}
                outcome => break outcome.map_err(|_| Error::Cancelled),
            }
        };
        lock(&self.answer).take();
        self.context.events.publish(Event::BackupWaits(None));
        chosen
    }

    /// Returns the profile that is the same as a backup's, or has its name, and otherwise makes one.
    pub(super) fn find_profile(&self, theirs: &Profile) -> Result<ProfileId, Error> {
        let roster = self.household.roster();
        let by_name = || roster.all().into_iter().find(|ours| is_same_name(&ours.name, &theirs.name));
        let id = match roster.only_unnamed() {
            // A new device has a profile that nobody has used, which would be left over.
            Some(id) if self.is_unused() => roster.edit(&Profile { id, ..theirs.clone() }).map(|()| id)?,
            _ => roster.get(theirs.id).or_else(by_name).map_or_else(|| roster.take_in(theirs), |ours| Ok(ours.id))?,
        };
        self.household.announce();
        Ok(id)
    }

    fn is_unused(&self) -> bool {
        self.games.all().is_ok_and(|games| games.is_empty())
            && self.practice.journal.rows().is_ok_and(|rows| rows.is_empty())
            && self.record.view().totals.is_empty()
    }
}

impl Handle<PlaceBackup> for Backup {
    fn handle(&self, PlaceBackup(profile): PlaceBackup) -> Result<(), Error> {
        if let (Some(answer), Some(profile)) = (lock(&self.answer).take(), profile) {
            // It may have been cancelled meanwhile.
            let _ = answer.send(profile);
        }
        Ok(())
    }
}
