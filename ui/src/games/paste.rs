//! Text that is pasted on the Games page.

use oakboard_protocol::{ImportText, PasteText};

use crate::{backend::Backend, route};

/// Opens a position in the editor, which can say what is wrong with it, and imports anything else.
pub(super) fn paste(backend: Backend) {
    backend.spawn_and_then(PasteText, move |text| match as_fen(&text) {
        Some(fen) => route::go_to(&route::link_to_editor(fen)),
        None => backend.spawn(ImportText(text)),
    });
}

/// Returns the text without its quotes if it looks like a FEN, even a faulty one.
fn as_fen(text: &str) -> Option<&str> {
    let text = text.trim().trim_matches('"');
    let rows = text.split_whitespace().next()?;
    (rows.matches('/').count() > 4 && text.len() < 1000 && !text.contains('\n')).then_some(text)
}

#[cfg(test)]
mod tests {
    use super::as_fen;

    const FEN: &str = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";

    #[test]
    fn a_position_may_be_quoted_or_faulty() {
        assert_eq!(as_fen(&format!(" \"{FEN}\"\n")), Some(FEN));
        assert_eq!(as_fen("8/8/8/8/8/9"), Some("8/8/8/8/8/9"));
    }

    #[test]
    fn a_game_is_no_position() {
        for text in ["", "1. e4 e5 1/2-1/2", &format!("[FEN \"{FEN}\"]"), &format!("{FEN}\n1. O-O"), &FEN.repeat(40)] {
            assert_eq!(as_fen(text), None, "{text}");
        }
    }
}
