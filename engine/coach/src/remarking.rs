//! Chooses the short word to say during a game.

use oakboard_rules::Game;

use crate::{Coach, Purpose, Reason, cache::Effort, principle::Principle, remark::Remark};

impl Coach {
    /// Returns what is most worth saying about a game's last two moves, of which the first is the player's.
    #[doc(hidden)]
    pub fn remark(&mut self, game: &Game) -> Option<Remark> {
        let &[.., mv, _] = game.moves() else { return None };
        if game.outcome().is_some() || game.position().in_check() {
            return None;
        }
        // A piece that has just taken something is about to be taken back, which is no threat to speak of.
        if let Some(threat) = self.new_threat(game, game.moves().len() - 1, 1)
            && (threat.is_mate()
                || game.turns().next_back().is_some_and(|(before, reply)| before.captured(reply).is_none()))
        {
            return Some(Remark::Warning(threat));
        }
        let mut before = game.clone();
        before.truncate(game.moves().len() - 2);
        let explanation = self.explain_in(&before, mv, None);
        if explanation.verdict.is_marked() {
            let Some(Reason::Flawed { flaw, .. }) = explanation.reason else { return None };
            return flaw.advice().map(|_| Remark::Advice(flaw));
        }
        let line = self.searcher.with_move(&before, mv, Effort::Usual).game(before.position());
        let purpose = explanation.details.purpose.or_else(|| {
            self.quiet_purpose(&line, None).filter(|purpose| {
                use Principle::{ActivatesKing, Castles, Develops, PushesPassedPawn, TakesCentre, TradesWhenAhead};
                matches!(
                    purpose,
                    Purpose::Follows(
                        Castles | Develops | TakesCentre | TradesWhenAhead | ActivatesKing | PushesPassedPawn
                    )
                )
            })
        });
        purpose.map(|purpose| Remark::Praise(explanation.played.facts, purpose))
    }
}
