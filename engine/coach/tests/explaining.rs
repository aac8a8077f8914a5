use oakboard_coach::{Review, Reviewer, Verdict, Voice};
use oakboard_human::Rating;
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
        let is_short = text.matches(". ").count() < 3;
        if !verdict.is_marked()
            || !is_short
            || !text.contains(words)
            || motif != "-" && !motifs.iter().any(|named| named == motif)
        {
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

fn review(text: &str) -> Review {
    let game = Reader::of_text(text).next().expect("a game").expect("good PGN");
    Reviewer::default().review(&game, |_, _| {}).expect("a thread")
}

#[test]
fn repeating_a_won_position_for_the_third_time_is_a_blunder_and_the_story_says_so() {
    let fen = "8/8/8/4k3/8/8/8/R3K3 w - - 0 1";
    let review = review(&format!("[FEN \"{fen}\"] 1. Ra5+ Ke4 2. Ra4+ Ke5 3. Ra5+ Ke4 4. Ra4+ Ke5 5. Ra5+ 1/2-1/2"));
    let voice = Voice::to_player(Color::White, Names::CLASSIC);
    let last = review.moves[8].as_ref().unwrap();
    assert_eq!(
        (last.verdict, last.reason_ids()[0], review.evaluations[9].chances()),
        (Verdict::Blunder, "repetition", 50.0)
    );
    assert!(voice.explanation(last).contains("repetition") && review.moments() == [8]);
    let story = review.story(&Position::from_fen(fen, Variant::Standard).unwrap(), None, Some(Color::White));
    assert_eq!(voice.story_messages(&story)[0].english(), "The win slipped away on move 5, when you allowed a draw.");
}

#[test]
fn a_sacrifice_that_mates_is_the_best_move_and_is_praised() {
    let (verdict, text, _) = explain("1kr4r/1bpp4/ppn3p1/3n3p/6P1/q1PP1P1P/P1PBR3/K1R1QBN1 b", "Ncb4");
    assert!(verdict == Verdict::Best && text.contains("It leads to checkmate in four moves."), "{text}");
}

#[test]
fn a_win_that_a_short_search_takes_for_a_repetition_is_no_mistake() {
    assert!(!explain("2k3r1/Qpq4r/2p5/4pp2/P1P3P1/1R1P1P1p/7K/1R6 b", "e4+").0.is_marked());
}

#[test]
fn a_review_starts_with_how_the_game_was_won_and_one_thing_done_well() {
    let review = review("1. e4 e5 2. Qh5 Nc6 3. Bc4 g6 4. Qf3 Nd4 5. Qxf7# 1-0");
    let told = |side| {
        let story = review.story(&Position::default(), Some(Color::White), Some(side));
        let sentences = Voice::to_player(side, Names::CLASSIC).story_messages(&story);
        sentences.iter().map(|sentence| sentence.english()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        told(Color::Black),
        "The game turned on move 4, when you allowed checkmate. You did well on move 3: pawn to g6. It stops the threat of checkmate."
    );
    assert!(told(Color::White).starts_with("The game turned on move 4, when black allowed checkmate. You did well"));
    assert_eq!(review.moments_of(Some(Color::Black)), [7]);
}

#[test]
fn what_hardly_anyone_would_see_is_said_to_be_so_but_only_to_a_player_with_a_rating() {
    let hanging = Game::new(Position::from_fen("6k1/5ppp/8/2b5/8/7P/5PP1/2R3K1 w", Variant::Standard).unwrap());
    let deep = Game::new(
        Position::from_fen("rnbqkb1r/pppp1ppp/8/4P3/6n1/7P/PPPNPPP1/R1BQKBNR b KQkq -", Variant::Standard).unwrap(),
    );
    let is_hard = |game: &Game, san, rating: Option<f64>| {
        let mut reviewer = Reviewer::default();
        reviewer.ratings = [rating.map(Rating::nearest); 2];
        reviewer.explain(game.position(), game.read_move(san).unwrap()).unwrap().details.is_hard_to_find
    };
    assert_eq!(
        [is_hard(&deep, "Nxe5", Some(600.0)), is_hard(&deep, "Nxe5", None), is_hard(&hanging, "Kf1", Some(600.0))],
        [true, false, false]
    );
}
