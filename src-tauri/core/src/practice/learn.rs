use oakboard_protocol::{Error, Trial, TrialView};
use oakboard_rules::Variant;

use crate::{play::replay, scene};

/// Judges a move as in a real game, on a board that has nothing to do with the game in play.
pub fn try_move(trial: &Trial) -> Result<TrialView, Error> {
    let mut game =
        replay(&trial.fen, Variant::Standard, trial.after.iter().map(String::as_str)).map_err(Error::Exercise)?;
    let verdict = trial.attempt.map(|attempt| {
        let mv = game.judge(attempt)?;
        let san = game.position().san(mv);
        game.play(mv);
        Ok(san)
    });
    let scene = if matches!(verdict, Some(Ok(_))) { scene::still(&game) } else { scene::playable(&game) };
    Ok(TrialView { scene, verdict })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::attempt;

    #[test]
    fn a_trial_knows_the_moves_that_led_to_it() {
        let trial = |after: &[&str], text| {
            let after = after.iter().map(ToString::to_string).collect();
            let view =
                try_move(&Trial { fen: "4k3/3p4/8/4P3/8/8/8/4K3 b".into(), after, attempt: Some(attempt(text)) })?;
            Ok::<_, Error>(view.verdict.unwrap().map_err(|refusal| refusal.code()))
        };
        assert_eq!(trial(&["d5"], "e5d6"), Ok(Ok("exd6".into())));
        assert_eq!(trial(&["d5", "Kd1", "Kd8"], "e5d6"), Ok(Err("en_passant_expired")));
        assert!(matches!(trial(&["d4"], "e5d6"), Err(Error::Exercise(_))));
    }
}
