//! Who plays a side, and the computer's opponents.

use oakboard_human::{Character, Rating};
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

fn level(step: Step) -> Message {
    match named_levels().into_iter().find(|level| level.step == step) {
        Some(level) => level.name,
        None => message!(level_step, step = step.number()),
    }
}

pub(crate) fn opponent(id: OpponentId) -> Message {
    match id {
        OpponentId::Ladder(step) => level(step),
        OpponentId::Rated(rating) => message!(opponent_rated, rating = rating.points()),
        OpponentId::Character(character) => character.name(),
    }
}

/// Returns a rating as a label, which says so if it is an estimate.
pub(crate) fn rating(rating: Rating) -> Message {
    if rating.is_estimate() {
        message!(opponent_rating_estimate, rating = rating.points())
    } else {
        message!(opponent_rating, rating = rating.points())
    }
}

/// Returns a character's animal, how it plays, and its openings.
pub(crate) fn about(character: Character) -> [Message; 3] {
    match character {
        Character::Mouse => {
            [message!(character_mouse_animal), message!(character_mouse_manner), message!(character_mouse_openings)]
        }
        Character::Rabbit => {
            [message!(character_rabbit_animal), message!(character_rabbit_manner), message!(character_rabbit_openings)]
        }
        Character::Frog => {
            [message!(character_frog_animal), message!(character_frog_manner), message!(character_frog_openings)]
        }
        Character::Squirrel => [
            message!(character_squirrel_animal),
            message!(character_squirrel_manner),
            message!(character_squirrel_openings),
        ],
        Character::Hedgehog => [
            message!(character_hedgehog_animal),
            message!(character_hedgehog_manner),
            message!(character_hedgehog_openings),
        ],
        Character::Boar => {
            [message!(character_boar_animal), message!(character_boar_manner), message!(character_boar_openings)]
        }
        Character::Cat => {
            [message!(character_cat_animal), message!(character_cat_manner), message!(character_cat_openings)]
        }
        Character::Fox => {
            [message!(character_fox_animal), message!(character_fox_manner), message!(character_fox_openings)]
        }
        Character::Badger => {
            [message!(character_badger_animal), message!(character_badger_manner), message!(character_badger_openings)]
        }
        Character::Bear => {
            [message!(character_bear_animal), message!(character_bear_manner), message!(character_bear_openings)]
        }
        Character::Stag => {
            [message!(character_stag_animal), message!(character_stag_manner), message!(character_stag_openings)]
        }
        Character::Owl => {
            [message!(character_owl_animal), message!(character_owl_manner), message!(character_owl_openings)]
        }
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
