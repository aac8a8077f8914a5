//! The profiles that have been opened in this run. All but the current one are suspended.

use std::{
    collections::HashMap,
    io,
    sync::{Arc, Mutex, Weak},
};

use oakboard_input::io_message;
use oakboard_protocol::{Error, Event, Pairing, ProfileId, ProfilesView};
use oakboard_rules::{Color, Position};

use super::features::AllFeatures;
use crate::{
    backup::{Backup, Household},
    context::{Context, Platform, lock, store::DataFolder},
    language::Locale,
    play::Partners,
    played::PlayedGame,
    roster::Roster,
};

/// What every profile's features start with.
pub(super) struct Options {
    pub(super) seed: Option<u64>,
    pub(super) is_hurried: bool,
    pub(super) locale: Locale,
}

pub(super) struct OpenProfiles {
    pub(super) roster: Arc<Roster>,
    open: Mutex<HashMap<ProfileId, Arc<AllFeatures>>>,
    /// What the page was last told.
    view: Mutex<ProfilesView>,
    folder: Arc<DataFolder>,
    platform: Arc<dyn Platform>,
    options: Options,
}

impl OpenProfiles {
    pub(super) fn new(
        roster: Arc<Roster>,
        folder: Arc<DataFolder>,
        platform: Arc<dyn Platform>,
        options: Options,
    ) -> Arc<Self> {
        Arc::new(Self { roster, open: Mutex::default(), view: Mutex::default(), folder, platform, options })
    }

    /// Returns a profile's features. If they have to be started, that is suspended, and with a game from `position`.
    pub(super) fn get(self: &Arc<Self>, id: ProfileId, position: Option<Position>) -> Result<Arc<AllFeatures>, Error> {
        let number = self.roster.number(id)?;
        let mut open = lock(&self.open);
        if let Some(features) = open.get(&id) {
            return Ok(features.clone());
        }
        let start = || -> io::Result<_> {
            let context = Context::start(self.folder.clone(), number, self.platform.clone())?;
            context.tasks.suspend();
            let others = Others { own: id, roster: self.roster.clone(), profiles: Arc::downgrade(self) };
            AllFeatures::start(id, context, others, position, &self.options)
        };
        let features = Arc::new(start().map_err(|error| Error::Profiles(io_message(&error)))?);
        open.insert(id, features.clone());
        Ok(features)
    }

    pub(super) fn all(&self) -> Vec<Arc<AllFeatures>> {
        lock(&self.open).values().cloned().collect()
    }

    /// Tells every open profile, since the page may still be listening to the one that was left.
    ///
    /// The current one is told last. The page may turn to its stream after any event of another's, and asks only for
    /// what is later than that.
    pub(super) fn announce(&self, change: impl FnOnce(&mut ProfilesView)) {
        let mut view = lock(&self.view);
        change(&mut view);
        (view.all, view.deleted) = (self.roster.all(), self.roster.deleted());
        let mut open = self.all();
        open.sort_by_key(|features| features.id == view.current);
        for features in open {
            features.context.events.publish(Event::ProfilesChanged(view.clone()));
        }
    }
}

/// How one profile's features reach the other profiles.
#[derive(Clone)]
pub(super) struct Others {
    own: ProfileId,
    roster: Arc<Roster>,
    profiles: Weak<OpenProfiles>,
}

impl Others {
    fn features(&self, id: ProfileId) -> Result<Arc<AllFeatures>, Error> {
        self.profiles.upgrade().ok_or(Error::Stopped)?.get(id, None)
    }
}

impl Partners for Others {
    fn pairing(&self, partner: ProfileId, own_side: Color) -> Option<Pairing> {
        let (own, theirs) = (self.roster.get(self.own)?.name, self.roster.get(partner)?.name);
        let names = if own_side == Color::White { [own, theirs] } else { [theirs, own] };
        (partner != self.own).then_some(Pairing { names, own_side, partner })
    }

    fn share(&self, game: &PlayedGame) -> Result<(), Error> {
        let Some(pairing) = game.pairing.clone().filter(|it| it.partner != self.own) else { return Ok(()) };
        let partner = match self.features(pairing.partner) {
            Err(Error::NoSuchProfile) => return Ok(()),
            partner => partner?,
        };
        let pairing = Some(Pairing { own_side: !pairing.own_side, partner: self.own, ..pairing });
        partner.games.save_played(&PlayedGame { pairing, ..game.clone() }, false);
        partner.context.events.publish(Event::GamesChanged);
        Ok(())
    }
}

impl Household for Others {
    fn own(&self) -> ProfileId {
        self.own
    }

    fn roster(&self) -> &Roster {
        &self.roster
    }

    fn announce(&self) {
        if let Some(profiles) = self.profiles.upgrade() {
            profiles.announce(|_| {});
        }
    }

    fn backup_of(&self, id: ProfileId) -> Result<Arc<Backup>, Error> {
        Ok(self.features(id)?.backup.clone())
    }
}
