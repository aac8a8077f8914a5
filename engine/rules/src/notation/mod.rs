mod fen;
mod san;
mod uci;
mod written;

pub use fen::FenError;
pub(crate) use written::Written;
