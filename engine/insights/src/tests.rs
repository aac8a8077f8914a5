use oakboard_pgn::Reader;
use oakboard_rules::Color;
use oakboard_search::Stop;

use crate::{BriefReview, Habit, Insights, Month, Outcomes, Share};

/// White puts the queen where a knight takes it, with a tenth of the time left.
const CARELESS: &str =
    "[Date \"2025.03.??\"] 1. e4 {[%clk 0:05:00]} e5 2. Qh5 {[%clk 0:04:00]} Nc6 3. Qxe5+ {[%clk 0:00:20.5]} Nxe5 0-1";
const SOUND: &str = "[Date \"2025.04.01\"] 1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O \
                     9. h3 Na5 10. Bc2 c5 11. d4 Qc7 12. Nbd2 Nc6 13. d5 Nd8 1/2-1/2";

fn summary(text: &str, side: Color) -> BriefReview {
    let pgn = Reader::of_text(text).next().expect("a game").expect("good PGN");
    let [summary] = BriefReview::of_sides(&pgn, [side], 0, &Stop::default());
    summary
}

fn habits(text: &str, side: Color) -> Vec<(Habit, usize)> {
    summary(text, side).lapses.iter().map(|lapse| (lapse.habit, lapse.ply)).collect()
}

/// Returns the insights from so many sound games, and careless ones before them.
fn insights(sound: usize, careless: usize) -> Insights<usize> {
    let games = [vec![summary(SOUND, Color::White); sound], vec![summary(CARELESS, Color::White); careless]].concat();
    Insights::of(&games.into_iter().enumerate().collect::<Vec<_>>(), Some(1200))
}

#[test]
fn each_lapse_is_put_down_to_its_habit() {
    assert_eq!(habits(CARELESS, Color::White), [(Habit::LoosePiece, 5)]);
    assert_eq!(habits(SOUND, Color::Black), []);
    let scholars_mate = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qf3 *";
    assert_eq!(habits(scholars_mate, Color::Black), [(Habit::AllowedMate, 6)]);
    assert_eq!(habits(scholars_mate, Color::White), [(Habit::MissedMate, 7)]);
    let hanging_queen = "1. e4 e5 2. Nf3 Qh4 3. Nc3 Nc6 4. Bc4 *";
    assert_eq!(habits(hanging_queen, Color::White), [(Habit::MissedCapture, 5)], "one oversight, made twice");
    let slow = "1. e3 e6 2. Qf3 d6 3. Qe2 Be7 4. a3 Nf6 5. h3 O-O 6. d3 Nc6 7. Bd2 Bd7 8. Nc3 a6 9. Nf3 h6 10. g3 Re8 \
                11. Bg2 Rb8 12. Rb1 Bf8 13. Rg1 Kh8 *";
    assert_eq!(habits(slow, Color::White), [(Habit::EarlyQueen, 3), (Habit::KingInTheMiddle, 25)]);
}

#[test]
fn too_few_games_give_no_finding_and_say_how_many_more_it_takes() {
    let few = insights(0, 17);
    assert_eq!((few.games_needed, few.findings.len()), (3, 0));
    assert!(few.messages()[0].english().starts_with("3 more games are needed"));
}

#[test]
fn a_lapse_is_a_habit_only_if_it_is_far_commoner_than_usual() {
    let careless = insights(5, 15);
    let finding = &careless.findings[0];
    assert_eq!((finding.habit, finding.is_habit), (Habit::LoosePiece, true));
    assert!(finding.message().english().starts_with("You leave a piece loose 0.8 times a game."));
    assert!(finding.rates[1] > finding.rates[2]);
    assert_eq!(finding.examples.iter().map(|(game, _)| *game).collect::<Vec<_>>(), [5, 6, 7]);
    assert_eq!(finding.months, [(Month { year: 2025, month: 3 }, 1.0), (Month { year: 2025, month: 4 }, 0.0)]);

    let usual = insights(40, 5);
    assert_eq!((usual.findings[0].habit, usual.findings[0].is_habit), (Habit::LoosePiece, false));
    assert!(usual.messages()[1].english().starts_with("Nothing goes wrong"));
}

#[test]
fn the_breakdown_has_only_what_enough_games_bear_out() {
    let breakdown = insights(10, 50).breakdown;
    let [white, black] = breakdown.colors.map(|slice| slice.map(|slice| slice.outcomes));
    assert_eq!((white, black), (Some(Outcomes { won: 0, drawn: 10, lost: 50 }), None));
    let [plenty, little] = [Share { part: 0, whole: 100 }, Share { part: 50, whole: 50 }].map(Some);
    assert_eq!(breakdown.by_time_left, [plenty, None, None, little]);
    assert_eq!((breakdown.converted, breakdown.stages[2]), (None, None));
    assert!(breakdown.openings.iter().any(|(_, slice)| slice.outcomes.drawn == 10 && slice.accuracy > 90));
}
