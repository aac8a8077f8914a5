mod fen;
mod fen_fields;
mod san;
mod uci;
mod variant;
mod written;

pub use fen::FenError;
pub(crate) use written::Written;
