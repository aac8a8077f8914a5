//! The exercises on the Learn pages. They have nothing to do with the game in play, and nothing of them is stored.

use std::sync::Arc;

use oakboard_protocol::{Error, Handle, Phase, Tried, TryMove, TryView};
use oakboard_text::Message;

use crate::{
    context::Context,
    exercise::{Exercise, Goal},
    notation::{read_fen, read_move, replay},
};

pub(crate) struct Learn {
    context: Arc<Context>,
}

impl Learn {
    pub(crate) fn new(context: Arc<Context>) -> Self {
        Self { context }
    }

    fn set_up(&self, command: &TryMove) -> Result<Exercise, Message> {
        let game = replay(read_fen(&command.fen)?, &command.after)?;
        let answers = command.answers.iter().map(|answer| read_move(&game, answer)).collect::<Result<_, _>>()?;
        Ok(Exercise::new(game, Goal::OneOf(answers), self.context.tasks.clone()))
    }
}

impl Handle<TryMove> for Learn {
    fn handle(&self, command: TryMove) -> Result<TryView, Error> {
        let mut exercise = self.set_up(&command).map_err(Error::Exercise)?;
        let mut tried = None;
        if let Some(attempt) = command.attempt {
            let verdict = exercise.game().judge(attempt);
            let san = verdict.ok().map(|mv| exercise.game().position().san(mv));
            exercise.offer(verdict);
            tried = san.map(|san| Tried { san, is_solved: matches!(exercise.phase(), Phase::Done(_)) });
        }
        Ok(TryView { scene: exercise.scene(), refusal: exercise.refusal(), tried })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Device, attempt};

    #[test]
    fn a_move_is_judged_by_the_moves_that_led_to_it_and_by_the_answers() {
        let device = Device::new();
        let before = device.view();
        let try_move = |after: &str, answer: &str, uci| {
            let view = device.app.run(TryMove {
                fen: "4k3/3p4/8/4P3/8/8/8/4K3 b".into(),
                after: after.split(' ').map(String::from).collect(),
                answers: vec![answer.into()],
                attempt: Some(attempt(uci)),
            })?;
            assert_eq!(view.scene.movable.is_some(), view.refusal.is_some());
            Ok::<_, Error>(view.tried.map(|it| (it.san, it.is_solved)).ok_or(view.refusal.map(|it| it.code())))
        };
        assert_eq!(try_move("d5", "exd6", "e5d6"), Ok(Ok(("exd6".into(), true))));
        assert_eq!(try_move("d5", "exd6", "e5e6"), Ok(Ok(("e6".into(), false))));
        assert_eq!(try_move("d5 Kd1 Kd8", "e6", "e5d6"), Ok(Err(Some("en_passant_expired"))));
        assert!(matches!(try_move("d4", "e6", "e5d6"), Err(Error::Exercise(_))));
        assert_eq!(device.view(), before);
    }
}
