//! Takes the rows that can still be read out of a damaged table.

use rusqlite::{
    Connection, ErrorCode, Result, Statement, params_from_iter,
    types::{ToSqlOutput, ValueRef},
};

/// Adds the rows of `from` that `into` lacks, and returns how many those were. Only a failure to write is an error.
pub(super) fn copy_rows(table: &str, from: &Connection, into: &Connection) -> Result<usize> {
    // A file of an earlier version may lack the table, or the columns that were added since.
    let Ok(theirs) = column_names(table, from) else { return Ok(0) };
    let mut names = column_names(table, into)?;
    names.retain(|name| theirs.contains(name));
    if names.is_empty() {
        return Ok(0);
    }
    let columns = names.len();
    let names = names.join(", ");
    let insert = format!("INSERT OR IGNORE INTO {table} ({names}) VALUES ({})", vec!["?"; columns].join(", "));
    let mut salvage = Salvage { insert: into.prepare(&insert)?, columns, added: 0, has_met_damage: false };
    // A jump past damage may pass good rows too, which the way back then meets.
    for (direction, beyond, order) in [(1, ">=", "ASC"), (-1, "<=", "DESC")] {
        let query = format!("SELECT {names}, rowid FROM {table} WHERE rowid {beyond} ?1 ORDER BY rowid {order}");
        let Ok(mut query) = from.prepare(&query) else { break };
        salvage.sweep(&mut query, direction)?;
        if !salvage.has_met_damage {
            break;
        }
    }
    Ok(salvage.added)
}

fn column_names(table: &str, connection: &Connection) -> Result<Vec<String>> {
    let query = connection.prepare(&format!("SELECT * FROM {table}"))?;
    Ok(query.column_names().into_iter().map(|name| format!("[{name}]")).collect())
}

struct Salvage<'a> {
    insert: Statement<'a>,
    columns: usize,
    added: usize,
    has_met_damage: bool,
}

impl Salvage<'_> {
    /// Reads from one end of the table to the other, and gets past damage by ever longer jumps.
    fn sweep(&mut self, query: &mut Statement, direction: i128) -> Result<()> {
        let mut next = -direction * i128::from(i64::MAX);
        let mut jump = 1;
        while let Ok(start) = i64::try_from(next) {
            let Ok(mut rows) = query.query([start]) else { break };
            loop {
                match rows.next() {
                    Ok(None) => return Ok(()),
                    Err(_) => break,
                    Ok(Some(row)) => {
                        // A damaged page can give ids in any order, and the sweep must still end.
                        let id = row.get::<_, i64>(self.columns).map(i128::from);
                        if let Ok(id) = id
                            && (id - next) * direction >= 0
                        {
                            next = id + direction;
                            jump = 1;
                        }
                        self.add(row)?;
                    }
                }
            }
            self.has_met_damage = true;
            next += direction * jump;
            jump *= 2;
        }
        Ok(())
    }

    fn add(&mut self, row: &rusqlite::Row) -> Result<()> {
        let values: Vec<ValueRef> = (0..self.columns).filter_map(|index| row.get_ref(index).ok()).collect();
        if values.len() < self.columns || values.iter().any(is_garbled) {
            return Ok(());
        }
        match self.insert.execute(params_from_iter(values.into_iter().map(ToSqlOutput::Borrowed))) {
            Ok(added) => self.added += added,
            Err(error)
                if matches!(
                    error.sqlite_error_code(),
                    Some(ErrorCode::ConstraintViolation | ErrorCode::TypeMismatch)
                ) => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

/// Whether a value is text that the app cannot have written.
fn is_garbled(value: &ValueRef) -> bool {
    matches!(value, ValueRef::Text(text) if text.contains(&0) || str::from_utf8(text).is_err())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_of_an_earlier_version_take_the_defaults_of_later_columns() {
        let [earlier, later] = [(); 2].map(|()| Connection::open_in_memory().unwrap());
        earlier.execute_batch("CREATE TABLE old (a); INSERT INTO old VALUES (5)").unwrap();
        later.execute_batch("CREATE TABLE old (a, b DEFAULT 7); CREATE TABLE new (c)").unwrap();
        assert_eq!(["old", "new"].map(|table| copy_rows(table, &earlier, &later)), [Ok(1), Ok(0)]);
        assert_eq!(later.query_row("SELECT a, b FROM old", [], |row| row.try_into()), Ok((5, 7)));
    }
}
