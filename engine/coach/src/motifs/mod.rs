//! Finds what a line wins, and by which tactical motif.

mod board;
mod defenders;
mod geometry;
mod material;

pub(crate) use board::{attacked_by, attackers, behind, is_captured, is_in_danger, worth};
pub(crate) use defenders::shields_its_king;
use material::{LONGEST_GAIN, LONGEST_PROOF};
use oakboard_rules::{Color, Game, Move, MoveFacts, Placed, Role, attacks};
use oakboard_search::internals::exchange_at_least;

use crate::{Evaluation, LineMove, MaterialGain, Motif, Tactic, searcher::LONGEST_MATE};

/// In centipawns, less than a minor piece.
pub(crate) const A_PIECE: i32 = 200;

/// A line that ends where the side that begins it has mated, or has won material for good.
pub(crate) struct Proof {
    line: Game,
    facts: Vec<MoveFacts>,
    winner: Color,
    mate: Option<u32>,
    pub(crate) gain: MaterialGain,
    /// The move before the line.
    previous_move: Option<MoveFacts>,
}

/// A motif, and after how many of the line's moves it stands on the board.
type MotifAt = (Motif, usize);

impl Proof {
    /// Returns the part of `line` that mates or wins material, if there is one. What `previous_move` captured is set
    /// against the gain.
    pub(crate) fn of(line: &Game, evaluation: Evaluation, previous_move: Option<MoveFacts>) -> Option<Self> {
        Self::within(LONGEST_PROOF, line, evaluation, previous_move)
    }

    /// The same, for a gain that may take longer than a tactic does.
    pub(crate) fn of_slow_gain(line: &Game, evaluation: Evaluation, previous_move: Option<MoveFacts>) -> Option<Self> {
        Self::within(LONGEST_GAIN, line, evaluation, previous_move).filter(|proof| proof.gain.points > 1)
    }

    fn within(longest: usize, line: &Game, evaluation: Evaluation, previous_move: Option<MoveFacts>) -> Option<Self> {
        let mut line = line.clone();
        // Only a mate that the line shows to its end counts.
        let mate = if let Evaluation::Mates(moves @ ..=LONGEST_MATE) = evaluation
            && line.moves().len() + 1 == 2 * moves as usize
            && line.position().is_checkmate()
        {
            Some(moves)
        } else {
            None
        };
        let all: Vec<_> = line.turns().map(|(position, mv)| position.facts(mv)).collect();
        let winner = line.start().turn();
        // A mate that is too long to show may still begin by winning something.
        let length =
            if mate.is_some() { all.len() } else { material::proof_length(winner, previous_move, &all, longest)? };
        line.truncate(length);
        let gain = MaterialGain::of(winner, previous_move.iter().chain(&all[..length]));
        Some(Self { line, facts: all[..length].into(), winner, mate, gain, previous_move })
    }

    /// Returns what the side that begins a line has won or lost, in pawns, once the first captures are over.
    pub(crate) fn balance(line: &Game) -> i32 {
        let all: Vec<_> = line.turns().map(|(position, mv)| position.facts(mv)).collect();
        let mover = line.start().turn();
        if let Some(length) = material::proof_length(mover, None, &all, LONGEST_PROOF) {
            MaterialGain::of(mover, &all[..length]).points
        } else if let Some((&first, rest)) = all.split_first()
            && let Some(length) = material::proof_length(!mover, Some(first), rest, LONGEST_PROOF)
        {
            -MaterialGain::of(!mover, &all[..=length]).points
        } else {
            0
        }
    }

    pub(crate) fn line(&self) -> &Game {
        &self.line
    }

    /// Returns whether a line with no named motif ends with a capture that could be answered by one which undoes its gain.
    pub(crate) fn can_be_taken_back(&self) -> bool {
        let end = self.line.position();
        let square = self.facts[self.facts.len() - 1].to;
        let undoes = |mv: Move| mv.to() == square && exchange_at_least(end, mv, 90 * self.gain.points);
        !self.has_named_motif() && end.legal_moves().into_iter().any(undoes)
    }

    /// Returns whether more can be said than that something is taken.
    pub(crate) fn has_named_motif(&self) -> bool {
        let first = self.motifs().into_iter().find(|&found| self.is_confirmed(found));
        !matches!(
            first,
            None | Some((Motif::Material | Motif::Attack { .. } | Motif::Exchange { .. } | Motif::Hanging { .. }, _))
        )
    }

    /// Returns the first capture and the cheapest way to take back, if the line passes that up and has no named motif.
    pub(crate) fn with_recapture(&self) -> Option<Game> {
        let first = self.facts[0];
        let position = &self.line.positions()[1];
        let is_answered = self.facts.get(1).is_some_and(|reply| reply.to == first.to);
        if first.captured.is_none() || is_answered || self.has_named_motif() {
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

    /// Returns the indices of the winner's moves.
    fn own_moves(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.facts.len()).step_by(2)
    }

    fn mover(&self, index: usize) -> Placed {
        self.facts[index].piece.on(self.facts[index].from)
    }

    fn board(&self, after: usize) -> &oakboard_rules::Board {
        self.line.positions()[after].board()
    }

    /// Returns every motif that appears in the line, the most informative first.
    fn motifs(&self) -> Vec<MotifAt> {
        let single = [self.skewer(), self.discovered_attack(), self.trapped(), self.removed_defender()];
        let mut named: Vec<_> = self.forks().chain(single.into_iter().flatten()).chain(self.effective_pins()).collect();
        named.sort_by_key(|&(_, after)| after);
        let (standing_pins, later): (Vec<_>, Vec<_>) =
            named.into_iter().partition(|&(motif, after)| after == 0 && matches!(motif, Motif::Pin { .. }));

        let mut hanging = None;
        let mut exchange = None;
        let mut lesser_capture = None;
        let capture = self.first_capture();
        match capture {
            Some((Motif::Hanging { victim, .. }, _)) if self.is_main_gain(victim.role) => hanging = capture,
            Some((Motif::Exchange { victim, .. }, _)) if self.is_main_gain(victim.role) => exchange = capture,
            _ => lesser_capture = capture,
        }

        let mut motifs = Vec::new();
        motifs.extend(self.checkmate());
        motifs.extend(hanging);
        // A piece that is lost because its guard is pinned looks guarded, so the pin says more than the exchange.
        motifs.extend(standing_pins);
        motifs.extend(exchange);
        motifs.extend(later);
        motifs.extend(self.promotion());
        motifs.extend(self.attack());
        motifs.push((Motif::Material, 0));
        motifs.extend(lesser_capture);
        motifs
    }

    /// Returns whether taking such a piece with the first move is most of what the line gains.
    fn is_main_gain(&self, victim: Role) -> bool {
        self.gain.promoted.is_empty() && self.gain.won.first() == Some(&victim) && self.gain.won.len() <= 2
    }

    /// Returns whether the line shows the very thing that a sentence about the motif would say.
    fn is_confirmed(&self, (motif, after): MotifAt) -> bool {
        let is_among_the_gains =
            |role: Role| self.mate.is_some() || self.gain.won.iter().any(|won| won.points() == role.points());
        let is_won = |piece: Placed| self.is_taken(after, piece) && is_among_the_gains(piece.role);
        match motif {
            Motif::Fork { targets, .. } => targets.into_iter().any(is_won),
            Motif::Pin { barred: Some(square), .. } => self.facts[after.saturating_sub(1)].to == square,
            Motif::Pin { pinned: victim, .. }
            | Motif::Skewer { behind: victim, .. }
            | Motif::RemovedDefender { victim, .. } => is_won(victim),
            // The check leaves the piece that moved free to take something, then or next.
            Motif::DiscoveredAttack { mover, target, .. } if target.role == Role::King => {
                let this_and_next = self.facts[after - 1..].iter().step_by(2).take(2);
                let by_mover = this_and_next.filter(|facts| facts.to == mover.square || facts.from == mover.square);
                by_mover.filter_map(|facts| facts.captured).any(|victim| is_among_the_gains(victim.role))
            }
            Motif::DiscoveredAttack { target, .. } => is_won(target),
            _ => true,
        }
    }

    /// Returns whether the motif is what the line is about, as Lichess's tags have it. A fork or pin that comes late
    /// only converts a won position. One that comes early counts also if the defender gives up something else to meet
    /// it.
    fn is_theme(&self, found @ (motif, after): MotifAt) -> bool {
        let gains_by_it = self.mate.is_none() || self.is_confirmed(found);
        match motif {
            Motif::Hanging { victim, .. } => victim.role != Role::Pawn && self.is_more_than_a_recapture(),
            Motif::Fork { attacker, .. } => {
                let is_ahead = self.board(after).points(self.winner) > self.board(after).points(!self.winner);
                let is_prepared = after == 3 && self.facts.len() <= 6 && attacker.role != Role::Rook
                    || after == 5 && attacker.role == Role::Knight;
                gains_by_it && (after == 1 || is_prepared && !is_ahead)
            }
            // Lichess tags only the pin against the king.
            Motif::Pin { behind, barred, .. } => {
                let is_early = after <= 3 || after == 5 && self.is_confirmed(found);
                behind.role == Role::King && is_early && (barred.is_some() || gains_by_it)
            }
            Motif::Promotion { .. } => after <= 7,
            _ => true,
        }
    }

    pub(crate) fn tactic(&self) -> Tactic {
        let is_a_trade =
            |motif| matches!(motif, Motif::Hanging { .. } | Motif::Exchange { .. }) && !self.is_more_than_a_recapture();
        let is_incidental = |(motif, after): MotifAt| match motif {
            // A pawn that is pinned along the way is seldom the point.
            Motif::Pin { pinned, barred: None, .. } => pinned.role == Role::Pawn && after > 1,
            // Nor is a guard that has only just come, by a capture.
            Motif::RemovedDefender { lured_to: None, .. } => {
                after > 2 || after == 0 && !self.is_more_than_a_recapture()
            }
            _ => false,
        };
        let found = self
            .motifs()
            .into_iter()
            .find(|&found| self.is_confirmed(found) && !is_a_trade(found.0) && !is_incidental(found));
        let at_once = || self.double_check().filter(|_| self.facts.len() > 2).or_else(|| self.checking_fork());
        let (motif, after) = match found.unwrap_or((Motif::Material, 0)) {
            named if self.mate.is_some() => named,
            unnamed @ (Motif::Material | Motif::Attack { .. }, _) => (at_once().or_else(|| self.double_attack()))
                .or_else(|| self.second_attack())
                .or_else(|| self.opening_pin())
                .or_else(|| self.fork_for_a_pawn())
                .or_else(|| self.standing_attack())
                .or_else(|| self.free_piece())
                .unwrap_or(unnamed),
            capture @ (Motif::Hanging { .. }, _) => self.checking_fork().unwrap_or(capture),
            // The guard would not matter if the move had not opened the way to the piece.
            lure @ (Motif::RemovedDefender { victim, .. }, 0) => {
                let is_at_it =
                    |found: &_| matches!(found, &(Motif::DiscoveredAttack { target, .. }, 1) if target == victim);
                self.discovered_attack().filter(is_at_it).unwrap_or(lure)
            }
            named @ (_, ..=2) => named,
            named => (at_once().or_else(|| self.double_attack().filter(|it| it.1 + 2 < named.1)))
                .or_else(|| self.second_attack())
                .unwrap_or(named),
        };
        Tactic { motif, after, line: LineMove::all(&self.line), haul: self.gain.clone() }
    }

    /// Finds a first move that takes an unguarded piece which is among the gains, though more may follow.
    fn free_piece(&self) -> Option<MotifAt> {
        let is_won = |victim: Placed| {
            victim.role != Role::Pawn && self.gain.won.iter().any(|won| won.points() == victim.role.points())
        };
        let is_free = |found: &MotifAt| matches!(found.0, Motif::Hanging { victim, .. } if is_won(victim));
        self.first_capture().filter(|found| is_free(found) && self.is_more_than_a_recapture())
    }

    fn checkmate(&self) -> Option<MotifAt> {
        let moves = self.mate?;
        let end = self.line.position();
        let board = end.board();
        let loser = !self.winner;
        let king = end.king(loser);
        let row = oakboard_rules::Bitboard::rank(loser.rank(0));
        let ahead = attacks::king(king) & !row;
        let is_walled_in = ahead.into_iter().all(|square| board.by_color(loser).contains(square));
        let along_the_row = (end.checkers() & row).any();
        Some((Motif::Mate { moves, back_rank: row.contains(king) && is_walled_in && along_the_row }, self.facts.len()))
    }

    fn promotion(&self) -> Option<MotifAt> {
        self.own_moves().find_map(|index| {
            Some((Motif::Promotion { square: self.facts[index].to, role: self.facts[index].promotion? }, index + 1))
        })
    }
}

/// Returns Lichess's names for the motifs that a line gains by.
pub(crate) fn themes(proof: &Proof) -> Vec<String> {
    let names = |(motif, _): MotifAt| match motif {
        Motif::Hanging { .. } => vec!["hangingPiece".into()],
        Motif::Fork { .. } => vec!["fork".into()],
        Motif::Pin { .. } => vec!["pin".into()],
        Motif::Skewer { .. } => vec!["skewer".into()],
        Motif::DiscoveredAttack { .. } => vec!["discoveredAttack".into()],
        Motif::Trapped { .. } => vec!["trappedPiece".into()],
        Motif::RemovedDefender { lured_to: None, .. } => vec!["capturingDefender".into()],
        Motif::RemovedDefender { .. } => vec!["deflection".into()],
        Motif::Promotion { .. } => vec!["promotion".into()],
        Motif::Mate { moves, back_rank: true } => vec![format!("mateIn{moves}"), "backRankMate".into()],
        Motif::Mate { moves, back_rank: false } => vec![format!("mateIn{moves}")],
        _ => Vec::new(),
    };
    let mut themes = Vec::new();
    for name in proof.motifs().into_iter().filter(|&found| proof.is_theme(found)).flat_map(names) {
        if !themes.contains(&name) {
            themes.push(name);
        }
    }
    themes
}

/// Returns how many moves of the answer to a mistake it takes to mate or to win material, and the themes that do it.
pub fn decisive_part(answer: &Game, evaluation: Evaluation, mistake: MoveFacts) -> Option<(usize, Vec<String>)> {
    Proof::of(answer, evaluation, Some(mistake)).map(|proof| (proof.facts.len(), themes(&proof)))
}

/// Returns the tactic by which a line mates or wins material after a mistake, with no search.
pub fn tactic_in(answer: &Game, mistake: MoveFacts) -> Option<Tactic> {
    let moves = answer.moves().len().div_ceil(2) as u32;
    let evaluation =
        if answer.position().is_checkmate() { Evaluation::Mates(moves) } else { Evaluation::Centipawns(0) };
    let proof = Proof::of(answer, evaluation, Some(mistake)).or_else(|| Proof::of(answer, evaluation, None))?;
    Some(proof.tactic())
}
