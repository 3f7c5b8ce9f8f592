//! The command being aimed: its path, and what it would shove or set off. The badges show its wounds and turns.

use super::flames;
use super::orders;
use super::sketch::{Sketch, brackets, ring};
use crate::assets::art::palette;
use crate::board::{FIGURE_LIFT, Mark, Poses, TILE, art, depth, heading, tile_centre};
use crate::rules::{Cause, Preview, Push, Side, Situation, Strike};

pub fn outcome(sketch: &mut Sketch, now: Situation, preview: &Preview, poses: &Poses) {
    let after = now.setup.situation(&preview.after);
    for beat in &preview.step.beats {
        of_cause(sketch, now, &beat.cause);
    }
    sketch.add(flames::to_come(now, after));
    for (id, _) in now.position.standing().filter(|&(id, piece)| after.position[id].tile != piece.tile) {
        let at = tile_centre(after.position[id].tile) + FIGURE_LIFT;
        sketch.add([poses.still(after, id).placed(at, depth::GHOSTS).faded(0.6)]);
    }
}

fn of_cause(sketch: &mut Sketch, now: Situation, cause: &Cause) {
    let is_provoked = |actor| now.side(actor) == Some(Side::Army);
    match *cause {
        Cause::Walk { actor, .. }
        | Cause::Jump { actor, .. }
        | Cause::Dash { actor, .. }
        | Cause::Fire { actor, .. }
            if is_provoked(actor) =>
        {
            orders::of_cause(sketch, now, cause, 1.0);
        }
        Cause::Walk { ref path, .. } => sketch.arrow(path, palette::MINT),
        Cause::Dash { from, to, .. } => sketch.arrow(&[from, to], palette::MINT),
        Cause::Jump { from, to, .. } => sketch.leap(from, to, palette::MINT),
        Cause::Fire { weapon, from, to, ref struck, .. } => {
            let strike = Strike { end: to, struck: struck.clone() };
            sketch.shot(from, &strike, now.setup.definitions[weapon].reach, palette::MINT);
            sketch.add(struck.iter().map(|&tile| brackets(tile).tinted(palette::GOLD)));
        }
        Cause::Pushed { push: Push::Throw | Push::Swap, from, to, .. } => {
            sketch.leap(from, to, palette::GOLD);
        }
        Cause::Pushed { from, to, .. } => sketch.arrow(&[from, to], palette::GOLD),
        Cause::Stopped { at, direction, .. } if now.setup.ground.contains(at.next(direction)) => {
            let edge = tile_centre(at) + heading(direction) * TILE / 2.0;
            sketch.add([Mark::picture(art::SPARK, edge, [52.0; 2], depth::LINES + 1.5)]);
        }
        Cause::Burst { at, .. } => {
            sketch.add([Mark::picture(art::BLAST, tile_centre(at), [104.0; 2], depth::LINES + 1.5)])
        }
        Cause::Ring { gong } => {
            sketch.add([Mark::picture(art::SHOCK, tile_centre(now.position[gong].tile), [90.0; 2], depth::GHOSTS)]);
        }
        Cause::Seize { ref troop, .. } => {
            sketch.add(troop.iter().map(|&id| ring(now.position[id].tile, palette::MINT)))
        }
        _ => {}
    }
}
