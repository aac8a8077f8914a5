//! What the reranker is told about a move on the shortlist.

use oakboard_rules::Position;
use oakboard_search::Line;

use super::{DEPTH, Glance, advantage, line_of};
use crate::{
    features::inputs::{Inputs, band, up_to},
    network::Input,
};

/// Returns the inputs of the move with this rank, and how many different ones there are.
pub(super) fn describe(
    position: &Position,
    glances: &[Glance],
    rank: usize,
    depths: &[Vec<Line>],
    skill: f32,
) -> (Vec<Input>, usize) {
    let glance = &glances[rank];
    let deepest = &depths[DEPTH - 1];
    let line = line_of(deepest, glance.mv);
    let hundredths = |line: &Line| (100.0 * advantage(line.score)) as i32;
    // How far a move is ahead of the best other one.
    let margin = |lines: &[Line], glance: &Glance| {
        let rival = lines.iter().find(|line| line.first != glance.mv);
        rival.map_or(0, |rival| hundredths(line_of(lines, glance.mv)) - hundredths(rival))
    };
    let roughly = |margin| band(margin, [-110, -45, -15, 0, 15, 45]);
    let own = roughly(margin(deepest, glance));

    let mut list = Vec::new();
    let mut inputs = Inputs::new(&mut list, skill);
    inputs.add_numbers(glance.layer);
    inputs.add_numbers([glance.chance.ln().max(-9.0) / 3.0, glance.chance, glances[0].chance]);
    for lines in depths {
        inputs.add_rated(band(margin(lines, glance), [-220, -130, -85, -55, -35, -22, -13, -6, 0, 6, 16, 35, 85]));
    }
    inputs.add((roughly(margin(&depths[0], glance)), own));
    inputs.add((band(hundredths(&deepest[0]), [-200, -110, -35, 35, 110, 200, 300]), own));
    inputs.add((band((1000.0 * glance.chance) as i32, [3, 15, 40, 100, 250, 500]), own));
    inputs.add((up_to::<2>(rank), roughly(margin(deepest, &glances[0]))));
    inputs.add_all_rated(line.score.mate_in().map(|moves| (moves > 0, up_to::<3>(moves.abs()))));

    let next = position.after(glance.mv);
    inputs.add((position.captured(glance.mv).is_some(), next.in_check(), own));
    inputs.add_all(line.continuation.first().map(|&reply| {
        (next.captured(reply).is_some(), reply.to() == glance.mv.to(), next.after(reply).in_check(), own)
    }));
    let rows = inputs.rows();
    (list, rows)
}
