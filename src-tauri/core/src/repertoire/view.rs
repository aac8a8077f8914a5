//! The repertoires as the page sees them.

use oakboard_openings::{Gap, Starter};
use oakboard_protocol::{
    CardCounts, CountCards, CoverageView, Error, GapView, GetCoverage, GetRepertoire, Handle, RepertoireView,
};
use oakboard_rules::Color;

use super::{ChapterSource, Deck, Repertoires};
use crate::{
    context::{lock, time::now},
    notation::written,
};

const DEPARTURES_SHOWN: usize = 5;

impl Handle<CountCards> for Repertoires {
    /// It never fails, since it is asked beside other things. Each repertoire's own page says what is wrong.
    fn handle(&self, _: CountCards) -> Result<[CardCounts; 2], Error> {
        Ok(Color::ALL.map(|side| self.with_deck(side, now(), |deck| deck.counts()).unwrap_or_default()))
    }
}

impl Handle<GetRepertoire> for Repertoires {
    fn handle(&self, GetRepertoire(side): GetRepertoire) -> Result<RepertoireView, Error> {
        self.context.store.retry();
        let chapters = self.side(&mut lock(&self.cache).sides, side)?.chapters.clone();
        let has = |starter| chapters.iter().any(|chapter| chapter.id == ChapterSource::Starter(starter).id(side));
        let starters = Starter::ALL.into_iter().filter(|&it| it.side() == side && !has(it)).collect();
        let read = |deck: Deck| {
            let latest = deck.own_games.latest.iter().take(DEPARTURES_SHOWN);
            (deck.counts(), latest.map(|(id, summary, found)| (*id, summary.clone(), found.view(&deck))).collect())
        };
        let (cards, departures) = self.with_deck(side, now(), read)?;
        Ok(RepertoireView { cards, chapters, starters, departures, unsaved: self.failure() })
    }
}

impl Handle<GetCoverage> for Repertoires {
    fn handle(&self, GetCoverage(side): GetCoverage) -> Result<CoverageView, Error> {
        let rating = self.rating();
        let coverage = self.graph(side)?.coverage(rating);
        let describe = |Gap { line, share }: &Gap| GapView {
            moves: line.turns().map(|(position, mv)| position.uci(mv)).collect(),
            written: written(*line.start(), line.moves().iter().copied()),
            one_in: share.recip().round() as u32,
        };
        Ok(CoverageView {
            rating: rating.points(),
            percents: coverage.shares.iter().map(|share| (100.0 * share).round() as u8).collect(),
            gaps: coverage.gaps.iter().map(describe).collect(),
        })
    }
}
