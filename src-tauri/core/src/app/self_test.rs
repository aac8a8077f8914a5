//! The proof that a build works: its page comes up, makes a move, and the computer answers.

use std::{
    thread,
    time::{Duration, Instant},
};

use oakboard_protocol::Event;

use super::App;

const LOOK_EVERY: Duration = Duration::from_millis(50);

impl App {
    /// Runs it on a new data folder, says each step in English for the workflows to read, and returns whether it passed.
    pub fn test_itself(&self, patience: Duration, say: impl Fn(&str)) -> bool {
        let features = self.features();
        let events = &features.context.events;
        let deadline = Instant::now() + patience;
        let reaches = |step: &str, is_reached: &dyn Fn() -> bool| {
            while !is_reached() && Instant::now() < deadline {
                thread::sleep(LOOK_EVERY);
            }
            let has_passed = is_reached();
            let line =
                if has_passed { format!("self-test: {step}") } else { format!("self-test failed before: {step}") };
            tracing::info!("{line}");
            say(&line);
            has_passed
        };
        let is_answered =
            |(_, event): &(u64, Event)| matches!(event, Event::PlayChanged(view) if view.game.moves.len() == 2);
        reaches("the page is up", &|| features.system.is_page_up()) && {
            events.publish(Event::TestMove("e4".into()));
            reaches("a move was answered", &|| events.after(0).iter().any(is_answered))
        }
    }
}

#[cfg(test)]
mod tests {
    use oakboard_protocol::{PlayRequest, SetPage};

    use super::*;
    use crate::testing::Device;

    #[test]
    fn it_passes_only_with_a_page_that_comes_up_and_moves() {
        let device = Device::open(tempfile::tempdir().unwrap());
        let fails_before = |step: &str| {
            !device.app.test_itself(Duration::ZERO, |line| assert!(!line.contains("failed") || line.ends_with(step)))
        };
        assert!(fails_before("the page is up"));
        device.run(SetPage("#/".into()));
        assert!(fails_before("a move was answered"));
        let text = device.wait_for(|event| if let Event::TestMove(text) = event { Some(text) } else { None });
        device.run(PlayRequest::TypeMove { text, ply: 0 });
        assert!(device.app.test_itself(Duration::from_secs(60), |_| {}));
    }
}
