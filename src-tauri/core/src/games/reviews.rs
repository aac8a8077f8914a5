//! Reviews, which are kept as the searches that they rest on.

use std::{io, ops::RangeInclusive};

use oakboard_coach::{Review, Reviewer, SearchCache};
use oakboard_pgn::Record;
use oakboard_protocol::{EntryId, Error, Report};

use super::Library;
use crate::context::Output;

/// In half-moves. No real game is longer, and its review would take minutes.
pub(crate) const REVIEWED_LENGTHS: RangeInclusive<usize> = 1..=1000;

pub(crate) fn coach_error(error: &io::Error) -> Error {
    if error.kind() == io::ErrorKind::Interrupted { Error::Cancelled } else { Error::Coach(error.to_string()) }
}

impl Library {
    pub(crate) fn searches(&self, id: EntryId) -> Result<SearchCache, Error> {
        Ok(self.with(|catalogue| catalogue.searches(id))?.unwrap_or_default())
    }

    /// The game's review, if it has had one and has not gone on since.
    pub(crate) fn stored_review(&self, id: EntryId, record: &Record) -> Result<Option<Review>, Error> {
        let mut reviewer = Reviewer::default();
        reviewer.searches = self.searches(id)?;
        reviewer
            .searches
            .cover(&record.main_line().0)
            .then(|| reviewer.review(record, |_, _| {}).map_err(|error| coach_error(&error)))
            .transpose()
    }

    pub(crate) fn unreviewed(&self) -> Result<Option<EntryId>, Error> {
        self.catch_up()?;
        let can_be_reviewed =
            |&id: &EntryId| self.open(id).is_ok_and(|(.., it)| REVIEWED_LENGTHS.contains(&it.half_moves));
        Ok(self.with(|catalogue| catalogue.unreviewed())?.filter(can_be_reviewed))
    }

    pub(crate) fn keep_review(&self, id: EntryId, searches: &SearchCache) -> Result<(), Error> {
        self.with(|catalogue| catalogue.add_searches(id, searches))
    }

    pub(crate) fn export_review(&self, id: EntryId, output: Output) -> Result<Report, Error> {
        let (_, record, _) = self.open(id)?;
        let review = self.stored_review(id, &record)?.ok_or(Error::NotReviewed)?;
        output.write(|out| writeln!(out, "{}", review.annotate(&record)))?;
        Ok(Report::Exported(1))
    }
}
