//! Who plays a side, and the levels of the computer.

use oakboard_protocol::{Computer, OpponentId, Step};
use oakboard_rules::{Color, Names};
use oakboard_text::{Message, message};

/// A step that has a name.
pub(crate) struct NamedLevel {
    pub(crate) step: Step,
    pub(crate) name: Message,
    /// A sentence that says how it plays.
    pub(crate) manner: Message,
}

/// Returns the named steps, the lowest first.
pub(crate) fn named_levels() -> [NamedLevel; 5] {
    let level = |step, name, manner| NamedLevel { step, name, manner };
    [
        level(Step::BEGINNER, message!(level_beginner), message!(level_beginner_manner)),
        level(Step::EASY, message!(level_easy), message!(level_easy_manner)),
        level(Step::MEDIUM, message!(level_medium), message!(level_medium_manner)),
        level(Step::HARD, message!(level_hard), message!(level_hard_manner)),
        level(Step::EXPERT, message!(level_expert), message!(level_expert_manner)),
    ]
}

pub(crate) fn level(step: Step) -> Message {
    match named_levels().into_iter().find(|level| level.step == step) {
        Some(level) => level.name,
        None => message!(level_step, step = step.number()),
    }
}

pub(crate) fn opponent(id: OpponentId) -> Message {
    match id {
        OpponentId::Ladder(step) => level(step),
    }
}

pub(crate) fn step_on_ladder(step: Step) -> Message {
    let steps = Step::EXPERT.number();
    match named_levels().windows(2).find(|pair| pair[0].step < step && step < pair[1].step) {
        Some([below, above]) => {
            message!(level_between, step = step.number(), steps, below = below.name.clone(), above = above.name.clone())
        }
        _ => message!(level_at, step = step.number(), steps, level = level(step)),
    }
}

/// Returns who plays a side: "You", a level, or the colour when two people play.
pub(crate) fn player(side: Color, computer: Option<Computer>, names: Names) -> Message {
    match computer {
        Some(computer) if computer.color == side => opponent(computer.opponent),
        Some(_) => message!(player_you),
        None => message!(side_label, side = names.side(side)),
    }
}

#[cfg(test)]
mod tests {
    use oakboard_protocol::{Computer, Step};
    use oakboard_rules::{Color, Names};

    use super::{named_levels, opponent, player, step_on_ladder};

    #[test]
    fn a_step_is_named_or_lies_between_two_names() {
        let said = |number| Step::new(number).map(|step| step_on_ladder(step).english()).unwrap_or_default();
        assert_eq!(said(1), "Step 1 of 20: Beginner");
        assert_eq!(said(5), "Step 5 of 20: between Easy and Medium");
        assert_eq!(said(19), "Step 19 of 20: between Hard and Expert");
        assert_eq!(said(20), "Step 20 of 20: Expert");
    }

    #[test]
    fn an_opponent_goes_by_its_name_or_else_by_its_step() {
        assert_eq!(named_levels().map(|level| level.name.english()), ["Beginner", "Easy", "Medium", "Hard", "Expert"]);
        assert_eq!(opponent(Step::HARD.into()).english(), "Hard");
        assert_eq!(opponent(Step::new(5).unwrap().into()).english(), "Step 5");
    }

    #[test]
    fn a_side_is_you_or_the_opponent_or_else_its_colour() {
        let said = |computer, names| Color::ALL.map(|side| player(side, computer, names).english());
        let computer = Computer { opponent: Step::MEDIUM.into(), color: Color::White };
        assert_eq!(said(Some(computer), Names::RED), ["Medium", "You"]);
        assert_eq!(said(None, Names::RED), ["White", "Red"]);
        assert_eq!(said(None, Names::CLASSIC), ["White", "Black"]);
    }
}
