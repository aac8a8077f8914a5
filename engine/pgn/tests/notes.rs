use oakboard_pgn::{PgnGame, Reader};

fn after_e4(notes: &str) -> PgnGame {
    Reader::of_text(&format!("1. e4 {notes} *")).next().expect("a game").expect("a good game")
}

#[test]
fn only_what_is_new_in_a_comment_is_taken_in() {
    for (ours, theirs, both) in [
        ("{[%clk 0:05:00]}", "", "{[%clk 0:05:00]}"),
        ("{[%clk 0:05:00]}", "{[%eval 0.2] [%clk 0:05:00]}", "{[%clk 0:05:00]} {[%eval 0.2]}"),
        ("{[%eval 0.2]}", "{[%eval 0.3] Sound}", "{[%eval 0.2]} {Sound}"),
        ("{Mine}", "{Theirs}", "{Mine} {Theirs}"),
        ("{One.} {Two.}", "{One. Two.}", "{One.} {Two.}"),
        ("{One.\n\nTwo.}", "{One. Two.}", "{One.\n\nTwo.}"),
        ("{[%clk 0:05:00] Good.}", "{Good. Best, even.}", "{[%clk 0:05:00]} {Good. Best, even.}"),
        ("{Unsound}", "{sound}", "{Unsound} {sound}"),
        ("{[%cal Ge2e4]}", "{[%csl Rd4] [%cal Ge2e4,Rd2d4]}", "{[%cal Ge2e4,Rd2d4]} {[%csl Rd4]}"),
    ] {
        let mut pgn_game = after_e4(ours);
        for _ in 0..2 {
            pgn_game.absorb(&after_e4(theirs));
            assert_eq!(pgn_game.to_string(), after_e4(both).to_string());
        }
    }
}

#[test]
fn clocks_and_evaluations_are_no_notes() {
    for plain in ["", "{[%eval 0.2] [%clk 0:05:00]}"] {
        assert!(!after_e4(plain).has_notes(), "{plain}");
    }
    for notes in ["{Good}", "$1", "(1. d4)", "{[%csl Ge4]}"] {
        assert!(after_e4(notes).has_notes(), "{notes}");
    }
}
