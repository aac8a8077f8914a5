//! The released API of `oakboard-rules`.

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not},
};

use arrayvec::ArrayVec;
use oakboard_rules::{
    Attempt, Bitboard, Board, CastlingSide, Color, FenError, Game, Move, MoveFacts, MoveKind, MoveList, Names, Outcome,
    Piece, Placed, Position, Refusal, Role, Selection, SetupError, Square, Variant, attacks, perft,
};
use serde_json::json;

use crate::checks::{Auto, Data, Serde, assert_json};

implements! {
    Attempt: [Data + Copy + Serde];
    Bitboard: [Data + Copy + Default + Hash + FromIterator<Square> + IntoIterator<Item = Square>];
    Bitboard: [BitAnd<Output = Bitboard> + BitOr<Output = Bitboard> + BitXor<Output = Bitboard>];
    Bitboard: [BitAndAssign + BitOrAssign + BitXorAssign + Not<Output = Bitboard>];
    <Bitboard as IntoIterator>::IntoIter: [Auto + Clone + Debug];
    Board: [Data + Copy + FromIterator<Placed>];
    CastlingSide: [Data + Copy + Serde];
    Color: [Data + Copy + Hash + Serde + Not<Output = Color>];
    FenError: [Data + Error + From<SetupError>];
    Game: [Data + Default];
    Move: [Data + Copy + Hash];
    MoveFacts: [Data + Copy + Serde];
    MoveKind: [Data + Copy];
    Names: [Data + Copy];
    Outcome: [Data + Copy + Serde];
    Piece: [Data + Copy + Hash + Serde];
    Placed: [Data + Copy + Serde];
    Position: [Data + Copy + Default];
    Refusal: [Data + Copy + Serde + Error];
    Role: [Data + Copy + Ord + Hash + Serde];
    Selection: [Data + Copy];
    SetupError: [Data + Copy + Error];
    Square: [Data + Copy + Ord + Hash + Display + Serde];
    Variant: [Data + Copy + Default + Serde];
}

fields!(exhaustive Attempt { from: Square, to: Square, promotion: Option<Role> });
fields!(exhaustive Piece { color: Color, role: Role });
fields!(exhaustive Placed { color: Color, role: Role, square: Square });
fields!(exhaustive MoveFacts {
    piece: Piece,
    from: Square,
    to: Square,
    captured: Option<Placed>,
    promotion: Option<Role>,
    castling: Option<CastlingSide>,
    rook: Option<(Square, Square)>,
    check: bool,
});

variants!(exhaustive CastlingSide { Short, Long });
variants!(exhaustive Color { White, Black });
variants!(exhaustive MoveKind { Normal, Castle, EnPassant, Promotion { 0: Role } });
variants!(exhaustive Outcome { Checkmate, Stalemate, InsufficientMaterial, Repetition, FiftyMoves });
variants!(exhaustive Role { Pawn, Knight, Bishop, Rook, Queen, King });
variants!(exhaustive Selection { All, Noisy, Quiet });
variants!(exhaustive Variant { Standard, Chess960 });
variants!(SetupError { Kings { color: Color, count: u32 }, PawnOnEndRow { 0: Square }, WaitingSideInCheck { 0: Color } });
variants!(FenError {
    Empty,
    TooManyFields { 0: usize },
    Rows { 0: usize },
    RowLength { 0: u8 },
    Symbol { 0: char },
    Turn,
    Castling { 0: char },
    EnPassant,
    HalfmoveClock,
    MoveNumber,
    Impossible { 0: SetupError },
});
variants!(exhaustive Refusal {
    GameOver,
    Unreadable,
    Ambiguous { role: Role, to: Square, first: Square, second: Square },
    PromotionMissing { from: Square, to: Square },
    NoPiece { role: Option<Role>, square: Square },
    NotYourPiece { piece: Placed, turn: Color },
    OwnPiece { occupant: Placed },
    WrongShape { piece: Placed, to: Square },
    Blocked { piece: Placed, blocker: Placed },
    PawnBlocked { pawn: Square, blocker: Placed },
    PawnBackward { pawn: Square },
    PawnNothingToTake { pawn: Square, to: Square },
    PawnDoubleStep { pawn: Square },
    EnPassantExpired { pawn: Square, victim: Square },
    Pinned { piece: Placed, pinner: Placed, king: Square },
    StillInCheck { checker: Placed, king: Square },
    IntoCheck { to: Square, attacker: Placed, capturing: bool },
    KingsAdjacent { to: Square, other_king: Square },
    CastleKingMoved { king: Square },
    CastleRookMoved { home: Square },
    CastleNoRight { side: CastlingSide, home: Square, rook_is_there: bool },
    CastleBlocked { blocker: Placed },
    CastleInCheck { checker: Placed, king: Square },
    CastleThroughCheck { square: Square, attacker: Placed },
    CastleIntoCheck { square: Square, attacker: Placed },
});

items! {
    attacks::pawn => fn(Color, Square) -> Bitboard;
    attacks::knight => fn(Square) -> Bitboard;
    attacks::king => fn(Square) -> Bitboard;
    attacks::bishop => fn(Square, Bitboard) -> Bitboard;
    attacks::rook => fn(Square, Bitboard) -> Bitboard;
    attacks::of => fn(Piece, Square, Bitboard) -> Bitboard;
    attacks::diagonals => fn(Square) -> Bitboard;
    attacks::straights => fn(Square) -> Bitboard;
    attacks::between => fn(Square, Square) -> Bitboard;
    attacks::line => fn(Square, Square) -> Bitboard;
    perft => fn(&Position, u8) -> u64;

    Bitboard => fn(u64) -> Bitboard;
    Bitboard::EMPTY => Bitboard;
    Bitboard::ALL => Bitboard;
    Bitboard::LIGHT => Bitboard;
    Bitboard::END_RANKS => Bitboard;
    Bitboard::forward => fn(Bitboard, Color) -> Bitboard;
    Bitboard::east => fn(Bitboard) -> Bitboard;
    Bitboard::west => fn(Bitboard) -> Bitboard;
    Bitboard::beside => fn(Bitboard) -> Bitboard;

    Board::EMPTY => Board;
    Board::occupied => fn(&Board) -> Bitboard;
    Board::by_color => fn(&Board, Color) -> Bitboard;
    Board::by_role => fn(&Board, Role) -> Bitboard;
    Board::pieces => fn(&Board, Color, Role) -> Bitboard;
    Board::diagonal_sliders => fn(&Board) -> Bitboard;
    Board::straight_sliders => fn(&Board) -> Bitboard;
    Board::role_at => fn(&Board, Square) -> Option<Role>;
    Board::piece_at => fn(&Board, Square) -> Option<Piece>;
    |board, squares| Box::new(board.placed(squares)) => fn(&Board, Bitboard) -> Box<dyn Iterator<Item = Placed> + '_>;
    Board::points => fn(&Board, Color) -> u32;
    Board::attackers => fn(&Board, Square, Bitboard) -> Bitboard;
    Board::has_insufficient_material => fn(&Board) -> bool;
    Board::could_mate => fn(&Board, Color) -> bool;
    Board::from_fen => fn(&str) -> Result<Board, FenError>;
    Board::fen => fn(&Board) -> String;

    Color::ALL => [Color; 2];
    Color::choose::<String> => fn(Color, String, String) -> String;
    Color::forward => fn(Color) -> i8;
    Color::rank => fn(Color, u8) -> u8;

    Game::FIFTY_MOVES => u16;
    Game::new => fn(Position) -> Game;
    Game::start => fn(&Game) -> &Position;
    Game::position => fn(&Game) -> &Position;
    Game::positions => fn(&Game) -> &[Position];
    Game::moves => fn(&Game) -> &[Move];
    |game| game.turns().next_back() => fn(&Game) -> Option<(&Position, Move)>;
    |game| game.turns().len() => fn(&Game) -> usize;
    Game::play => fn(&mut Game, Move);
    Game::truncate => fn(&mut Game, usize);
    Game::occurrences => fn(&Game) -> usize;
    Game::outcome => fn(&Game) -> Option<Outcome>;
    Game::judge => fn(&Game, Attempt) -> Result<Move, Refusal>;
    Game::read_move => fn(&Game, &str) -> Result<Move, Refusal>;

    Move::from => fn(Move) -> Square;
    Move::to => fn(Move) -> Square;
    Move::landing => fn(Move) -> Square;
    Move::kind => fn(Move) -> MoveKind;
    Move::promotion => fn(Move) -> Option<Role>;
    Move::bits => fn(Move) -> u16;
    MoveFacts::is_en_passant => fn(&MoveFacts) -> bool;
    MoveList::new => fn() -> ArrayVec<Move, 320>;

    Names::CLASSIC => Names;
    Names::RED => Names;
    Names::color => fn(Names, Color) -> &'static str;
    Names::piece => fn(Names, Piece) -> String;
    Names::action => fn(Names, &MoveFacts) -> String;
    Names::refusal => fn(Names, &Refusal) -> String;

    Position::chess960 => fn(u16) -> Position;
    Position::from_fen => fn(&str, Variant) -> Result<Position, FenError>;
    Position::fen => fn(&Position) -> String;
    Position::board => fn(&Position) -> &Board;
    Position::turn => fn(&Position) -> Color;
    Position::variant => fn(&Position) -> Variant;
    Position::castling_rooks => fn(&Position) -> Bitboard;
    Position::en_passant => fn(&Position) -> Option<Square>;
    Position::halfmove_clock => fn(&Position) -> u16;
    Position::move_number => fn(&Position) -> u16;
    Position::key => fn(&Position) -> u64;
    Position::pawn_key => fn(&Position) -> u64;
    Position::king => fn(&Position, Color) -> Square;
    Position::checkers => fn(&Position) -> Bitboard;
    Position::in_check => fn(&Position) -> bool;
    Position::is_checkmate => fn(&Position) -> bool;
    Position::captured => fn(&Position, Move) -> Option<Role>;
    Position::moved => fn(&Position, Move) -> Role;
    Position::facts => fn(&Position, Move) -> MoveFacts;
    Position::legal_moves => fn(&Position) -> MoveList;
    Position::push_moves => fn(&Position, Selection, Bitboard, &mut MoveList);
    Position::move_from_bits => fn(&Position, u16) -> Option<Move>;
    Position::after => fn(&Position, Move) -> Position;
    Position::after_pass => fn(&Position) -> Option<Position>;
    Position::san => fn(&Position, Move) -> String;
    Position::uci => fn(&Position, Move) -> String;

    Refusal::code => fn(&Refusal) -> &'static str;

    Role::ALL => [Role; 6];
    Role::PROMOTIONS => [Role; 4];
    Role::from_letter => fn(char) -> Option<Role>;

    Square::parse => fn(&str) -> Option<Square>;
    Square::relative_to => fn(Square, Color) -> Square;
    Square::distance => fn(Square, Square) -> u8;
}

const E4: Square = Square::new(4u8, 3u8);
const WHITE_KING: Piece = Role::King.of(Color::White);

// These are called at compile time, since they must stay `const fn`.
items! {
    Bitboard::file(0u8) => Bitboard;
    Bitboard::rank(0u8) => Bitboard;
    Bitboard::any(Bitboard::ALL) => bool;
    Bitboard::is_empty(Bitboard::ALL) => bool;
    Bitboard::has_several(Bitboard::ALL) => bool;
    Bitboard::contains(Bitboard::ALL, E4) => bool;
    Bitboard::count(Bitboard::ALL) => u32;
    Bitboard::first(Bitboard::ALL) => Option<Square>;
    Bitboard::last(Bitboard::ALL) => Option<Square>;

    Color::index(Color::White) => usize;
    Piece::index(WHITE_KING) => usize;
    Piece::on(WHITE_KING, E4) => Placed;
    Placed::piece(WHITE_KING.on(E4)) => Piece;

    Role::index(Role::King) => usize;
    Role::letter(Role::King) => char;
    Role::name(Role::King) => &str;
    Role::points(Role::King) => u32;
    Role::of(Role::King, Color::White) => Piece;

    Square::from_index(0usize) => Square;
    Square::index(E4) => usize;
    Square::file(E4) => u8;
    Square::rank(E4) => u8;
    Square::file_letter(E4) => char;
    Square::rank_digit(E4) => char;
    Square::bit(E4) => Bitboard;
    Square::is_light(E4) => bool;
    Square::shifted(E4, 8i8) => Square;
    Square::offset(E4, 1i8, 1i8) => Option<Square>;
}

/// Returns the game that these moves make from the standard start.
pub(crate) fn game_of(moves: &str) -> Game {
    let mut game = Game::default();
    for text in moves.split_whitespace() {
        game.play(game.read_move(text).unwrap());
    }
    game
}

#[test]
fn a_game_is_played_to_its_end_and_written_down() {
    let game = game_of("f3 e7e5 g2-g4 Qh4");
    assert_eq!(game.outcome(), Some(Outcome::Checkmate));
    assert_eq!(game.position().fen(), "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3");
    let (before, mate) = game.turns().next_back().unwrap();
    assert_eq!(before.san(mate), "Qh4#");
    assert_eq!(before.uci(mate), "d8h4");
    assert_eq!(mate.bits(), 0x87fb);
    assert_eq!(perft(&Position::default(), 3), 8902);
    assert_eq!(Position::chess960(0).board().fen(), "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR");
}

#[test]
fn errors_are_told_in_english() {
    let refusal = game_of("d4 e6 Nc3 Bb4").read_move("Ne4").unwrap_err();
    let sentence = "Your knight is pinned: moving it there would let the bishop on b4 attack your king.";
    assert_eq!(refusal.code(), "pinned");
    assert_eq!(Names::CLASSIC.refusal(&refusal), sentence);
    assert_eq!(refusal.to_string(), sentence);
    assert_eq!(Names::RED.piece(Role::Rook.of(Color::Black)), "red rook");

    let error = Position::from_fen("8/8/8/8/8/8/8/K7 w", Variant::Standard).unwrap_err();
    assert_eq!(error, FenError::Impossible(SetupError::Kings { color: Color::Black, count: 0 }));
    assert_eq!(error.to_string(), "black has 0 kings and needs exactly one");
}

#[test]
fn enums_cast_to_the_same_numbers() {
    assert_eq!(Role::ALL.map(|role| role as u8), [0, 1, 2, 3, 4, 5]);
    assert_eq!(Role::ALL.map(Role::letter), ['P', 'N', 'B', 'R', 'Q', 'K']);
    assert_eq!([Color::White as u8, Color::Black as u8], [0, 1]);
    assert_eq!([CastlingSide::Short as u8, CastlingSide::Long as u8], [0, 1]);
    assert_eq!([Variant::Standard as u8, Variant::Chess960 as u8], [0, 1]);
    assert_eq!([Selection::All as u8, Selection::Noisy as u8, Selection::Quiet as u8], [0, 1, 2]);
    let draws = [Outcome::Stalemate, Outcome::InsufficientMaterial, Outcome::Repetition, Outcome::FiftyMoves];
    assert_eq!(draws.map(|draw| draw as u8), [1, 2, 3, 4]);
}

#[test]
fn values_are_serialised_in_the_same_form() {
    assert_json(&Variant::Chess960, &json!("chess960"));
    assert_json(&Outcome::InsufficientMaterial, &json!("insufficient_material"));
    assert_json(
        &Attempt { from: E4, to: E4.shifted(8), promotion: Some(Role::Queen) },
        &json!({"from": "e4", "to": "e5", "promotion": "queen"}),
    );
    assert_json(
        &Refusal::OwnPiece { occupant: WHITE_KING.on(E4) },
        &json!({"reason": "own_piece", "occupant": {"color": "white", "role": "king", "square": "e4"}}),
    );
    let game = game_of("e4 e5 Nf3 Nf6 Bc4 Bc5");
    assert_json(
        &game.position().facts(game.read_move("O-O").unwrap()),
        &json!({
            "piece": {"color": "white", "role": "king"}, "from": "e1", "to": "g1", "captured": null,
            "promotion": null, "castling": "short", "rook": ["h1", "f1"], "check": false,
        }),
    );
}
