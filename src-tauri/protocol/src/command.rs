//! The command table: all that the page can ask of the core.

use oakboard_human::Estimate;
use oakboard_insights::Insights;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

#[allow(clippy::wildcard_imports, reason = "the table names most of the crate, and a new command needs no import")]
use crate::*;

/// Something that the page can ask. Its type is its input.
pub trait Command: Serialize + DeserializeOwned + Send + Sync + 'static {
    /// What it is called on the wire.
    const NAME: &'static str;
    /// What it answers.
    type Output: Serialize + DeserializeOwned + Send + Sync + 'static;

    /// Hands it to its feature.
    fn run(self, features: &impl Features) -> Result<Self::Output, Error>;
}

/// Carries out one command. It may block, and is called from any thread.
pub trait Handle<C: Command> {
    fn handle(&self, command: C) -> Result<C::Output, Error>;
}

macro_rules! commands {
    ($($feature:ident: $handler:ident { $($command:ident => $output:ty,)* })*) => {
        /// The core's features, each of which must handle the commands that the table gives it.
        pub trait Features {
            $(
                type $handler: $(Handle<$command> +)*;
                fn $feature(&self) -> &Self::$handler;
            )*
        }

        $($(
            impl Command for $command {
                const NAME: &'static str = stringify!($command);
                type Output = $output;

                fn run(self, features: &impl Features) -> Result<$output, Error> {
                    Handle::<Self>::handle(features.$feature(), self)
                }
            }
        )*)*

        /// Carries out the command that has this name, with its input and its answer as JSON.
        pub fn dispatch(features: &impl Features, name: &str, input: Value) -> Result<Value, Error> {
            match name {
                $($($command::NAME => run_json::<$command>(features, input),)*)*
                _ => Err(Error::Malformed(name.into())),
            }
        }
    };
}

fn run_json<C: Command>(features: &impl Features, input: Value) -> Result<Value, Error> {
    let malformed = |error: serde_json::Error| Error::Malformed(error.to_string());
    let command: C = serde_json::from_value(input).map_err(malformed)?;
    serde_json::to_value(command.run(features)?).map_err(malformed)
}

// Those that the window's menu can start too, or that take a while, answer with nothing and end in `Event::Report`.
commands! {
    play: Play {
        PlayRequest => PlayView,
    }
    settings: Settings {
        Change => (),
        Changes => (),
    }
    language: Language {
        GetLanguage => LanguageView,
    }
    record: Record {
        ListResults => Vec<DatedResult>,
        ClearRecord => (),
    }
    progress: Progress {
        ListRatings => Vec<Estimate>,
        SetStart => (),
        EstimateFromGames => Option<GamesEstimate>,
    }
    habits: Habits {
        CountOwnGames => OwnGames,
        GetInsights => Insights<StoredGameId>,
    }
    games: Games {
        ListGames => GamePage,
        ListNames => Vec<OwnName>,
        AddName => (),
        RefuseName => (),
        ExportGames => (),
        ExportReview => (),
        DeleteGames => (),
        UndoDelete => (),
        UndeleteGames => (),
        EraseGames => (),
    }
    analysis: Analysis {
        AnalysisRequest => AnalysisView,
        GetLine => Start,
        ListOpenings => Vec<Opening>,
    }
    explorer: Explorer {
        Explore => Explored,
    }
    repertoire: Repertoire {
        CountCards => [CardCounts; 2],
        GetRepertoire => RepertoireView,
        GetCoverage => CoverageView,
        GetDeparture => Option<Departure>,
        AddStarter => (),
        RemoveChapters => (),
        ExportRepertoire => (),
    }
    practice: Practice {
        GetOverview => Overview,
        PracticeRequest => Option<ExerciseView>,
        RemovePuzzles => (),
    }
    course: Course {
        GetCourse => CourseView,
        LessonRequest => Option<LessonView>,
    }
    today: Today {
        GetToday => TodayView,
        GetCalendar => Calendar,
    }
    learn: Learn {
        TryMove => TryView,
    }
    import: Import {
        ImportFiles => (),
        ImportText => (),
    }
    backup: Backup {
        BackUp => (),
        BackUpAll => (),
        PlaceBackup => (),
    }
    profiles: Profiles {
        ProfileRequest => (),
        Wake => (),
    }
    system: System {
        EventsAfter => Vec<(u64, Event)>,
        CancelTask => (),
        DismissNotices => (),
        SetPage => (),
        GoBack => BackStep,
        Quit => (),
        GetAbout => About,
        SaveLog => (),
        CopyText => (),
        PasteText => String,
    }
}
