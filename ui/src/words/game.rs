//! The status of the game in play, and the line under it.

use oakboard_coach::Voice;
use oakboard_protocol::{Computer, Ending, GameResult, GameView, Note, Pairing, Status, Trap};
use oakboard_rules::{Color, MoveFacts, Names, Placed};
use oakboard_text::{Message, Value, message, text};

use super::players::{opponent, player};

pub(crate) fn status(game: &GameView, names: Names) -> String {
    if let Some(named) = game.pairing.as_ref().and_then(|pairing| named_status(game.status, pairing)) {
        return named;
    }
    let thinker = || game.computer.map_or(Value::from(""), |computer| opponent(computer.opponent).into());
    match game.status {
        Status::ToMove(_) if game.computer.is_some() => text!(status_your_move),
        Status::ToMove(side) => text!(status_to_move, player = player(side, None, names)),
        Status::Confirming => text!(status_confirming),
        Status::Halted => text!(status_blunder),
        Status::Thinking => text!(status_thinking, player = thinker()),
        Status::FindingHint => text!(status_finding_hint),
        Status::WeighingDraw => text!(status_weighing_draw, player = thinker()),
        Status::Over(ending) => result(ending, game.computer, names),
    }
}

/// Returns the status of a game between two profiles, if it is about one of them.
fn named_status(status: Status, pairing: &Pairing) -> Option<String> {
    match status {
        Status::ToMove(side) => Some(text!(status_named_to_move, name = pairing.name(side))),
        Status::Over(ending) => {
            let is_checkmate = matches!(ending, Ending::Checkmate { .. });
            Some(text!(status_named_won, name = pairing.name(ending.winner()?), is_checkmate))
        }
        _ => None,
    }
}

/// Returns the label of the button with which one of two people gives up.
pub(crate) fn resigning(game: &GameView, side: Color, names: Names) -> String {
    match &game.pairing {
        Some(pairing) => text!(resign_named, name = pairing.name(side)),
        None => text!(resign_side, side = names.side(side)),
    }
}

fn result(ending: Ending, computer: Option<Computer>, names: Names) -> String {
    let is_checkmate = matches!(ending, Ending::Checkmate { .. });
    match (ending.winner(), computer) {
        (None, _) if matches!(ending, Ending::Stalemate { .. }) => text!(status_stalemate),
        (None, _) => text!(status_draw),
        (Some(winner), Some(computer)) if winner == computer.color => text!(status_lost, is_checkmate),
        (Some(_), Some(_)) => text!(status_you_won, is_checkmate),
        (Some(winner), None) => text!(status_side_won, is_checkmate, side = names.side(winner)),
    }
}

/// Returns a note's sentences.
pub(crate) fn note(note: &Note, computer: Option<Computer>, names: Names) -> Vec<Message> {
    let voice = Voice::to_mover(names);
    let victim = |facts: &MoveFacts| facts.captured.map_or(facts.to, |victim| victim.square);
    match note {
        Note::Refused(refusal) => vec![names.refusal_message(refusal)],
        Note::PremoveRefused(refusal) => vec![message!(note_premove_refused), names.refusal_message(refusal)],
        &Note::Premove { from, to } => vec![message!(note_premove, from, to)],
        Note::Proposed(facts) => vec![message!(note_proposed, action = names.action_message(facts))],
        Note::HintIdea(facts, purpose) => {
            vec![message!(note_hint_idea, idea = voice.idea_message(purpose, facts.piece.color))]
        }
        Note::HintPiece(facts, purpose) => {
            let idea = voice.idea_message(purpose, facts.piece.color);
            vec![message!(note_hint_piece, idea, piece = facts.piece.on(facts.from))]
        }
        Note::Hint(facts, purpose) => {
            vec![
                message!(note_hint, action = names.action_message(facts)),
                voice.purpose_message(purpose, facts.piece.color),
            ]
        }
        Note::Coach(side, remark) => voice.remark_message(remark, *side).into_iter().collect(),
        Note::Blunder(explanation) => voice.explanation_messages(explanation),
        Note::Attacks(pairs) => attacks(pairs),
        Note::DrawDeclined => vec![message!(note_draw_declined)],
        Note::TypedPremove(typed) => vec![message!(note_typed_premove, typed = super::moves(typed))],
        Note::TypedInThePast => vec![message!(note_typed_in_the_past)],
        Note::FirstResultStands(GameResult::Won) => vec![message!(note_win_stands)],
        Note::FirstResultStands(GameResult::Drawn) => vec![message!(note_draw_stands)],
        Note::FirstResultStands(GameResult::Lost) => vec![message!(note_loss_stands)],
        &Note::Check { checker, .. } => vec![message!(note_check, checker)],
        Note::RepeatedOnce => vec![message!(note_repeated_once)],
        &Note::MovesUntilDraw(count) => vec![message!(note_moves_until_draw, count)],
        Note::EnPassantOpen(facts) => {
            vec![message!(note_en_passant_open, from = facts.from, victim = victim(facts), to = facts.to)]
        }
        Note::EnPassantPlayed(facts) => vec![message!(note_en_passant_played, victim = victim(facts), to = facts.to)],
        Note::Ended { ending, trap } => vec![ended(*ending, trap.as_ref(), computer, names)],
        Note::LookingBack => vec![message!(note_looking_back)],
    }
}

/// Returns a sentence for each attacker, with all that it attacks.
fn attacks(pairs: &[(Placed, Placed)]) -> Vec<Message> {
    let sentence = |pairs: &[(Placed, Placed)]| {
        let targets: Vec<Placed> = pairs.iter().map(|&(_, target)| target).collect();
        message!(note_attack, attacker = pairs[0].0, targets)
    };
    pairs.chunk_by(|one, other| one.0 == other.0).map(sentence).collect()
}

fn ended(ending: Ending, trap: Option<&Trap>, computer: Option<Computer>, names: Names) -> Message {
    let name = |side: Color| match computer {
        Some(computer) if computer.color != side => message!(side_you),
        _ => names.side(side),
    };
    match ending {
        Ending::Checkmate { loser } => {
            let checkers = trap.map(|trap| trap.checkers.clone()).unwrap_or_default();
            message!(ending_checkmate, loser = name(loser), checkers)
        }
        Ending::Stalemate { stuck } => message!(ending_stalemate, stuck = name(stuck)),
        Ending::InsufficientMaterial => message!(ending_insufficient_material),
        Ending::Repetition => message!(ending_repetition),
        Ending::FiftyMoves => message!(ending_fifty_moves),
        Ending::Resignation { loser } => message!(ending_resignation, loser = name(loser)),
        Ending::Agreement => message!(ending_agreement),
        Ending::OutOfTime { loser } => message!(ending_out_of_time, flagged = name(loser), opponent = name(!loser)),
        Ending::OutOfTimeDrawn { flagged } => {
            message!(ending_out_of_time_drawn, flagged = name(flagged), opponent = name(!flagged))
        }
    }
}

#[cfg(test)]
mod tests {
    use oakboard_coach::{Motif, Purpose};
    use oakboard_protocol::{
        Computer, Ending, GameId, GameResult, GameView, Note, OpponentId, Scene, Status, Step, Trap,
    };
    use oakboard_rules::{Color, Names, Placed, Role, Square};

    use super::{attacks, ended, note, result, status};
    use crate::words::{
        paragraph,
        samples::{
            self, BACK_RANK, HEMMED_IN, QUEEN_ATTACKED, allowing, knight_takes_queen, last_move, refusal, square,
            tactic,
        },
    };

    const COMPUTER: Option<Computer> = Some(Computer { opponent: OpponentId::Ladder(Step::EASY), color: Color::Black });

    fn placed(role: Role, file: u8) -> Placed {
        role.of(Color::Black).on(Square::new(file, 3))
    }

    fn game(status: Status, computer: Option<Computer>) -> GameView {
        GameView {
            id: GameId(1),
            computer,
            pairing: None,
            scene: Scene::default(),
            shown: 0,
            moves: Vec::new(),
            opening: None,
            status,
            notes: Vec::new(),
            clocks: None,
            in_progress: true,
            can_undo: true,
            counts: computer.is_some(),
            is_rated: false,
            recorded: None,
            is_blindfold: false,
            offers_to_stop: false,
        }
    }

    fn sentences(shown: &Note) -> String {
        paragraph(note(shown, COMPUTER, Names::RED))
    }

    #[test]
    fn the_result_is_the_players_own_against_the_computer() {
        let mated = |loser| Ending::Checkmate { loser };
        assert_eq!(result(mated(Color::White), COMPUTER, Names::RED), "Checkmate. You lost");
        assert_eq!(result(mated(Color::White), None, Names::RED), "Checkmate. Red won");
        assert_eq!(result(Ending::Resignation { loser: Color::Black }, COMPUTER, Names::RED), "You won");
        assert_eq!(result(Ending::Stalemate { stuck: Color::Black }, None, Names::RED), "Stalemate. Draw");
        assert_eq!(result(Ending::Stalemate { stuck: Color::Black }, COMPUTER, Names::RED), "Stalemate. Draw");
        assert_eq!(result(Ending::Resignation { loser: Color::White }, COMPUTER, Names::RED), "You lost");
    }

    #[test]
    fn a_mate_names_every_checker() {
        let checkers = vec![placed(Role::Rook, 0), placed(Role::Knight, 1)];
        let trap = Trap { king: Square::new(0, 1), checkers, flights: Vec::new() };
        let said = |computer| ended(Ending::Checkmate { loser: Color::White }, Some(&trap), computer, Names::RED);
        let rest = "king is attacked by the rook on a4 and the knight on b4, and no move can save it.";
        assert_eq!(said(COMPUTER).english(), format!("Your {rest}"));
        assert_eq!(said(None).english(), format!("The white {rest}"));
    }

    #[test]
    fn each_attacker_gets_one_sentence() {
        let [knight, bishop] = [placed(Role::Knight, 0), placed(Role::Bishop, 1)];
        let [queen, rook] = [placed(Role::Queen, 2), placed(Role::Rook, 3)];
        assert_eq!(
            paragraph(attacks(&[(knight, queen), (knight, rook), (bishop, rook)])),
            "The knight on a4 attacks your queen on c4 and rook on d4. The bishop on b4 attacks your rook on d4."
        );
    }

    #[test]
    fn the_status_names_whoever_is_to_act() {
        for (state, computer, words) in [
            (Status::ToMove(Color::White), COMPUTER, "Your move"),
            (Status::ToMove(Color::White), None, "White to move"),
            (Status::ToMove(Color::Black), None, "Red to move"),
            (Status::Thinking, COMPUTER, "Easy is thinking…"),
            (Status::WeighingDraw, COMPUTER, "Easy is considering…"),
            (Status::Halted, COMPUTER, "A blunder"),
            (Status::Over(Ending::Checkmate { loser: Color::Black }), COMPUTER, "Checkmate. You won"),
            (Status::Over(Ending::OutOfTime { loser: Color::White }), COMPUTER, "You lost"),
            (Status::Over(Ending::OutOfTimeDrawn { flagged: Color::White }), COMPUTER, "Draw"),
            (Status::Over(Ending::Repetition), None, "Draw"),
            (Status::Over(Ending::Agreement), COMPUTER, "Draw"),
        ] {
            assert_eq!(status(&game(state, computer), Names::RED), words);
        }
    }

    #[test]
    fn a_refused_move_gets_a_sentence_on_its_cause() {
        for (uci, words) in [
            ("e1g1", "Your king would cross f1, which the rook on f8 attacks."),
            ("d2c4", "Your knight is pinned: moving it there would let the bishop on a5 attack your king."),
            ("a1a4", "Your rook cannot jump over the pawn on a2."),
            ("a2b3", "A pawn moves diagonally only to capture, and there is nothing to take on b3."),
            ("f8f5", "The rook on f8 is red, and it is white's move."),
        ] {
            let refused = refusal(HEMMED_IN, uci);
            assert_eq!(sentences(&Note::Refused(refused)), words);
            assert_eq!(sentences(&Note::PremoveRefused(refused)), format!("Your queued move was not played. {words}"));
        }
    }

    #[test]
    fn each_warning_and_remark_has_its_sentence() {
        let en_passant = last_move("k7/8/8/8/3p4/8/4P3/K7 w", "e4 dxe3");
        let promotion = last_move("7k/P7/8/8/8/8/8/K7 w", "a8=Q");
        for (shown, words) in [
            (Note::Check { checker: samples::placed("qh4"), king: square("e1") }, "Check! The queen on h4 attacks"),
            (Note::Premove { from: square("g1"), to: square("f3") }, "Queued: g1 to f3."),
            (Note::Proposed(promotion), "Pawn from a7 to a8, becoming a queen."),
            (Note::DrawDeclined, "turns down the draw"),
            (Note::TypedPremove("Nf3".into()), "Queued: Nf3."),
            (Note::TypedInThePast, "Type your move again"),
            (Note::FirstResultStands(GameResult::Lost), "Your record keeps this game's first result, a loss."),
            (Note::RepeatedOnce, "come up twice"),
            (Note::MovesUntilDraw(2), "A draw in 2 moves,"),
            (Note::MovesUntilDraw(1), "A draw in 1 move,"),
            (Note::EnPassantOpen(en_passant), "your pawn on d4 may take the pawn on e4 en passant, by going to e3."),
            (Note::EnPassantPlayed(en_passant), "That was en passant: your pawn stepped twice to e4,"),
            (Note::LookingBack, "earlier position"),
        ] {
            assert!(sentences(&shown).contains(words), "{}", sentences(&shown));
        }
    }

    #[test]
    fn a_hint_says_its_idea_and_its_piece_and_then_its_move_and_what_that_does() {
        let mate = last_move(BACK_RANK, "Ra8");
        let wins = Box::new(Purpose::Wins(tactic(Motif::Mate { moves: 1, back_rank: true }, &[mate], 1)));
        let idea = "Look for checkmate on the back row.";
        assert_eq!(sentences(&Note::HintIdea(mate, wins.clone())), format!("{idea} Press Hint again for the piece."));
        assert!(sentences(&Note::HintPiece(mate, wins.clone())).starts_with(&format!("{idea} Use your rook on a1.")));
        assert_eq!(sentences(&Note::Hint(mate, wins)), "Hint: rook from a1 to a8. It is checkmate.");
        let parries = Purpose::Parries(knight_takes_queen());
        assert_eq!(
            sentences(&Note::Hint(last_move(QUEEN_ATTACKED, "Qe3"), Box::new(parries))),
            "Hint: queen from d4 to e3. It deals with the threat to your queen on d4."
        );
    }

    #[test]
    fn a_blunder_is_explained_to_the_one_who_made_it() {
        let said = sentences(&Note::Blunder(Box::new(allowing(knight_takes_queen()))));
        assert!(
            said.starts_with("Your queen on d4 was already under attack, and now the knight on c6 takes it."),
            "{said}"
        );
    }

    #[test]
    fn each_ending_says_why() {
        for (ending, words) in [
            (Ending::Stalemate { stuck: Color::Black }, "Red has no legal move, but the red king is not in check"),
            (Ending::Stalemate { stuck: Color::White }, "You have no legal move"),
            (Ending::InsufficientMaterial, "Neither side has enough pieces"),
            (Ending::Repetition, "three times"),
            (Ending::FiftyMoves, "fifty moves"),
            (Ending::Resignation { loser: Color::White }, "You resigned."),
            (Ending::Agreement, "agreed to a draw"),
            (Ending::OutOfTime { loser: Color::White }, "You ran out of time while red still had enough"),
            (Ending::OutOfTimeDrawn { flagged: Color::White }, "red could not possibly have given checkmate"),
        ] {
            let said = sentences(&Note::Ended { ending, trap: None });
            assert!(said.contains(words), "{said}");
        }
    }
}
