//! Static exchange evaluation: what a move wins once every capture on its square has been played out.

use oakboard_rules::{Move, MoveKind, Position, Role, attacks};

/// The value of each role. Bishop and knight are equal here, so that trading one for the other never looks like a loss.
const VALUES: [i32; 6] = [100, 320, 320, 500, 970, 0];

#[inline]
pub(super) fn value(role: Role) -> i32 {
    VALUES[role.index()]
}

/// Returns whether `mv` gains at least `threshold` centipawns if both sides keep capturing only while it pays. It
/// ignores pins.
pub fn exchange_at_least(position: &Position, mv: Move, threshold: i32) -> bool {
    if mv.kind() == MoveKind::Castle {
        return threshold <= 0;
    }
    let promotion_gain = mv.promotion().map_or(0, |role| value(role) - value(Role::Pawn));
    let surplus = position.captured(mv).map_or(0, value) + promotion_gain - threshold;
    if surplus < 0 {
        return false;
    }
    // What the side that captured last keeps if it loses that piece in turn.
    let mut balance = surplus - value(mv.promotion().unwrap_or(position.moved(mv)));
    if balance >= 0 {
        return true;
    }

    let board = position.board();
    let square = mv.to();
    let mut occupied = board.occupied() ^ mv.from().bit();
    let mut attackers = board.attackers(square, occupied) & occupied;
    let mut side = !position.turn();
    loop {
        let own = attackers & board.by_color(side);
        let cheapest = Role::ALL.into_iter().find_map(|role| Some((role, (own & board.by_role(role)).first()?)));
        let Some((role, from)) = cheapest else { break };
        if role == Role::King && (attackers & board.by_color(!side)).any() {
            break;
        }
        side = !side;
        balance = -balance - 1 - value(role);
        if balance >= 0 {
            break;
        }
        occupied ^= from.bit();
        attackers |= attacks::bishop(square, occupied) & board.diagonal_sliders()
            | attacks::rook(square, occupied) & board.straight_sliders();
        attackers &= occupied;
    }
    side != position.turn()
}

#[cfg(test)]
mod tests {
    use oakboard_rules::{Game, Variant};

    use super::*;

    #[test]
    fn exchanges_come_out_at_their_exact_value() {
        for (fen, text, gain) in [
            ("4k3/8/8/3p4/8/8/8/3RK3 w", "Rxd5", 100),
            ("4k3/8/4p3/3p4/8/8/8/3RK3 w", "Rxd5", -400),
            ("3rk3/8/8/3p4/8/8/3R4/3RK3 w", "Rxd5", 100),
            ("3rk3/3r4/8/3p4/8/8/3R4/3RK3 w", "Rxd5", -400),
            ("4k3/3p4/8/8/8/8/3R4/3RK3 w", "Rxd7", 100),
            ("4k3/3p4/8/8/8/8/3R4/4K3 w", "Rxd7", -400),
            ("4k3/8/4p3/8/8/2N5/8/4K3 w", "Nd5", -320),
            ("r3k3/1P6/8/8/8/8/8/4K3 w", "b8=Q", -100),
        ] {
            let game = Game::new(Position::from_fen(fen, Variant::Standard).unwrap());
            let reaches = |threshold| exchange_at_least(game.position(), game.read_move(text).unwrap(), threshold);
            assert!(reaches(gain) && !reaches(gain + 1), "{text} in {fen}");
        }
    }
}
