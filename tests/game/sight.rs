//! Colours that mean different things stay apart with each kind of colour blindness.

use bevy::color::color_difference::EuclideanDistance;
use bevy::prelude::*;
use tiger_tally::assets::art::palette::{AMBER, CORAL, DEEP_VERMILION, GOLD, LILAC, MINT, PAPER, SLATE, VERMILION};

use crate::harness::content;

/// From linear RGB to how it looks with no red, green or blue cones: Machado, Oliveira and Fernandes, 2009.
const SIGHTS: [(&str, [f32; 9]); 3] = [
    ("red", [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998]),
    ("green", [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.011820, 0.042940, 0.968881]),
    ("blue", [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.303900]),
];

/// In Oklab, where 0.02 can just be seen.
fn assert_apart(one: Color, other: Color, least: f32) {
    for (blind_to, rows) in SIGHTS {
        let seen = |colour: Color| {
            let seen = Mat3::from_cols_array(&rows).transpose() * colour.to_linear().to_vec3();
            Oklaba::from(LinearRgba::from_vec3(seen.clamp(Vec3::ZERO, Vec3::ONE)))
        };
        let apart = seen(one).distance(&seen(other));
        assert!(apart >= least, "{one:?} and {other:?} are {apart} apart with no {blind_to}");
    }
}

#[test]
fn marks_of_one_shape_and_two_meanings_do_not_merge() {
    let lines = [MINT, VERMILION, GOLD, LILAC];
    let highlights = [MINT, AMBER, LILAC];
    let pins = [DEEP_VERMILION, GOLD, PAPER];
    for colours in [&lines[..], &highlights, &pins, &[CORAL, SLATE], &[MINT, SLATE]] {
        for (index, &colour) in colours.iter().enumerate() {
            for &other in &colours[..index] {
                assert_apart(colour, other, 0.12);
            }
        }
    }
}

#[test]
fn nor_do_land_water_and_ice() {
    for scenery in content().looks.landscapes() {
        let [land, water, ice] =
            [scenery.colours.land, scenery.colours.deeps, scenery.colours.ice].map(|it| it.0.into());
        assert_apart(land, water, 0.18);
        assert_apart(ice, water, 0.18);
        assert_apart(land, ice, 0.09);
    }
}
