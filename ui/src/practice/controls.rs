//! An exercise's buttons. Each has one use and one place, so that a second tap never meets another.

use leptos::prelude::*;
use oakboard_protocol::{Clue, ExerciseInfo, ExerciseView, Phase, PracticeRequest};
use oakboard_text::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Control {
    Hint,
    Retry,
    Next,
    Skip,
}

impl Control {
    fn request(self) -> PracticeRequest {
        match self {
            Self::Hint => PracticeRequest::Hint,
            Self::Retry => PracticeRequest::Retry,
            Self::Next | Self::Skip => PracticeRequest::Next,
        }
    }

    fn is_enabled(self, view: &ExerciseView) -> bool {
        let is_done = matches!(view.phase, Phase::Done(_));
        let is_given =
            matches!(view.clue, Some(Clue::Move(_))) || view.info.line().is_some_and(|it| it.answer.is_some());
        if let Some(run) = view.run {
            return if run.is_over() { self == Self::Next } else { self == Self::Skip && view.grade.is_none() };
        }
        match self {
            Self::Hint => !is_done && !is_given,
            Self::Retry => matches!(view.phase, Phase::Wrong(_) | Phase::Slipped(..)),
            Self::Next => is_done,
            Self::Skip => !is_done,
        }
    }

    fn label(self, view: &ExerciseView) -> String {
        match (self, &view.info) {
            (Self::Hint, _) => match view.clue {
                None => text!(button_hint),
                Some(Clue::Pattern(_) | Clue::Threat(_) | Clue::Allowed(_)) => text!(exercise_show_piece),
                Some(Clue::Piece(_) | Clue::Move(_)) => text!(exercise_show_move),
            },
            (Self::Retry, ExerciseInfo::Drill { .. }) => text!(button_take_back),
            (Self::Retry, _) => text!(button_try_again),
            (Self::Next, _) if view.run.is_some() => text!(run_again),
            (Self::Next, ExerciseInfo::Card { to_go: 0, .. }) => text!(exercise_finish),
            (Self::Next, ExerciseInfo::Line(line)) if line.is_last => text!(exercise_finish),
            (Self::Next, ExerciseInfo::Line(_)) => text!(drill_next_line),
            (Self::Next, _) => text!(exercise_next),
            (Self::Skip, _) => text!(exercise_skip),
        }
    }

    /// Returns the button. It keeps the keyboard's focus while it cannot be pressed.
    pub(super) fn view(self, current: RwSignal<Option<ExerciseView>>, ask: Callback<PracticeRequest>) -> AnyView {
        let is_enabled = Memo::new(move |_| current.read().as_ref().is_some_and(|view| self.is_enabled(view)));
        let press = move |_| {
            if is_enabled.get_untracked() {
                ask.run(self.request());
            }
        };
        view! {
            <button
                type="button"
                class:skip=self == Self::Skip
                class:primary=move || matches!(self, Self::Retry | Self::Next) && is_enabled.get()
                aria-disabled=move || (!is_enabled.get()).to_string()
                hidden=move || current.read().is_none()
                on:click=press
            >
                {move || current.read().as_ref().map(|view| self.label(view))}
            </button>
        }
        .into_any()
    }
}

#[cfg(test)]
mod tests {
    use oakboard_practice::Pattern;

    use super::{Control::*, *};
    use crate::{practice::samples::puzzle, testing::square};

    #[test]
    fn next_and_try_again_are_dead_once_they_have_been_pressed() {
        let enabled = |phase| {
            let view = puzzle(phase, None);
            [Hint, Retry, Next, Skip].into_iter().filter(|control| control.is_enabled(&view)).collect::<Vec<_>>()
        };
        assert_eq!(enabled(Phase::Done(None)), [Next]);
        assert_eq!(enabled(Phase::Wrong(None)), [Hint, Retry, Skip]);
        assert_eq!([Phase::Replying, Phase::ToMove].map(enabled), [[Hint, Skip]; 2]);
    }

    #[test]
    fn the_hint_button_says_what_it_will_show() {
        let label = |clue| Hint.label(&puzzle(Phase::ToMove, clue));
        let clues = [None, Some(Clue::Pattern(Pattern::Fork)), Some(Clue::Piece(square("g1")))];
        assert_eq!(clues.map(label), ["Hint", "Show the piece", "Show the move"]);
    }
}
