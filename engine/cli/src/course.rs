//! The `course export` command.

use std::io;

use oakboard_course::{Course, Kind};
use serde_json::json;

pub(crate) fn export() -> io::Result<()> {
    for (number, stage) in (1..).zip(&Course::built_in().stages) {
        for lesson in stage.lessons.iter().chain([&stage.test]) {
            for step in lesson.exercises() {
                let position = step.position();
                let accepted = step.accepted().into_iter().filter_map(|mv| Some(position?.uci(mv)));
                let line = json!({
                    "stage": number,
                    "lesson": lesson.slug,
                    "kind": if step.kind == Kind::Find { "best_move" } else { step.kind.key() },
                    "fen": step.fen(),
                    "accepted": accepted.collect::<Vec<_>>(),
                });
                crate::print(&line.to_string())?;
            }
        }
    }
    Ok(())
}
