//! Picking up and putting down, the same for a click, a drag, a tap and a key. It knows only what the scene says.

use oakboard_protocol::{Editing, Scene};
use oakboard_rules::{Piece, Role, Square};

/// The distance, in squares, that makes a press a drag.
const DRAG_THRESHOLD: f64 = 0.12;

const KING_FILE: u8 = 4;
/// The files that a king castles to.
const CASTLED_FILES: [u8; 2] = [2, 6];

pub(super) type Point = (f64, f64);

/// What the board's owner is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gesture {
    /// A piece that cannot be picked up is reported with `from` equal to `to`, so that the owner can say why.
    Move {
        from: Square,
        to: Square,
    },
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Press {
    pressed_at: Point,
    /// Where the piece is, once it has been dragged.
    dragged_to: Option<Point>,
    /// Letting go without dragging puts the piece down again.
    was_selected: bool,
    /// Letting go without dragging castles with the king on this square.
    castling_king: Option<Square>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct DragState {
    pub(super) selected: Option<Square>,
    press: Option<Press>,
}

pub(super) fn piece_at(scene: &Scene, square: Square) -> Option<Piece> {
    scene.chips.iter().find(|chip| chip.square == Some(square)).map(|chip| chip.piece)
}

pub(super) fn can_pick_up(scene: &Scene, square: Square) -> bool {
    piece_at(scene, square)
        .is_some_and(|piece| Some(piece.color) == scene.movable || scene.editing == Some(Editing::Move))
}

/// Returns whether going from a king to a piece of its own side looks like castling. The rules say if it is allowed.
fn looks_like_castling(scene: &Scene, from: Square, to: Square) -> bool {
    let Some(king) = piece_at(scene, from).filter(|piece| piece.role == Role::King) else { return false };
    let home = king.color.rank(0);
    if from.rank() != home || to.rank() != home {
        return false;
    }
    let has_rook = |file| piece_at(scene, Square::new(file, home)) == Some(Role::Rook.of(king.color));
    // That is where it starts in Chess960.
    let is_between_rooks = (0..from.file()).any(has_rook) && (from.file()..8).any(has_rook);
    let is_to_rook = has_rook(to.file()) && (is_between_rooks || matches!(to.file(), 0 | 7));
    let is_to_castled_square = CASTLED_FILES.contains(&to.file()) && from.distance(to) >= 2;
    (from.file() == KING_FILE || is_between_rooks) && (is_to_rook || is_to_castled_square)
}

impl DragState {
    /// Returns the square of the piece that is being dragged, and where it is now.
    pub(super) fn dragged(&self) -> Option<(Square, Point)> {
        self.selected.zip(self.press?.dragged_to)
    }

    pub(super) fn press(&mut self, scene: &Scene, square: Square, point: Point) -> Option<Gesture> {
        let selected = std::mem::take(self).selected;
        let own = can_pick_up(scene, square);
        match selected {
            _ if scene.editing == Some(Editing::Place) => Some(Gesture::Move { from: square, to: square }),
            Some(from) if scene.editing.is_some() && from != square => Some(Gesture::Move { from, to: square }),
            Some(from) if !own || scene.targets.contains(&(from, square)) => Some(Gesture::Move { from, to: square }),
            _ if own => {
                let was_selected = selected == Some(square);
                let castling_king = selected.filter(|&from| looks_like_castling(scene, from, square));
                let press = Press { pressed_at: point, dragged_to: None, was_selected, castling_king };
                *self = Self { selected: Some(square), press: Some(press) };
                None
            }
            _ if piece_at(scene, square).is_some() => Some(Gesture::Move { from: square, to: square }),
            _ => Some(Gesture::Cancel),
        }
    }

    /// Follows the pointer, and returns whether the piece has moved.
    pub(super) fn move_to(&mut self, point: Point) -> bool {
        let Some(press) = &mut self.press else { return false };
        let distance = (point.0 - press.pressed_at.0).hypot(point.1 - press.pressed_at.1);
        press.dragged_to = (press.dragged_to.is_some() || distance > DRAG_THRESHOLD).then_some(point);
        press.dragged_to.is_some()
    }

    /// Lets go over `square`, which is nothing off the board.
    pub(super) fn release(&mut self, square: Option<Square>) -> Option<Gesture> {
        let press = self.press.take()?;
        let from = self.selected.take()?;
        if press.dragged_to.is_some() && square != Some(from) {
            return square.map(|to| Gesture::Move { from, to });
        }
        if let Some(king) = press.castling_king {
            return Some(Gesture::Move { from: king, to: from });
        }
        if !press.was_selected {
            self.selected = Some(from);
        }
        None
    }

    pub(super) fn tap(&mut self, scene: &Scene, square: Square) -> Option<Gesture> {
        self.press(scene, square, (0.0, 0.0)).or_else(|| self.release(Some(square)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{scene, square};

    fn moved(from: &str, to: &str) -> Option<Gesture> {
        Some(Gesture::Move { from: square(from), to: square(to) })
    }

    /// Returns the last tap's gesture, and what is selected after it.
    fn taps(scene: &Scene, squares: &str) -> (Option<Gesture>, Option<Square>) {
        let mut drag = DragState::default();
        let mut gesture = None;
        for name in squares.split(' ') {
            gesture = drag.tap(scene, square(name));
        }
        (gesture, drag.selected)
    }

    fn pressing_e2() -> DragState {
        let mut drag = DragState::default();
        assert_eq!(drag.press(&scene(), square("e2"), (4.5, 6.5)), None);
        drag
    }

    #[test]
    fn taps_select_switch_deselect_and_move() {
        assert_eq!(taps(&scene(), "e2"), (None, Some(square("e2"))));
        assert_eq!(taps(&scene(), "e2 d2"), (None, Some(square("d2"))));
        assert_eq!(taps(&scene(), "e2 e2"), (None, None));
        assert_eq!(taps(&scene(), "e2 e5"), (moved("e2", "e5"), None));
    }

    #[test]
    fn a_tap_that_picks_nothing_up_is_reported() {
        assert_eq!(taps(&scene(), "e7"), (moved("e7", "e7"), None));
        assert_eq!(taps(&scene(), "e4"), (Some(Gesture::Cancel), None));
    }

    #[test]
    fn a_king_castles_onto_its_own_rook() {
        let scene = Scene { targets: vec![(square("e1"), square("h1"))], ..scene() };
        assert_eq!(taps(&scene, "e1 h1"), (moved("e1", "h1"), None));
    }

    #[test]
    fn a_tap_from_the_king_to_its_rook_or_its_castled_square_is_an_attempt() {
        for to in ["h1", "a1", "g1", "c1"] {
            assert_eq!(taps(&scene(), &format!("e1 {to}")), (moved("e1", to), None));
        }
        for (squares, selected) in [("e1 f1", "f1"), ("e1 b1", "b1"), ("e1 g2", "g2"), ("d1 h1", "h1")] {
            assert_eq!(taps(&scene(), squares), (None, Some(square(selected))));
        }
    }

    #[test]
    fn a_castled_king_gives_way_to_its_rook_and_a_drag_always_moves_the_rook() {
        let mut castled = scene();
        for chip in &mut castled.chips {
            chip.square = match chip.square.unwrap().to_string().as_str() {
                "f1" | "g1" => None,
                "e1" => Some(square("g1")),
                "h1" => Some(square("f1")),
                _ => chip.square,
            };
        }
        assert_eq!(taps(&castled, "g1 f1"), (None, Some(square("f1"))));

        let mut drag = DragState::default();
        drag.tap(&scene(), square("e1"));
        assert_eq!(drag.press(&scene(), square("h1"), (7.5, 7.5)), None);
        drag.move_to((7.5, 5.5));
        assert_eq!(drag.release(Some(square("h3"))), moved("h1", "h3"));
    }

    #[test]
    fn the_editor_moves_any_piece_anywhere_or_names_the_square() {
        let editing = |editing| Scene { editing: Some(editing), movable: None, ..scene() };
        assert_eq!(taps(&editing(Editing::Move), "e7 d8"), (moved("e7", "d8"), None));
        assert_eq!(taps(&editing(Editing::Place), "e4"), (moved("e4", "e4"), None));
    }

    #[test]
    fn a_press_becomes_a_drag_past_the_threshold_and_stays_one() {
        let mut drag = pressing_e2();
        assert_eq!([(4.5, 6.45), (4.5, 4.5), (4.5, 6.5)].map(|point| drag.move_to(point)), [false, true, true]);
        assert_eq!(drag.dragged(), Some((square("e2"), (4.5, 6.5))));
    }

    #[test]
    fn a_drag_ends_on_another_square_on_its_own_or_off_the_board() {
        for (end, gesture, selected) in
            [(Some("e4"), moved("e2", "e4"), None), (Some("e2"), None, Some("e2")), (None, None, None)]
        {
            let mut drag = pressing_e2();
            drag.move_to((4.5, 4.5));
            assert_eq!(drag.release(end.map(square)), gesture);
            assert_eq!((drag.selected, drag.dragged()), (selected.map(square), None));
        }
    }
}
