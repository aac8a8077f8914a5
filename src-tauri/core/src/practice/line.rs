//! A line of a repertoire. Each of the player's moves in it is a card, and an exercise of its own.

use std::sync::Arc;

use oakboard_openings::{CardKey, Repertoire};
use oakboard_pgn::internals::Remark;
use oakboard_protocol::{Clue, Error, ExerciseInfo, Grade, LineInfo, MoveLabel, Phase, PreparedMove, Start, Topic};
use oakboard_rules::{Game, Move, Position};
use rand::rngs::StdRng;

use super::{Item, Practice};
use crate::{
    exercise::{Exercise, Goal},
    notation::{opening, written},
    repertoire::{Deck, Round},
};

pub(super) struct Line {
    graph: Arc<Repertoire>,
    pub(super) round: Round,
    question: Question,
    /// The player's last move that was right.
    last: Option<PreparedMove>,
    /// How many of its cards the player has missed.
    missed: usize,
}

/// The card that is asked for.
struct Question {
    card: CardKey,
    position: Position,
    /// It has never been shown, so its move is given.
    is_new: bool,
    is_graded: bool,
}

impl Line {
    /// Begins the next line of a topic, unless it has none just now.
    pub(super) fn begin(
        topic: Topic,
        last_round: Option<Round>,
        practice: &Practice,
        rng: &mut StdRng,
        now: u32,
    ) -> Result<Option<(Self, Exercise)>, Error> {
        let Some(side) = topic.repertoire() else { return Ok(None) };
        let rating = practice.repertoires.rating();
        practice.repertoires.with_deck(side, now, |deck| {
            let round = if topic == Topic::AllLines(side) { Round::Any } else { deck.next_round(last_round) };
            let mut game = deck.graph.line_to(deck.wanted_in(round), rating, rng)?;
            let lead_in = game.moves().last().copied();
            game.truncate(game.moves().len().saturating_sub(1));
            let (question, exercise) = ask(&deck, game, lead_in, practice)?;
            let graph = deck.graph.clone();
            Some((Self { graph, round, question, last: None, missed: 0 }, exercise))
        })
    }

    /// Returns whether its repertoire has been changed since it began.
    pub(super) fn is_stale(&self, practice: &Practice) -> bool {
        !practice.repertoires.graph(self.graph.side()).is_ok_and(|graph| Arc::ptr_eq(&graph, &self.graph))
    }

    /// Grades the card once that is decided, and after the right move sets the next exercise, if the line goes on.
    pub(super) fn follow(
        &mut self,
        exercise: &mut Exercise,
        practice: &Practice,
        rng: &mut StdRng,
        now: u32,
    ) -> Result<(), Error> {
        let side = self.graph.side();
        let is_done = matches!(exercise.phase(), Phase::Done(_));
        let Question { card, is_new, is_graded, position } = self.question;
        let grade = exercise.grade().or(exercise.is_helped().then_some(Grade::Helped));
        // Slips of the finger cost a new card nothing.
        let is_decided = if is_new { is_done } else { grade.is_some() };
        if is_decided && !is_graded {
            let was_known = !is_new && grade == Some(Grade::Solved);
            practice.repertoires.review(side, card, was_known, now)?;
            practice.journal.add(Item::Line(side), grade.unwrap_or(Grade::Solved), now);
            self.question.is_graded = true;
            self.missed += usize::from(!is_new && !was_known);
        }
        let game = exercise.game();
        let Some(&played) = game.moves().last().filter(|_| is_done) else { return Ok(()) };
        self.last = Some(self.prepared(&position, played));
        let rating = practice.repertoires.rating();
        let next = practice.repertoires.with_deck(side, now, |deck| {
            let reply = deck.graph.reply(game, deck.wanted_in(self.round), rating, rng)?;
            ask(&deck, game.clone(), Some(reply), practice)
        })?;
        if let Some(next) = next {
            (self.question, *exercise) = next;
        }
        Ok(())
    }

    fn prepared(&self, position: &Position, mv: Move) -> PreparedMove {
        let words = Remark::of(self.graph.comments(position, mv)).words;
        PreparedMove { label: MoveLabel::new(position, Some(mv)), facts: position.facts(mv), words }
    }

    pub(super) fn info(&self, exercise: &Exercise, practice: &Practice, now: u32) -> ExerciseInfo {
        let game = exercise.game();
        let Question { position, is_new, .. } = &self.question;
        let is_given =
            *is_new || exercise.grade() == Some(Grade::Failed) || matches!(exercise.clue(), Some(Clue::Move(_)));
        let main = self.graph.moves(position).first().copied();
        let answer = main.filter(|_| is_given && *exercise.phase() == Phase::ToMove);
        let cards = practice.repertoires.with_deck(self.graph.side(), now, |deck| deck.counts()).unwrap_or_default();
        ExerciseInfo::Line(Box::new(LineInfo {
            written: written(*game.start(), game.moves().iter().copied()),
            start: Start::Line {
                fen: game.start().unambiguous_fen(),
                moves: game.turns().map(|(before, mv)| before.uci(mv)).collect(),
            },
            opening: opening(game),
            is_new: *is_new,
            answer: answer.map(|mv| self.prepared(position, mv)),
            last: self.last.clone(),
            missed: self.missed,
            cards,
            is_last: self.round != Round::Any && cards.due + cards.new == 0,
        }))
    }
}

/// Sets the card that comes after `game` and the other side's `reply`. Any of the repertoire's moves answers it.
fn ask(deck: &Deck, game: Game, reply: Option<Move>, practice: &Practice) -> Option<(Question, Exercise)> {
    let position = reply.map_or(*game.position(), |reply| game.position().after(reply));
    let card = deck.graph.card(&position)?;
    let exercise = Exercise::new(game, Goal::OneOf(deck.graph.moves(&position)), practice.context.tasks.clone());
    let question = Question { card, position, is_new: !deck.has_been_shown(card), is_graded: false };
    Some((question, if reply.is_some() { exercise.opponent_first(reply) } else { exercise }))
}
