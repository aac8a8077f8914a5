//! What a phone does as the game goes on: it vibrates on a move, and stays awake while a clock runs.

use std::sync::{Arc, Mutex};

use oakboard_protocol::{Event, GameId, Settings};

use crate::context::{Context, lock};

pub(super) struct PhoneFollower {
    context: Arc<Context>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    vibrates: bool,
    is_kept_on: bool,
    /// The game in play, and how many moves it had.
    seen: Option<(GameId, usize)>,
}

impl PhoneFollower {
    pub(super) fn start(context: Arc<Context>, settings: &Settings) -> Arc<Self> {
        let follower =
            Arc::new(Self { context, state: Mutex::new(State { vibrates: settings.vibrates, ..State::default() }) });
        follower.context.events.listen(&follower, Self::hear);
        follower
    }

    fn hear(&self, event: &Event) {
        let Some(phone) = self.context.platform.phone() else { return };
        let mut state = lock(&self.state);
        match event {
            Event::SettingsChanged(settings) => state.vibrates = settings.vibrates,
            Event::PlayChanged(view) => {
                let game = &view.game;
                let before = state.seen.replace((game.id, game.moves.len()));
                if state.vibrates && before.is_some_and(|(id, moves)| id == game.id && moves < game.moves.len()) {
                    phone.vibrate();
                }
                let is_running = game.clocks.is_some_and(|clocks| clocks.running.is_some());
                if std::mem::replace(&mut state.is_kept_on, is_running) != is_running {
                    phone.keep_screen_on(is_running);
                }
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use oakboard_protocol::{AnalysisRequest, Change, PlayRequest, TimeControl};

    use crate::testing::Device;

    #[test]
    fn a_phone_vibrates_on_a_move_stays_on_while_a_clock_runs_and_shares_a_game() {
        let device = Device::new();
        device.run(Change::Clock(Some(TimeControl::new(300, 0))));
        device.run(PlayRequest::Visible(true));
        device.play("e4 e5");
        device.run(PlayRequest::Undo);
        assert_eq!(device.phone_did(), ["vibrate", "on true", "vibrate"]);
        device.run(Change::Vibrates(false));
        device.play("c5");
        device.app.suspend();
        device.app.resume();
        device.run(PlayRequest::Resign);
        assert_eq!(device.phone_did(), ["on false", "on true", "on false"]);
        device.analyse(device.games()[0].0);
        device.run(AnalysisRequest::SharePgn);
        assert!(device.phone_did()[0].contains("1. e4"));
    }
}
