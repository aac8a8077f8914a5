//! The words, buttons and shapes for the coach's feedback.

use oakboard_book::Target;
use oakboard_coach::{Explanation, Reason, Verdict, Voice};
use oakboard_protocol::{Feedback, Retry};
use oakboard_rules::Names;
use oakboard_text::{Message, message, text};

use crate::{board::Shape, classes, coaching, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    ShowMe,
    TryAgain,
    ShowAnswer,
    Back,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Card {
    pub(super) heading: String,
    /// The heading's class.
    pub(super) class: &'static str,
    pub(super) sentences: String,
    pub(super) reading: Option<Target>,
    pub(super) actions: Vec<Action>,
    /// There is nothing more to do here, so the next moment is the thing to press.
    pub(super) leads_on: bool,
}

impl Card {
    /// Returns the card for some feedback. `voice` speaks of the game's own moves.
    pub(super) fn new(feedback: &Feedback, voice: Voice, names: Names) -> Self {
        match (feedback.retry, &feedback.explanation) {
            (Some(Retry::Waiting), _) | (_, None) => Self::waiting(),
            (Some(Retry::Solved), Some(explanation)) => Self::solved(explanation, Voice::to_mover(names)),
            (Some(Retry::Failed), Some(explanation)) => Self::failed(explanation, Voice::to_mover(names)),
            (None, Some(explanation)) => {
                let mut card = Self::of_game_move(explanation, voice);
                if feedback.shown.is_some() {
                    card.actions.push(Action::Back);
                }
                card
            }
        }
    }

    /// Returns the card for a place that the coach has not judged. `ply` is nothing in a variation.
    pub(super) fn without_feedback(ply: Option<usize>, given_moves: usize, moments: usize, story: &[Message]) -> Self {
        let after_the_story = |invitation| words::paragraph(story.iter().cloned().chain([invitation]));
        let (heading, sentences) = match ply {
            Some(0) if moments == 0 => (text!(review_no_slip), after_the_story(message!(review_step_through))),
            Some(0) => (text!(review_moments), after_the_story(message!(review_invitation, moments))),
            Some(ply) if ply <= given_moves => (text!(feedback_unjudged), text!(feedback_given)),
            Some(_) => (text!(feedback_unjudged), String::new()),
            None => (text!(feedback_unjudged), text!(feedback_variation)),
        };
        let actions = if ply.is_none() { vec![Action::Back] } else { Vec::new() };
        Self { heading, sentences, actions, leads_on: true, ..Self::default() }
    }

    fn waiting() -> Self {
        Self {
            heading: text!(feedback_your_turn),
            sentences: text!(feedback_task),
            actions: vec![Action::ShowAnswer],
            ..Self::default()
        }
    }

    fn solved(explanation: &Explanation, voice: Voice) -> Self {
        Self {
            heading: text!(feedback_solved),
            class: classes::verdict(explanation.verdict),
            sentences: words::paragraph(voice.explanation_messages(explanation)),
            reading: None,
            actions: vec![Action::TryAgain, Action::Back],
            leads_on: true,
        }
    }

    fn failed(explanation: &Explanation, voice: Voice) -> Self {
        let actions = match explanation.reason {
            // The demonstration would be the answer.
            None | Some(Reason::Missed(_) | Reason::MissedDraw { .. }) => vec![Action::TryAgain, Action::ShowAnswer],
            Some(_) => vec![Action::ShowMe, Action::TryAgain, Action::ShowAnswer],
        };
        let fault = words::exercise::fault_of_a_try(explanation, voice);
        Self {
            heading: text!(feedback_not_yet),
            class: classes::verdict(Verdict::Mistake),
            sentences: words::paragraph(fault.into_iter().chain([message!(feedback_try_another)])),
            actions,
            ..Self::default()
        }
    }

    fn of_game_move(explanation: &Explanation, voice: Voice) -> Self {
        let verdict = explanation.verdict;
        let plain =
            Self { class: classes::verdict(verdict), reading: coaching::reading(explanation), ..Self::default() };
        let praise = || words::paragraph(voice.praise_messages(explanation));
        match verdict {
            Verdict::Best => Self { heading: text!(feedback_best), sentences: praise(), ..plain },
            Verdict::Good => Self { heading: text!(feedback_good), sentences: praise(), ..plain },
            Verdict::Inaccuracy | Verdict::Mistake | Verdict::Blunder => Self {
                heading: text!(feedback_marked, verdict = words::analysis::verdict(verdict)),
                sentences: words::paragraph(voice.explanation_messages(explanation)),
                actions: vec![Action::ShowMe, Action::TryAgain],
                ..plain
            },
        }
    }
}

pub(in crate::analysis) fn shapes(feedback: &Feedback) -> Vec<Shape> {
    match (&feedback.explanation, feedback.retry) {
        (None, _) => Vec::new(),
        (Some(explanation), Some(Retry::Failed)) if feedback.shown.is_none() => {
            // The try has been taken back, so it is drawn and crossed out.
            let tried = explanation.played.facts;
            let crossed_out = [Shape::Arrow(tried.from, tried.to), Shape::Cross(tried.to)];
            crossed_out.into_iter().chain(coaching::shapes_of_a_try(explanation, None)).collect()
        }
        (Some(explanation), Some(_)) => coaching::shapes_of_a_try(explanation, feedback.shown),
        (Some(explanation), None) => coaching::shapes(explanation, feedback.shown),
    }
}

/// Returns how many moves of the demonstration to show next, while it has more.
pub(super) fn next_to_show(feedback: &Feedback) -> Option<usize> {
    let shown = feedback.shown?;
    let length = feedback.explanation.as_ref()?.demonstration().len();
    (shown < length).then_some(shown + 1)
}

#[cfg(test)]
mod tests {
    use super::{
        Action::{Back, ShowAnswer, ShowMe, TryAgain},
        *,
    };
    use crate::testing::{explanation, square};

    fn feedback(retry: Option<Retry>, verdict: Verdict, reason: Option<&Reason>) -> Feedback {
        Feedback { ply: 1, retry, explanation: Some(explanation(verdict, reason)), shown: None }
    }

    #[track_caller]
    fn assert_card(feedback: &Feedback, heading: &str, class: &str, actions: &[Action]) {
        let card = Card::new(feedback, Voice::to_onlooker(Names::CLASSIC), Names::CLASSIC);
        assert_eq!((&*card.heading, card.class, &*card.actions), (heading, class, actions));
    }

    #[test]
    fn only_a_marked_move_can_be_shown_and_tried_again() {
        assert_card(&feedback(None, Verdict::Best, None), "Best move.", "best", &[]);
        assert_card(&feedback(None, Verdict::Good, None), "Good move.", "good", &[]);
        let blunder = feedback(None, Verdict::Blunder, None);
        assert_card(&blunder, "Blunder.", "blunder", &[ShowMe, TryAgain]);
        assert_card(&Feedback { shown: Some(0), ..blunder }, "Blunder.", "blunder", &[ShowMe, TryAgain, Back]);
    }

    #[test]
    fn a_try_stands_as_the_core_says_whatever_its_verdict() {
        let waiting = Feedback { ply: 1, retry: Some(Retry::Waiting), explanation: None, shown: None };
        assert_card(&waiting, "Your turn.", "", &[ShowAnswer]);
        assert_card(&feedback(Some(Retry::Solved), Verdict::Good, None), "Solved.", "good", &[TryAgain, Back]);
        assert_card(
            &feedback(Some(Retry::Failed), Verdict::Good, None),
            "Not yet.",
            "mistake",
            &[TryAgain, ShowAnswer],
        );
    }

    #[test]
    fn a_failed_try_is_shown_only_if_it_has_a_fault_of_its_own() {
        let stalemate = feedback(Some(Retry::Failed), Verdict::Blunder, Some(&Reason::Stalemate));
        assert_card(&stalemate, "Not yet.", "mistake", &[ShowMe, TryAgain, ShowAnswer]);
    }

    #[test]
    fn the_better_move_is_drawn_for_the_game_but_not_for_a_try() {
        assert_eq!(shapes(&feedback(None, Verdict::Mistake, None)), [Shape::Arrow(square("e2"), square("e4"))]);
        let crossed_out = [Shape::Arrow(square("f2"), square("f3")), Shape::Cross(square("f3"))];
        assert_eq!(shapes(&feedback(Some(Retry::Failed), Verdict::Mistake, None)), crossed_out);
    }

    #[test]
    fn a_place_with_no_verdict_says_why() {
        let said = |ply| Card::without_feedback(ply, 4, 2, &[]).sentences;
        assert!(said(Some(0)).contains("2 moments"));
        assert!(said(Some(4)).contains("before"));
        assert_eq!(said(Some(5)), "");
        assert_eq!(Card::without_feedback(None, 4, 2, &[]).actions, [Back]);
    }

    #[test]
    fn a_demonstration_goes_on_to_its_last_move() {
        let next = |shown| next_to_show(&Feedback { shown, ..feedback(None, Verdict::Mistake, None) });
        assert_eq!([None, Some(0), Some(1)].map(next), [None, Some(1), None]);
    }
}
