//! A fixed search, whose node count is the signature of the engine's behaviour.

use oakboard_rules::{Game, Position, Variant};

use crate::{Engine, Limits, Report, Stop};

const DEPTH: u8 = 11;

/// The bench's middlegames, as FEN.
pub const MIDDLEGAMES: [&str; 6] = [
    "r1bq1rk1/2p1bppp/p1np1n2/1p2p3/4P3/1BP2N1P/PP1P1PP1/RNBQR1K1 b - - 0 9",
    "r2q1rk1/pp1nbppp/2p1bn2/3p2B1/3P4/2NBPN2/PPQ2PPP/R4RK1 w - - 6 11",
    "2rq1rk1/pp1bppb1/3p1np1/4n2p/3NP2P/1BN1BP2/PPPQ2P1/2KR3R w - - 0 13",
    "r1bq1rk1/pppnn1bp/3p2p1/3Ppp2/2P1P3/2N1BP2/PP2B1PP/R2QNRK1 b - - 2 11",
    "r3k2r/pb1nqppp/1pn1p3/2ppP3/3P1P2/2PB1N2/PP1NQ1PP/R4RK1 w kq - 2 12",
    "2r2rk1/1b2qppp/pp2pn2/3p4/3P4/1PN1PB2/P3QPPP/2R2RK1 w - - 0 18",
];

/// The bench's positions with fewer than sixteen pieces, as FEN.
pub const ENDGAMES: [&str; 5] = [
    "8/5pk1/6p1/R6p/7P/5PP1/r5K1/8 w - - 0 40",
    "8/p4k2/1p2n1p1/3p4/3P1P2/1P2BK2/P7/8 w - - 0 38",
    "6k1/5p2/4q1p1/7p/3Q4/6P1/P4P1K/8 b - - 0 42",
    "8/1p3k2/p1p3p1/4P3/1P3K1P/P7/8/8 w - - 0 45",
    "3r2k1/5pp1/1b6/8/1P6/2N3P1/5P2/2R3K1 b - - 0 33",
];

/// Searches a fixed set of positions to a fixed depth on one thread. The report has their nodes and time added up.
pub fn bench() -> Report {
    let mut engine = Engine::new(16);
    let mut total = Report { depth: DEPTH, ..Report::default() };
    crate::prepare_tables();
    for fen in MIDDLEGAMES.iter().chain(&ENDGAMES) {
        let position = Position::from_fen(fen, Variant::Standard).expect("the bench positions are valid");
        engine.clear();
        let report = engine.search(&Game::new(position), &Limits::depth(DEPTH), &Stop::default(), |_| {});
        total.nodes += report.nodes;
        total.elapsed += report.elapsed;
    }
    total
}
