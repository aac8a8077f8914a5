use std::{fs::File, io, path::PathBuf};

/// A file to read. One that could not be opened has its name too, for the message.
pub struct Input {
    pub name: String,
    pub file: io::Result<File>,
}

impl Input {
    pub fn at(path: &std::path::Path) -> Self {
        Self { name: path.file_name().unwrap_or(path.as_os_str()).display().to_string(), file: File::open(path) }
    }
}

pub enum Output {
    /// It is replaced whole or not at all.
    Path(PathBuf),
    /// A phone gives no path, only something to write to.
    Stream(io::Result<File>),
}

/// The system's file dialogs and clipboard. Each call may block, and a dialog gives nothing if it is cancelled.
pub trait Platform: Send + Sync {
    fn choose_inputs(&self, extensions: &[&str]) -> Vec<Input>;
    fn choose_output(&self, suggested_name: &str) -> Option<Output>;
    fn copy(&self, text: &str) -> io::Result<()>;
    fn paste(&self) -> io::Result<String>;
}
