//! What the page asks of the app as a whole, and of the system around it.

mod bookmark;
mod phone;

use std::sync::{Arc, Mutex};

use oakboard_protocol::{
    About, BackStep, CancelTask, CopyText, DismissNotices, Error, Event, EventsAfter, GetAbout, GoBack, Handle,
    Location, PasteText, Quit, Report, SaveLog, SetPage, Settings, Tab,
};
use oakboard_text::message;
use phone::PhoneFollower;

use crate::context::{Context, lock, log};

pub(crate) struct System {
    context: Arc<Context>,
    page: Mutex<Page>,
    _phone: Arc<PhoneFollower>,
}

#[derive(Default)]
struct Page {
    address: Option<String>,
    /// The app reopens on it, if it is killed now.
    is_bookmarked: bool,
}

impl System {
    pub(crate) fn new(context: Arc<Context>, settings: &Settings) -> Self {
        Self { _phone: PhoneFollower::start(context.clone(), settings), context, page: Mutex::default() }
    }

    /// Has the page open where it was if the app was killed in its sleep, and returns whether it was.
    pub(crate) fn reopen(&self) -> bool {
        let address = self.context.store.folder.as_deref().and_then(bookmark::take);
        address.map(|address| self.context.events.publish(Event::Reopened(address))).is_some()
    }

    pub(crate) fn is_page_up(&self) -> bool {
        lock(&self.page).address.is_some()
    }

    pub(crate) fn is_bookmarked(&self) -> bool {
        lock(&self.page).is_bookmarked
    }

    /// Says whether the next start is to reopen on the page that is open.
    pub(crate) fn set_bookmarked(&self, is_bookmarked: bool) {
        let mut page = lock(&self.page);
        page.is_bookmarked = is_bookmarked;
        self.write_bookmark(&page);
        self.context.events.publish(Event::SuspendedChanged(is_bookmarked));
    }

    fn write_bookmark(&self, page: &Page) {
        if let Some(folder) = &self.context.store.folder {
            bookmark::set(folder, if page.is_bookmarked { page.address.as_deref() } else { None });
        }
    }
}

impl Handle<SetPage> for System {
    fn handle(&self, SetPage(address): SetPage) -> Result<(), Error> {
        let mut page = lock(&self.page);
        page.address = Some(address);
        if page.is_bookmarked {
            self.write_bookmark(&page);
        }
        Ok(())
    }
}

impl Handle<EventsAfter> for System {
    fn handle(&self, EventsAfter(number): EventsAfter) -> Result<Vec<(u64, Event)>, Error> {
        Ok(self.context.events.after(number))
    }
}

impl Handle<CancelTask> for System {
    fn handle(&self, CancelTask(id): CancelTask) -> Result<(), Error> {
        self.context.tasks.cancel_transfer(id);
        Ok(())
    }
}

impl Handle<DismissNotices> for System {
    fn handle(&self, _: DismissNotices) -> Result<(), Error> {
        self.context.store.notices.dismiss();
        Ok(())
    }
}

impl Handle<GoBack> for System {
    fn handle(&self, GoBack(location): GoBack) -> Result<BackStep, Error> {
        let step = back_step(location);
        if step == BackStep::LeaveApp {
            self.context.platform.exit();
        }
        Ok(step)
    }
}

impl Handle<Quit> for System {
    fn handle(&self, _: Quit) -> Result<(), Error> {
        self.context.platform.exit();
        Ok(())
    }
}

impl Handle<GetAbout> for System {
    fn handle(&self, _: GetAbout) -> Result<About, Error> {
        let data_folder = self.context.store.folder.as_ref().map(|folder| folder.display().to_string());
        Ok(About {
            version: env!("CARGO_PKG_VERSION").into(),
            data_folder: data_folder.unwrap_or_default(),
            is_phone: self.context.platform.phone().is_some(),
        })
    }
}

impl Handle<SaveLog> for System {
    fn handle(&self, _: SaveLog) -> Result<(), Error> {
        if let Some(output) = self.context.choose_output("oakboard", "log") {
            let folder = self.context.store.folder.as_ref();
            let written = output.write(|out| folder.map_or(Ok(()), |folder| log::copy(folder, out)));
            self.context.report(written.map(|()| Report::LogSaved));
        }
        Ok(())
    }
}

impl Handle<CopyText> for System {
    fn handle(&self, CopyText(text): CopyText) -> Result<(), Error> {
        self.context.copy(&text)
    }
}

impl Handle<PasteText> for System {
    fn handle(&self, _: PasteText) -> Result<String, Error> {
        self.context.platform.paste().ok_or_else(|| Error::Clipboard(message!(clipboard_no_text)))
    }
}

/// Returns what Back does: it closes a dialog, then leaves a page, then the app.
fn back_step(location: Location) -> BackStep {
    match location {
        Location { has_overlay: true, .. } => BackStep::CloseOverlay,
        Location { tab: Tab::Play, .. } => BackStep::LeaveApp,
        Location { has_earlier_page: true, .. } => BackStep::ToEarlierPage,
        Location { .. } => BackStep::ToPlay,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn back_closes_a_dialog_then_leaves_a_page_then_the_app() {
        let step = |has_overlay, tab, has_earlier_page| back_step(Location { has_overlay, tab, has_earlier_page });
        assert_eq!([Tab::Play, Tab::Games].map(|tab| step(true, tab, true)), [BackStep::CloseOverlay; 2]);
        assert_eq!([true, false].map(|it| step(false, Tab::Learn, it)), [BackStep::ToEarlierPage, BackStep::ToPlay]);
        assert_eq!([true, false].map(|it| step(false, Tab::Play, it)), [BackStep::LeaveApp; 2]);
    }
}
