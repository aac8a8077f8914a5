//! The player's choices. For a game they are only the defaults that New game offers.

use std::sync::{Arc, Mutex};

use oakboard_protocol::{Change, Changes, Error, Event, Handle, Settings, StoredFile};
use oakboard_rules::{Attempt, Game, Move, Refusal, Role};

use crate::context::{
    Context, lock,
    store::{Document, Stored},
};

pub(crate) const FILE_NAME: &str = "settings.json";

impl Stored for Settings {
    const FILE: StoredFile = StoredFile::Settings;
    const VERSION: u64 = 1;

    /// Settings that differ from their copy have been edited, and have lost nothing.
    fn complete_from(&mut self, _: &Self) {}
}

/// Judges a move on any board, and promotes to a queen without asking if the settings say so.
pub(crate) fn judge(settings: &Settings, game: &Game, attempt: Attempt) -> Result<Move, Refusal> {
    match game.judge(attempt) {
        Err(Refusal::PromotionMissing { .. }) if settings.always_queen => {
            game.judge(Attempt { promotion: Some(Role::Queen), ..attempt })
        }
        verdict => verdict,
    }
}

pub(crate) struct SettingsFile {
    context: Arc<Context>,
    document: Mutex<Document<Settings>>,
}

impl SettingsFile {
    pub(crate) fn open(context: Arc<Context>) -> Arc<Self> {
        let store = &context.store;
        let mut document = Document::open(store, store.profile.as_ref().map(|folder| folder.join(FILE_NAME)));
        document.save(store);
        context.events.publish(Event::SettingsChanged(*document.value()));
        Arc::new(Self { context, document: Mutex::new(document) })
    }

    pub(crate) fn get(&self) -> Settings {
        *lock(&self.document).value()
    }

    pub(crate) fn change(&self, change: Change) {
        self.edit(|settings| settings.apply(change));
    }

    /// Takes another device's choice wherever none has been made here.
    pub(crate) fn merge(&self, other: &Settings) {
        self.edit(|settings| settings.merge(other));
    }

    pub(crate) fn is_saved(&self) -> bool {
        lock(&self.document).is_in_use() && self.context.store.failure(StoredFile::Settings).is_none()
    }

    fn edit(&self, change: impl FnOnce(&mut Settings)) {
        let mut document = lock(&self.document);
        document.edit(change);
        document.save(&self.context.store);
        self.context.events.publish(Event::SettingsChanged(*document.value()));
    }
}

impl Handle<Change> for SettingsFile {
    fn handle(&self, change: Change) -> Result<(), Error> {
        self.change(change);
        Ok(())
    }
}

impl Handle<Changes> for SettingsFile {
    fn handle(&self, Changes(changes): Changes) -> Result<(), Error> {
        self.edit(|settings| {
            for change in changes {
                settings.apply(change);
            }
        });
        Ok(())
    }
}
