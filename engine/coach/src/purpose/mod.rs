//! What a good move is for.

mod principles;

use oakboard_rules::{Game, Move, Position};

use crate::{
    Coach, Evaluation, Purpose, Tactic,
    cache::{Analysis, Effort},
    motifs::Proof,
    principle::Principle,
    tactic::ThreatKind,
};

impl Purpose {
    pub(crate) fn is_defence(&self) -> bool {
        matches!(
            self,
            Self::Parries(_)
                | Self::Follows(Principle::Rescues(_) | Principle::Guards(_) | Principle::RemovesAttacker(_))
        )
    }
}

impl Coach {
    /// Returns what a move that the engine has chosen wins or defends against, or else what it plainly does.
    pub fn purpose(&mut self, position: &Position, mv: Move) -> Option<Purpose> {
        let played = self.searcher.with_move(&Game::new(*position), mv, Effort::Usual);
        let wins =
            Proof::of(&played.game(position), played.evaluation, None).map(|proof| Purpose::Wins(self.tell(&proof)));
        wins.or_else(|| self.parried(position, &played).map(Purpose::Parries))
            .or_else(|| self.quiet_purpose(&played.game(position), None))
    }

    /// Returns the same for a hint, which always has a reason.
    #[doc(hidden)]
    pub fn purpose_of_hint(&mut self, position: &Position, mv: Move) -> Purpose {
        let last_resort = if position.in_check() { Principle::LeavesCheck } else { Principle::Waits };
        self.purpose(position, mv).unwrap_or(Purpose::Follows(last_resort))
    }

    /// Returns the threat that the first move of an analysis has met, if at most a far smaller thing is lost after it.
    pub(crate) fn parried(&mut self, position: &Position, played: &Analysis) -> Option<Tactic> {
        let threat = self.threat(position).filter(|_| !matches!(played.evaluation, Evaluation::IsMated(_)))?;
        let balance = Proof::balance(&played.game(position));
        (balance >= 0 || balance == -1 && (threat.is_mate() || threat.haul.points >= 3)).then_some(threat)
    }

    /// Returns what the first move of a line does, leaving out whatever that of the `worse` line does too.
    pub(crate) fn quiet_purpose(&mut self, line: &Game, worse: Option<&Game>) -> Option<Purpose> {
        let shared = worse.map(principles::followed_by).unwrap_or_default();
        let principle = principles::followed_by(line).into_iter().find(|it| !shared.contains(it)).map(Purpose::Follows);
        match self.new_threat(line, 0, 0) {
            Some(threat) if threat.is_mate() => Some(Purpose::Threatens(threat)),
            _ if principle.as_ref().is_some_and(Purpose::is_defence) => principle,
            _ if principle == Some(Purpose::Follows(Principle::AttacksKingsPawns)) => principle,
            Some(threat) if !matches!(threat.kind, ThreatKind::Material(_)) || principle.is_none() => {
                Some(Purpose::Threatens(threat))
            }
            _ => principle,
        }
    }
}
