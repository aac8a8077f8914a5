//! The features, and which of them each needs.

use std::{io, sync::Arc, time::Instant};

use oakboard_protocol::Features;
use rand::{SeedableRng, rngs::StdRng};

use super::Launch;
use crate::{
    analysis::Analysis,
    backup::Backup,
    context::Context,
    course::Course,
    explorer::Explorer,
    games::Games,
    habits::Habits,
    import::Import,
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

/// Declares the struct that holds the features, under the names that the command table has for them.
macro_rules! features {
    ($($name:ident: $handler:ident = $type:ty,)*) => {
        pub(crate) struct AllFeatures {
            $(pub(crate) $name: Arc<$type>,)*
            pub(crate) context: Arc<Context>,
        }

        impl Features for AllFeatures {
            $(
                type $handler = $type;

                fn $name(&self) -> &$type {
                    &self.$name
                }
            )*
        }
    };
}

features! {
    play: Play = Play,
    settings: Settings = SettingsFile,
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
    pub(super) fn start(launch: Launch) -> io::Result<Self> {
        let rng = || launch.seed.map_or_else(StdRng::from_os_rng, StdRng::seed_from_u64);
        let context = Context::start(&launch.data_dir, launch.folder_lock, launch.store, launch.platform)?;
        let settings = SettingsFile::open(context.clone());
        let record = Record::open(context.clone());
        migration::migrate(&context.store, &settings, &record);

        let storage = Storage::open(context.clone(), record.clone());
        let session = Session::open(storage, settings.get(), launch.position, rng(), Instant::now());
        let games = Games::new(context.clone());
        games.date_results(&record);
        let repertoires = Repertoires::new(context.clone(), games.clone(), record.clone());
        let practice = Practice::new(context.clone(), settings.clone(), record.clone(), repertoires.clone(), rng());
        let course = Course::new(context.clone(), record.clone(), practice.clone());
        let habits = Habits::start(context.clone(), record.clone(), settings.get().reviews_own_games);
        let today = Today {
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
        });
        let import = Import {
            context: context.clone(),
            games: games.clone(),
            practice: practice.clone(),
            repertoires: repertoires.clone(),
            backup: backup.clone(),
        };
        Ok(Self {
            play: Play::start(context.clone(), settings.clone(), session, launch.is_hurried)?,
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
            system: Arc::new(System::new(context.clone())),
            progress: Arc::new(Progress { record: record.clone(), games: games.clone() }),
            today: Arc::new(today),
            import: Arc::new(import),
            games: Arc::new(games),
            settings,
            record,
            habits,
            practice,
            course,
            backup,
            context,
        })
    }
}
