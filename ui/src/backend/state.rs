//! What the page knows of the core, as its events have told it.

use oakboard_protocol::{
    EngineLines, Event, GameView, KeptGame, LanguageView, Notice, PlayView, ProfilesView, RecordView, Settings,
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    /// The revision of `game` and `kept`.
    revision: u64,
    pub(crate) game: GameView,
    pub(crate) kept: Vec<KeptGame>,
    pub(crate) settings: Settings,
    pub(crate) record: RecordView,
    pub(crate) notices: Vec<Notice>,
    pub(crate) is_suspended: bool,
    pub(crate) language: LanguageView,
    pub(crate) profiles: ProfilesView,
    /// The name of a backup that waits to be told its profile.
    pub(crate) waiting_backup: Option<String>,
    pub(crate) engine_lines: Option<EngineLines>,
    pub(crate) counts: Counts,
}

/// How often things have happened that make an earlier answer stale. Whoever holds one asks again as its count grows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counts {
    pub(crate) games_changed: u64,
    pub(crate) reviews_ended: u64,
    pub(crate) insights_changed: u64,
    pub(crate) positions_indexed: u64,
    pub(crate) repertoire_changed: u64,
}

impl State {
    pub(crate) fn new(PlayView { revision, game, kept }: PlayView) -> Self {
        Self {
            revision,
            game,
            kept,
            settings: Settings::default(),
            record: RecordView::default(),
            notices: Vec::new(),
            is_suspended: false,
            language: LanguageView::default(),
            profiles: ProfilesView::default(),
            waiting_backup: None,
            engine_lines: None,
            counts: Counts::default(),
        }
    }

    /// Returns the state as the first events have it, if they have the game in play.
    pub(crate) fn from_first(events: &[(u64, Event)]) -> Option<Self> {
        let mut state = events.iter().find_map(|(_, event)| match event {
            Event::PlayChanged(view) => Some(Self::new(PlayView::clone(view))),
            _ => None,
        })?;
        for (_, event) in events.iter().filter(|(_, event)| event.is_state()) {
            state.apply(event.clone());
        }
        Some(state)
    }

    /// Takes a view of the game unless it is stale, and returns whether it did.
    pub(super) fn apply_play(&mut self, view: PlayView) -> bool {
        let is_newer = view.revision > self.revision;
        if is_newer {
            self.revision = view.revision;
            self.game = view.game;
            self.kept = view.kept;
        }
        is_newer
    }

    /// Takes an event in, and returns whether it concerns the state.
    pub(super) fn apply(&mut self, event: Event) -> bool {
        match event {
            Event::PlayChanged(view) => return self.apply_play(*view),
            Event::SettingsChanged(settings) => self.settings = settings,
            Event::RecordChanged(record) => self.record = record,
            Event::NoticesChanged(notices) => self.notices = notices,
            Event::ProfilesChanged(profiles) => self.profiles = profiles,
            Event::SuspendedChanged(is_suspended) => self.is_suspended = is_suspended,
            Event::BackupWaits(name) => self.waiting_backup = name,
            Event::EngineLines(lines) => self.engine_lines = lines,
            Event::GamesChanged | Event::Report(_) => self.counts.games_changed += 1,
            Event::ReviewEnded => self.counts.reviews_ended += 1,
            Event::InsightsChanged => self.counts.insights_changed += 1,
            Event::PositionsIndexed => self.counts.positions_indexed += 1,
            Event::RepertoireChanged => self.counts.repertoire_changed += 1,
            Event::Reopened(_)
            | Event::PlayedGamesDeleted(_)
            | Event::ReviewStored(_)
            | Event::TaskProgress(_)
            | Event::TaskEnded(_)
            | Event::TestMove(_)
            | Event::Menu(_) => return false,
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use oakboard_protocol::{Change, GameId, Report, Step, TaskId};

    use super::*;
    use crate::testing::{play_view, state};

    fn play_changed(revision: u64, id: u64) -> Event {
        Event::PlayChanged(Box::new(play_view(revision, id)))
    }

    #[test]
    fn it_begins_with_the_game_among_the_first_events() {
        let events = [(1, Event::GamesChanged), (2, play_changed(0, 7))];
        assert_eq!(State::from_first(&events).unwrap().game.id, GameId(7));
        assert_eq!(State::from_first(&events[..1]), None);
    }

    #[test]
    fn a_view_that_comes_late_is_ignored() {
        let mut state = state();
        assert!(state.apply_play(play_view(5, 50)));
        assert!(!state.apply(play_changed(4, 40)));
        assert!(!state.apply(play_changed(5, 51)));
        assert_eq!(state.game.id, GameId(50));
        assert!(state.apply(play_changed(6, 60)));
        assert_eq!(state.game.id, GameId(60));
    }

    #[test]
    fn an_event_replaces_its_own_part() {
        let mut state = state();
        let mut settings = Settings::default();
        settings.apply(Change::Level(Step::HARD.into()));
        let lines = EngineLines { fen: String::new(), depth: 9, lines: Vec::new() };
        state.apply(Event::SettingsChanged(settings));
        state.apply(Event::RecordChanged(RecordView { hints: 3, ..RecordView::default() }));
        state.apply(Event::NoticesChanged(vec![Notice::AlreadyOpen]));
        state.apply(Event::EngineLines(Some(lines.clone())));
        assert_eq!((state.settings.level, state.record.hints), (Step::HARD.into(), 3));
        assert_eq!((state.notices, state.engine_lines), (vec![Notice::AlreadyOpen], Some(lines)));
    }

    #[test]
    fn any_report_may_have_changed_the_games() {
        let mut state = state();
        for event in [Event::GamesChanged, Event::Report(Report::LogSaved), Event::ReviewEnded] {
            assert!(state.apply(event));
        }
        assert!(!state.apply(Event::TaskEnded(TaskId(1))));
        assert_eq!(state.counts, Counts { games_changed: 2, reviews_ended: 1, ..Counts::default() });
    }
}
