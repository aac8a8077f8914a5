//! Which profile is the current one, and the commands that change that or the roster.

use std::sync::{Arc, Condvar, Mutex, PoisonError};

use oakboard_protocol::{Error, Handle, ProfileId, ProfileRequest, Wake};
use oakboard_rules::Position;

use super::{features::AllFeatures, open_profiles::OpenProfiles};
use crate::context::{lock, time::now};

pub(crate) struct Profiles {
    pub(super) open: Arc<OpenProfiles>,
    state: Mutex<State>,
    has_been_told: Condvar,
    /// Held while the current profile changes, is suspended or is resumed.
    turn: Mutex<()>,
}

struct State {
    current: Arc<AllFeatures>,
    asks_who: bool,
}

impl Profiles {
    /// Opens the profile that was last chosen. Among several it asks who is playing, unless the launch has said so.
    pub(super) fn start(open: Arc<OpenProfiles>, position: Option<Position>) -> Result<Arc<Self>, Error> {
        let current = open.get(open.roster.last_chosen(), position)?;
        let has_reopened = current.system.reopen();
        let asks_who = open.roster.all().len() > 1 && !has_reopened && position.is_none();
        let state = Mutex::new(State { current: current.clone(), asks_who });
        let profiles = Arc::new(Self { open, state, has_been_told: Condvar::new(), turn: Mutex::default() });
        profiles.take_up(&current, asks_who);
        Ok(profiles)
    }

    pub(super) fn current(&self) -> Arc<AllFeatures> {
        lock(&self.state).current.clone()
    }

    /// Waits until the app has been told who is playing, and returns that profile.
    pub(super) fn chosen(&self) -> Arc<AllFeatures> {
        let told = self.has_been_told.wait_while(lock(&self.state), |state| state.asks_who);
        told.unwrap_or_else(PoisonError::into_inner).current.clone()
    }

    /// Does something to the current profile, which no switch comes between.
    pub(super) fn with_current(&self, act: impl FnOnce(&AllFeatures)) {
        let _turn = lock(&self.turn);
        act(&self.current());
    }

    pub(super) fn wake(&self) {
        self.with_current(|current| {
            if current.system.is_bookmarked() {
                tracing::info!("resuming");
                current.system.set_bookmarked(false);
                current.resume();
            }
        });
    }

    fn switch(&self, id: ProfileId, asks_who: bool) -> Result<(), Error> {
        let next = self.open.get(id, None)?;
        let left = self.current();
        if left.id != id {
            left.leave();
        }
        *lock(&self.state) = State { current: next.clone(), asks_who };
        self.open.roster.remember(id);
        self.take_up(&next, asks_who);
        self.has_been_told.notify_all();
        Ok(())
    }

    fn take_up(&self, features: &AllFeatures, asks_who: bool) {
        features.resume();
        features.language.tell_the_shell();
        self.open.announce(|view| (view.current, view.asks_who) = (features.id, asks_who));
    }

    fn delete(&self, id: ProfileId) -> Result<(), Error> {
        let roster = &self.open.roster;
        roster.delete(id, now())?;
        let is_one_of_several = roster.all().len() > 1;
        let state = lock(&self.state);
        let (current, asks_who) = (state.current.id, state.asks_who);
        drop(state);
        if current == id {
            self.switch(roster.last_chosen(), is_one_of_several)
        } else {
            self.switch(current, asks_who && is_one_of_several)
        }
    }
}

impl Handle<ProfileRequest> for Profiles {
    fn handle(&self, request: ProfileRequest) -> Result<(), Error> {
        let _turn = lock(&self.turn);
        let roster = &self.open.roster;
        let current = self.current();
        let leaves = match request {
            ProfileRequest::Choose(id) => id != current.id,
            ProfileRequest::Delete(id) => id == current.id,
            _ => false,
        };
        let outcome = match request {
            // Its progress and its report would have no page.
            _ if leaves && current.context.tasks.is_transferring() => return Err(Error::Busy),
            ProfileRequest::Choose(id) => return self.switch(id, false),
            ProfileRequest::Delete(id) => return self.delete(id),
            ProfileRequest::Add { name, chip } => roster.add(&name, chip),
            ProfileRequest::Edit(profile) => roster.edit(&profile),
            ProfileRequest::Undelete(id) => roster.undelete(id),
        };
        self.open.announce(|_| {});
        outcome
    }
}

impl Handle<Wake> for Profiles {
    fn handle(&self, _: Wake) -> Result<(), Error> {
        self.wake();
        Ok(())
    }
}
