//! One screen of a lesson.

use oakboard_blocks::Setup;
use oakboard_practice::PlayOut;
use oakboard_rules::{Bitboard, Color, Game, Move, Position, Square};

use crate::StarHunt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Show,
    Stars,
    Tap,
    Ask,
    Judge,
    Make,
    Find,
    Pick,
    Threat,
    Play,
}

impl Kind {
    pub const ALL: [Self; 10] = [
        Self::Show,
        Self::Stars,
        Self::Tap,
        Self::Ask,
        Self::Judge,
        Self::Make,
        Self::Find,
        Self::Pick,
        Self::Threat,
        Self::Play,
    ];

    /// Returns the key that such a step begins with.
    pub fn key(self) -> &'static str {
        match self {
            Self::Show => "show",
            Self::Stars => "stars",
            Self::Tap => "tap",
            Self::Ask => "ask",
            Self::Judge => "judge",
            Self::Make => "make",
            Self::Find => "find",
            Self::Pick => "pick",
            Self::Threat => "threat",
            Self::Play => "play",
        }
    }
}

#[derive(Debug)]
pub struct Step {
    pub kind: Kind,
    /// Where it begins in its file.
    pub line: usize,
    pub words: String,
    pub setup: Setup,
    /// The side at the bottom.
    pub side: Color,
    pub shapes: Shapes,
    pub task: Task,
    /// What is said on success. A step that only shows has none.
    pub solved: Option<String>,
}

/// What is drawn on the board.
#[derive(Debug)]
pub struct Shapes {
    pub arrows: Vec<(Square, Square)>,
    pub rings: Vec<Square>,
    pub dots: Bitboard,
}

#[derive(Debug)]
pub enum Task {
    Look,
    Stars(Box<StarHunt>),
    Tap {
        squares: Bitboard,
        wrong: Vec<(Square, String)>,
        otherwise: String,
    },
    Choose(Vec<Choice>),
    /// Any of these moves. Where there is no `otherwise`, the coach answers the moves that `wrong` does not.
    OneOf {
        answers: Vec<Move>,
        wrong: Vec<(Move, String)>,
        otherwise: Option<String>,
    },
    /// The moves of `line` that follow the setup's.
    Line {
        line: Game,
        wrong: Vec<(Move, String)>,
    },
    PlayOut(PlayOut),
}

#[derive(Debug)]
pub struct Choice {
    pub answer: Answer,
    pub is_right: bool,
    /// The lesson's words for a wrong one, unless the board can show why.
    pub why_not: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Words(String),
    /// A move of the step's [`position`](Step::position).
    Move(Move),
    State(KingState),
}

/// How the side to move stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KingState {
    pub is_in_check: bool,
    pub can_move: bool,
}

impl KingState {
    /// Checkmate, stalemate, check, and none of them.
    pub const ALL: [Self; 4] = [
        Self { is_in_check: true, can_move: false },
        Self { is_in_check: false, can_move: false },
        Self { is_in_check: true, can_move: true },
        Self { is_in_check: false, can_move: true },
    ];

    pub fn of(position: &Position) -> Self {
        Self { is_in_check: position.in_check(), can_move: !position.legal_moves().is_empty() }
    }
}

impl Step {
    /// Returns the position that its moves are made in. For a threat, the side that has just moved is to move again.
    pub fn position(&self) -> Option<Position> {
        let position = self.setup.game()?.position();
        if self.kind == Kind::Threat { position.after_pass() } else { Some(*position) }
    }

    pub fn fen(&self) -> String {
        self.position().map_or_else(|| self.setup.board().fen(), |position| position.fen())
    }

    /// Returns the first moves that it takes as right, if it lists any.
    pub fn accepted(&self) -> Vec<Move> {
        match &self.task {
            Task::OneOf { answers, .. } => answers.clone(),
            Task::Line { line, .. } => line.moves().iter().skip(self.given()).take(1).copied().collect(),
            Task::Choose(choices) => choices.iter().filter(|choice| choice.is_right).filter_map(Choice::mv).collect(),
            Task::Look | Task::Stars(_) | Task::Tap { .. } | Task::PlayOut(_) => Vec::new(),
        }
    }

    /// Returns how many moves were played to set it up.
    pub fn given(&self) -> usize {
        self.setup.game().map_or(0, |game| game.moves().len())
    }
}

impl Choice {
    pub fn mv(&self) -> Option<Move> {
        if let Answer::Move(mv) = self.answer { Some(mv) } else { None }
    }
}
