//! The file that can go with a bug report. It says what the app did and what failed, and holds no games.

use std::{
    env::consts,
    fs::{self, File},
    io::{self, Write},
    panic,
    path::Path,
    sync::Mutex,
};

use oakboard_protocol::Report;

/// The older first.
const NAMES: [&str; 2] = ["oakboard.old.log", "oakboard.log"];
/// In bytes. A larger log takes the older one's place at the next start.
const LARGEST: u64 = 512 << 10;

/// Logs this process into the data folder. The app does as well without, so a failure only goes to standard error.
pub fn start_log(folder: &Path) {
    let [older, current] = NAMES.map(|name| folder.join(name));
    let open = || {
        fs::create_dir_all(folder)?;
        if fs::metadata(&current).is_ok_and(|log| log.len() > LARGEST) {
            fs::rename(&current, older)?;
        }
        let file = Mutex::new(File::options().create(true).append(true).open(&current)?);
        tracing_subscriber::fmt().with_writer(file).log_internal_errors(false).try_init().map_err(io::Error::other)
    };
    if let Err(error) = open() {
        let _ = writeln!(io::stderr(), "oakboard: there will be no log: {error}");
    }
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        tracing::error!("{panic}");
        usual_hook(panic);
    }));
    tracing::info!("Oakboard {} starts on {} {}", env!("CARGO_PKG_VERSION"), consts::OS, consts::ARCH);
}

pub(crate) fn copy(folder: &Path, out: &mut dyn Write) -> io::Result<()> {
    for mut log in NAMES.iter().filter_map(|name| File::open(folder.join(name)).ok()) {
        io::copy(&mut log, out)?;
    }
    Ok(())
}

/// Logs a report. The faults of an import quote the file, so they are only counted.
pub(crate) fn report(report: &Report) {
    for part in report.parts() {
        match (part, part.summary()) {
            (_, Some(it)) => {
                tracing::info!(it.added, it.known, it.merged, it.left_out, it.in_doubt, ?it.stopped_by, "read a file");
            }
            (Report::Incomplete { games, omissions }, _) => {
                tracing::warn!(games, omitted = omissions.len(), "wrote a file");
            }
            (other, None) => tracing::info!("{other:?}"),
        }
    }
}
