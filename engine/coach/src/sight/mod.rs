//! Sees what a line wins, and by which motif.

mod board;
mod geometry;
mod guarding;
mod haul;

pub(crate) use board::{is_captured, is_in_danger, reach};
use oakboard_rules::{Color, Game, MoveFacts, Placed, Role, attacks};

use crate::{Evaluation, Haul, Motif, Step, Tactic, coach::LONGEST_MATE};

/// A line that ends where the side that begins it has mated, or has won material for good.
pub(crate) struct Proof {
    line: Game,
    facts: Vec<MoveFacts>,
    winner: Color,
    mate: Option<u32>,
    pub(crate) haul: Haul,
    /// The move before the line.
    provocation: Option<MoveFacts>,
}

/// A motif, and after how many of the line's moves it stands on the board.
type Sighting = (Motif, usize);

impl Proof {
    /// What `provocation` captured is set against the winnings.
    pub(crate) fn of(line: &Game, evaluation: Evaluation, provocation: Option<MoveFacts>) -> Option<Self> {
        let (mut line, mate) =
            (line.clone(), if let Evaluation::Mates(moves) = evaluation { Some(moves) } else { None });
        let is_shown = mate.is_some_and(|moves| moves <= LONGEST_MATE && line.moves().len() + 1 == 2 * moves as usize)
            && line.position().is_checkmate();
        let all: Vec<_> = line.turns().map(|(position, mv)| position.facts(mv)).collect();
        let winner = line.start().turn();
        // A mate that is too long to show may still begin by winning something.
        let length = if is_shown { all.len() } else { haul::proof_length(winner, provocation, &all)? };
        line.truncate(length);
        let haul = Haul::of(winner, provocation.iter().chain(&all[..length]));
        Some(Self { line, facts: all[..length].into(), winner, mate: mate.filter(|_| is_shown), haul, provocation })
    }

    /// What the side that begins a line has won or lost once the first fighting is over, in pawns.
    pub(crate) fn balance(line: &Game) -> i32 {
        let all: Vec<_> = line.turns().map(|(position, mv)| position.facts(mv)).collect();
        let (mover, points) = (line.start().turn(), |side, length| Haul::of(side, &all[..length]).points);
        let won = haul::proof_length(mover, None, &all).map(|length| points(mover, length));
        let lost = || {
            haul::proof_length(!mover, all.first().copied(), all.get(1..)?).map(|length| -points(!mover, length + 1))
        };
        won.or_else(lost).unwrap_or(0)
    }

    pub(crate) fn mate_in(&self) -> Option<u32> {
        self.mate
    }

    /// Whether more can be said than that something is taken.
    pub(crate) fn has_a_name(&self) -> bool {
        !matches!(
            self.tactic().motif,
            Motif::Material | Motif::Attack { .. } | Motif::Exchange { .. } | Motif::Hanging { .. }
        )
    }

    /// The first capture and the cheapest way to take back, if the line passes that up and has no name.
    pub(crate) fn with_taking_back(&self) -> Option<Game> {
        let (first, position) = (self.facts[0], &self.line.positions()[1]);
        let is_answered = self.facts.get(1).is_some_and(|reply| reply.to == first.to);
        if first.captured.is_none() || is_answered || self.has_a_name() {
            return None;
        }
        let moves = position.legal_moves();
        let answers = moves.iter().filter(|mv| mv.to() == first.to);
        let answer = answers.min_by_key(|mv| position.board().piece_at(mv.from()).map(|piece| piece.role))?;
        let mut line = self.line.clone();
        line.truncate(1);
        line.play(*answer);
        Some(line)
    }

    /// The indices of the winner's moves.
    fn own_moves(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.facts.len()).step_by(2)
    }

    fn mover(&self, index: usize) -> Placed {
        self.facts[index].piece.on(self.facts[index].from)
    }

    fn board(&self, after: usize) -> &oakboard_rules::Board {
        self.line.positions()[after].board()
    }

    /// The one that says most comes first.
    fn sightings(&self) -> Vec<Sighting> {
        let single = [self.skewer(), self.discovered_attack(), self.trapped(), self.removed_defender()];
        let mut named: Vec<_> = self.forks().chain(single.into_iter().flatten()).chain(self.telling_pins()).collect();
        named.sort_by_key(|&(_, after)| after);
        let (outright, in_part) = match self.first_capture() {
            Some(sighting @ (Motif::Hanging { victim, .. } | Motif::Exchange { victim, .. }, _))
                if self.is_mostly(victim.role) =>
            {
                (Some(sighting), None)
            }
            other => (None, other),
        };
        // A piece that is lost because its guard is pinned looks guarded, so the pin is the news.
        let (plain, guarded) =
            if matches!(outright, Some((Motif::Hanging { .. }, _))) { (outright, None) } else { (None, outright) };
        let (at_once, later): (Vec<_>, Vec<_>) =
            named.into_iter().partition(|&(motif, after)| after == 0 && matches!(motif, Motif::Pin { .. }));
        let promotion = self.promotion();
        let rest = guarded
            .into_iter()
            .chain(later)
            .chain(promotion)
            .chain(self.attack())
            .chain([(Motif::Material, 0)])
            .chain(in_part);
        self.checkmate().into_iter().chain(plain).chain(at_once).chain(rest).collect()
    }

    /// Whether taking such a piece with the first move is most of the story.
    fn is_mostly(&self, victim: Role) -> bool {
        self.haul.promoted.is_empty() && self.haul.won.first() == Some(&victim) && self.haul.won.len() <= 2
    }

    /// Whether the line shows the very thing that a sentence about the motif would say.
    fn is_borne_out(&self, (motif, after): Sighting) -> bool {
        let is_in_the_haul =
            |role: Role| self.mate.is_some() || self.haul.won.iter().any(|won| won.points() == role.points());
        let is_won = |piece: Placed| self.falls(after, piece) && is_in_the_haul(piece.role);
        match motif {
            Motif::Fork { targets, .. } => targets.into_iter().any(is_won),
            Motif::Pin { barred: Some(square), .. } => self.facts[after.saturating_sub(1)].to == square,
            Motif::Pin { pinned: victim, .. }
            | Motif::Skewer { behind: victim, .. }
            | Motif::RemovedDefender { victim, .. } => is_won(victim),
            // The check leaves the piece that moved free to take something, then or next.
            Motif::DiscoveredAttack { mover, target, .. } if target.role == Role::King => {
                let own = self.facts[after - 1..]
                    .iter()
                    .step_by(2)
                    .take(2)
                    .filter(|it| it.to == mover.square || it.from == mover.square);
                own.filter_map(|facts| facts.captured).any(|victim| is_in_the_haul(victim.role))
            }
            Motif::DiscoveredAttack { target, .. } => is_won(target),
            _ => true,
        }
    }

    /// Whether the motif is what the line is about, as Lichess's tags have it. A fork or pin that comes late is only how
    /// a won position is cashed in. One that comes early counts also if the defender gives up something else to meet it.
    fn is_theme(&self, sighting @ (motif, after): Sighting) -> bool {
        let gains_by_it = self.mate.is_none() || self.is_borne_out(sighting);
        match motif {
            Motif::Hanging { victim, .. } => victim.role != Role::Pawn && self.takes_for_nothing(),
            Motif::Fork { attacker, .. } => {
                let is_ahead = self.board(after).points(self.winner) > self.board(after).points(!self.winner);
                let is_prepared = after == 3 && self.facts.len() <= 6 && attacker.role != Role::Rook
                    || after == 5 && attacker.role == Role::Knight;
                gains_by_it && (after == 1 || is_prepared && !is_ahead)
            }
            // They know only the pin against the king.
            Motif::Pin { behind, barred, .. } => {
                let is_early = after <= 3 || after == 5 && self.is_borne_out(sighting);
                behind.role == Role::King && is_early && (barred.is_some() || gains_by_it)
            }
            Motif::Promotion { .. } => after <= 7,
            _ => true,
        }
    }

    pub(crate) fn tactic(&self) -> Tactic {
        let (motif, after) =
            self.sightings().into_iter().find(|&sighting| self.is_borne_out(sighting)).unwrap_or((Motif::Material, 0));
        Tactic { motif, after, line: Step::all(&self.line), haul: self.haul.clone() }
    }

    fn checkmate(&self) -> Option<Sighting> {
        let (moves, end) = (self.mate?, self.line.position());
        let (board, loser) = (end.board(), !self.winner);
        let (king, row) = (end.king(loser), oakboard_rules::Bitboard::rank(loser.rank(0)));
        let ahead = attacks::king(king) & !row;
        let is_walled_in = ahead.into_iter().all(|square| board.by_color(loser).contains(square));
        let along_the_row = (end.checkers() & row).any();
        Some((Motif::Mate { moves, back_rank: row.contains(king) && is_walled_in && along_the_row }, self.facts.len()))
    }

    fn promotion(&self) -> Option<Sighting> {
        self.own_moves().find_map(|index| {
            Some((Motif::Promotion { square: self.facts[index].to, role: self.facts[index].promotion? }, index + 1))
        })
    }
}

/// Lichess's names for the motifs that a line gains by.
pub(crate) fn themes(proof: &Proof) -> Vec<String> {
    let names = |(motif, _): Sighting| match motif {
        Motif::Hanging { .. } => vec!["hangingPiece".into()],
        Motif::Fork { .. } => vec!["fork".into()],
        Motif::Pin { .. } => vec!["pin".into()],
        Motif::Skewer { .. } => vec!["skewer".into()],
        Motif::DiscoveredAttack { .. } => vec!["discoveredAttack".into()],
        Motif::Trapped { .. } => vec!["trappedPiece".into()],
        Motif::RemovedDefender { lured_to: None, .. } => vec!["capturingDefender".into()],
        Motif::RemovedDefender { .. } => vec!["deflection".into()],
        Motif::Promotion { .. } => vec!["promotion".into()],
        Motif::Mate { moves, back_rank } => {
            [format!("mateIn{moves}")].into_iter().chain(back_rank.then(|| "backRankMate".into())).collect()
        }
        _ => Vec::new(),
    };
    let mut themes = Vec::new();
    for name in proof.sightings().into_iter().filter(|&sighting| proof.is_theme(sighting)).flat_map(names) {
        if !themes.contains(&name) {
            themes.push(name);
        }
    }
    themes
}

/// How many moves of the answer to a mistake it takes to mate or to win material, and the themes that do it.
pub fn decisive_part(answer: &Game, evaluation: Evaluation, mistake: MoveFacts) -> Option<(usize, Vec<String>)> {
    Proof::of(answer, evaluation, Some(mistake)).map(|proof| (proof.facts.len(), themes(&proof)))
}
