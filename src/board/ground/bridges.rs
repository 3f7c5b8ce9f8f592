//! Where a road is drawn as a bridge. To the rules it is road like any other.

use crate::rules::{Direction, Ground, Terrain, Tile};

/// The way that a bridge leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    Across,
    Down,
}

impl Span {
    fn onward(self) -> Direction {
        match self {
            Self::Across => Direction::East,
            Self::Down => Direction::South,
        }
    }
}

/// Road with water on both hands is a bridge, and so is the next tile along if it has water on one.
pub fn bridge_at(ground: &Ground, tile: Tile) -> Option<Span> {
    [Span::Across, Span::Down].into_iter().find(|&span| {
        let neighbours = [span.onward(), span.onward().opposite()].map(|way| tile.next(way));
        match wet_sides(ground, tile, span) {
            0 => false,
            1 => neighbours.into_iter().any(|next| wet_sides(ground, next, span) == 2),
            _ => true,
        }
    })
}

/// None unless it is road. A road may be two tiles wide.
fn wet_sides(ground: &Ground, tile: Tile, span: Span) -> usize {
    if ground.at(tile) != Some(Terrain::Road) {
        return 0;
    }
    let is_wet = |&side: &Direction| {
        let mut beside = ground.ray(tile, side).take(2).filter_map(|tile| ground.at(tile));
        matches!(beside.find(|&terrain| terrain != Terrain::Road), Some(Terrain::Water | Terrain::Current(_)))
    };
    let right = span.onward().clockwise();
    [right, right.opposite()].into_iter().filter(is_wet).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn middle_row(rows: [&str; 3]) -> String {
        let terrain = |glyph| match glyph {
            '~' => Terrain::Water,
            ':' => Terrain::Road,
            _ => Terrain::Grass,
        };
        let ground = Ground::try_from(rows.map(|row| row.chars().map(terrain).collect::<Vec<_>>()).to_vec()).unwrap();
        let sign = |column| match bridge_at(&ground, Tile::new(column, 1)) {
            Some(Span::Across) => '-',
            Some(Span::Down) => '|',
            None => '.',
        };
        (0..ground.width()).map(sign).collect()
    }

    #[test]
    fn a_road_is_a_bridge_where_it_crosses_water_and_not_where_it_runs_along_it() {
        assert_eq!(middle_row([".~~..", ":::::", "..~.."]), ".--..");
        assert_eq!(middle_row(["~~~~~", ":::::", "....."]), ".....");
        assert_eq!(middle_row([".::..", "~::~~", ".::.."]), ".||..");
    }
}
