//! The features, and which of them each needs.

use std::{io, sync::Arc, time::Instant};

use oakboard_protocol::{AnalysisRequest, Features, Handle, PlayRequest, ProfileId};
use oakboard_rules::Position;
use rand::{SeedableRng, rngs::StdRng};

use super::{
    open_profiles::{Options, Others},
    profiles::Profiles,
};
use crate::{
    analysis::Analysis,
    backup::Backup,
    context::Context,
    course::Course,
    explorer::Explorer,
    games::Games,
    habits::Habits,
    import::Import,
    language::Languages,
    learn::Learn,
    migration,
    play::{Play, Session, Storage},
    practice::Practice,
    progress::Progress,
    record::Record,
    repertoire::Repertoires,
    settings::SettingsFile,
    system::System,
    today::Today,
};

/// All that a command can go to.
pub(super) struct Handlers<'a> {
    pub(super) profiles: &'a Profiles,
    pub(super) current: Arc<AllFeatures>,
}

/// Declares the struct that holds the features, under the names that the command table has for them.
macro_rules! features {
    ($($name:ident: $handler:ident = $type:ty,)*) => {
        /// One profile's features.
        pub(crate) struct AllFeatures {
            pub(crate) id: ProfileId,
            $(pub(crate) $name: Arc<$type>,)*
            pub(crate) context: Arc<Context>,
        }

        impl Features for Handlers<'_> {
            type Profiles = Profiles;

            fn profiles(&self) -> &Profiles {
                self.profiles
            }

            $(
                type $handler = $type;

                fn $name(&self) -> &$type {
                    &self.current.$name
                }
            )*
        }
    };
}

features! {
    play: Play = Play,
    settings: Settings = SettingsFile,
    language: Language = Languages,
    record: Record = Record,
    progress: Progress = Progress,
    habits: Habits = Habits,
    games: Games = Games,
    analysis: Analysis = Analysis,
    explorer: Explorer = Explorer,
    repertoire: Repertoire = Repertoires,
    practice: Practice = Practice,
    course: Course = Course,
    today: Today = Today,
    learn: Learn = Learn,
    import: Import = Import,
    backup: Backup = Backup,
    system: System = System,
}

impl AllFeatures {
    pub(super) fn start(
        id: ProfileId,
        context: Arc<Context>,
        others: Others,
        position: Option<Position>,
        options: &Options,
    ) -> io::Result<Self> {
        let rng = || options.seed.map_or_else(StdRng::from_os_rng, StdRng::seed_from_u64);
        let settings = SettingsFile::open(context.clone());
        let record = Record::open(context.clone());
        migration::migrate(&context.store, &settings, &record);
        let language = Languages::start(context.clone(), options.locale.clone(), &settings.get());

        let storage = Storage::open(context.clone(), record.clone(), Some(Box::new(others.clone())));
        let session = Session::open(storage, settings.get(), position, rng(), Instant::now());
        let games = Games::new(context.clone());
        games.date_results(&record);
        let repertoires = Repertoires::new(context.clone(), games.clone(), record.clone());
        let practice = Practice::new(context.clone(), settings.clone(), record.clone(), repertoires.clone(), rng());
        let course = Course::new(context.clone(), record.clone(), practice.clone());
        let habits = Habits::start(context.clone(), record.clone(), settings.get().reviews_own_games);
        let today = Today {
            context: context.clone(),
            settings: settings.clone(),
            record: record.clone(),
            games: games.clone(),
            habits: habits.clone(),
            repertoires: repertoires.clone(),
            practice: practice.clone(),
            course: course.clone(),
        };
        let backup = Arc::new(Backup {
            context: context.clone(),
            settings: settings.clone(),
            record: record.clone(),
            games: games.clone(),
            practice: practice.clone(),
            repertoires: repertoires.clone(),
            household: Box::new(others),
            answer: Default::default(),
        });
        let import = Import {
            context: context.clone(),
            games: games.clone(),
            practice: practice.clone(),
            repertoires: repertoires.clone(),
            backup: backup.clone(),
        };
        Ok(Self {
            play: Play::start(context.clone(), settings.clone(), session, options.is_hurried)?,
            analysis: Arc::new(Analysis::new(
                context.clone(),
                settings.clone(),
                record.clone(),
                practice.clone(),
                repertoires.clone(),
            )),
            explorer: Explorer::start(context.clone(), games.clone(), repertoires.clone()),
            repertoire: repertoires,
            learn: Arc::new(Learn::new(context.clone())),
            system: Arc::new(System::new(context.clone(), &settings.get())),
            progress: Arc::new(Progress { record: record.clone(), games: games.clone() }),
            today: Arc::new(today),
            import: Arc::new(import),
            games: Arc::new(games),
            settings,
            language,
            record,
            habits,
            practice,
            course,
            backup,
            context,
            id,
        })
    }

    /// Stops every search and the clocks, and returns once all is saved.
    pub(super) fn suspend(&self) {
        self.context.tasks.suspend();
        self.play.set_suspended(true);
        self.context.store.prepare_to_end();
    }

    pub(super) fn resume(&self) {
        self.play.set_suspended(false);
        self.context.tasks.resume();
    }

    /// Suspends it, and does what the page would on leaving its boards, since another profile takes the page over.
    pub(super) fn leave(&self) {
        // Neither can fail in a way that matters to a page that is going.
        let _ = self.play.handle(PlayRequest::Visible(false));
        let _ = self.analysis.handle(AnalysisRequest::Close);
        self.system.set_bookmarked(false);
        self.suspend();
        self.context.events.forget_news();
    }
}
