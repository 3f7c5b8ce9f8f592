//! The parts of the window that have any interface in them. In a battle two thirds of it have none.

use bevy::prelude::*;

/// In pixels. Smaller cells fit more closely, and take more draws.
const CELL: u32 = 16;

/// A few rectangles that cover these areas of a window, and do not overlap.
pub(super) fn cover(areas: impl Iterator<Item = Rect>, window: UVec2) -> Vec<URect> {
    let cells = window.map(|pixels| pixels.div_ceil(CELL));
    let mut rows = vec![vec![false; cells.x as usize]; cells.y as usize];
    for area in areas.filter(|area| area.min.cmplt(area.max).all()) {
        let first = (area.min / CELL as f32).as_uvec2().min(cells).as_usizevec2();
        let end = (area.max / CELL as f32).ceil().as_uvec2().min(cells).as_usizevec2();
        for row in &mut rows[first.y..end.y] {
            row[first.x..end.x].fill(true);
        }
    }
    let mut covering = Vec::new();
    for (row, top, bottom) in runs(&rows) {
        for (_, left, right) in runs(row).filter(|(is_covered, ..)| **is_covered) {
            covering.push(URect::from_corners(UVec2::new(left, top), UVec2::new(right, bottom).min(window)));
        }
    }
    covering
}

/// Each run of equal cells, with the pixels at which it begins and ends.
fn runs<T: PartialEq>(cells: &[T]) -> impl Iterator<Item = (&T, u32, u32)> {
    cells.chunk_by(T::eq).scan(0, |end, run| {
        let start = *end;
        *end += run.len() as u32 * CELL;
        Some((&run[0], start, *end))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pixel_of_an_area_is_covered_once_and_none_far_from_one() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..40 {
            let window = UVec2::new(random.u32(1..150), random.u32(1..100));
            let mut corner = || Vec2::new(random.f32(), random.f32()) * 240.0 - 60.0;
            let areas = [(); 3].map(|()| Rect::from_corners(corner(), corner()));
            let covering = cover(areas.into_iter(), window);
            assert!(covering.iter().all(|part| !part.is_empty() && part.max.cmple(window).all()));
            for pixel in (0..window.element_product()).map(|index| UVec2::new(index % window.x, index / window.x)) {
                let centre = pixel.as_vec2() + 0.5;
                let is_within = |margin| areas.iter().any(|area| area.inflate(margin).contains(centre));
                let times = covering.iter().filter(|part| part.as_rect().contains(centre)).count();
                assert!((usize::from(is_within(0.0))..=usize::from(is_within(CELL as f32))).contains(&times));
            }
        }
    }

    #[test]
    fn an_area_with_no_end_covers_the_window_and_one_with_no_size_nothing() {
        let window = UVec2::new(50, 20);
        let endless = Rect { min: Vec2::NEG_INFINITY, max: Vec2::INFINITY };
        assert_eq!(cover([endless].into_iter(), window), [URect::new(0, 0, 50, 20)]);
        assert_eq!(cover([Rect::EMPTY, Rect { min: Vec2::splat(40.0), max: Vec2::NAN }].into_iter(), window), []);
    }
}
