use oakboard_coach::{Reviewer, Verdict, Voice};
use oakboard_pgn::Reader;
use oakboard_rules::{Color, Game, Names, Position, Variant};

/// The verdict and the words for a move, and the motifs of its refutation.
fn explain(fen: &str, san: &str) -> (Verdict, String, Vec<String>) {
    let game = Game::new(Position::from_fen(fen, Variant::Standard).expect("a good FEN"));
    let explanation =
        Reviewer::default().explain(game.position(), game.read_move(san).expect("a legal move")).expect("a thread");
    (explanation.verdict, Voice::to_mover(Names::CLASSIC).explanation(&explanation), explanation.motifs)
}

#[test]
fn each_motif_is_told_when_it_is_allowed_and_when_it_is_missed() {
    let mut wrong = Vec::new();
    for case in include_str!("cases.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let [fen, san, motif, words] = case.split(" | ").collect::<Vec<_>>()[..] else { panic!("{case}") };
        let (verdict, text, motifs) = explain(fen, san);
        if !verdict.is_marked() || !text.contains(words) || motif != "-" && !motifs.iter().any(|named| named == motif) {
            wrong.push(format!("{fen} {san}: {verdict:?} {motifs:?} {text}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_forced_move_and_a_slower_mate_are_never_marked() {
    let (verdict, _, motifs) = explain("6k1/8/8/8/8/8/5PPP/R2r2K1 w", "Rxd1");
    assert_eq!((verdict, motifs), (Verdict::Best, Vec::new()));
    let (verdict, _, motifs) = explain("6k1/8/8/8/8/2R5/5PPP/r5K1 w", "Rc1");
    assert_eq!((verdict, motifs.contains(&"backRankMate".into())), (Verdict::Best, true));
    assert_eq!(explain("6k1/8/6K1/8/8/8/8/R7 w", "Rb1").0, Verdict::Good);
}

#[test]
fn a_review_is_the_same_on_any_number_of_threads_and_as_each_move_alone() {
    let pgn_game = Reader::new(&b"1. e4 e5 2. Bc4 -- 3. Qh5 Nf6 4. Qxf7#"[..]).unwrap().next().unwrap().unwrap();
    let [one, three] = [1, 3].map(|threads| {
        let mut reviewer = Reviewer::default();
        reviewer.threads = threads;
        reviewer.review(&pgn_game, |_, _| {}).unwrap()
    });
    assert_eq!(one, three);
    let (positions, moves) = pgn_game.main_line();
    assert_eq!(one.moves[5], Some(Reviewer::default().explain(&positions[5], moves[5].unwrap()).unwrap()));
    assert!(one.moves[3].is_none() && one.moments().contains(&5));
    assert!(one.accuracy(Color::White) > one.accuracy(Color::Black));

    let annotated = one.annotate(&pgn_game);
    assert_eq!(one.annotate(&annotated), annotated);
    assert_eq!(Reader::new(annotated.to_string().as_bytes()).unwrap().next().unwrap().unwrap(), annotated);
}
