//! Every sound is written as a WAV file and measured, as no test can listen.

use std::collections::BTreeSet;
use std::f32::consts::TAU;
use std::path::Path;
use tiger_tally::input::MenuAction;

use bevy::prelude::*;
use tiger_tally::assets::sound::{Effects, Loudness, Music, Play, RATE};
use tiger_tally::files::AssetFiles;
use tiger_tally::states::GameScene;

use crate::command_line::run;
use crate::harness::{Harness, content, folder, stored_commands};

const SECOND: usize = RATE as usize;

fn read(path: &Path) -> Vec<Vec2> {
    let samples: Vec<f32> =
        hound::WavReader::open(path).unwrap().samples::<i16>().map(|it| f32::from(it.unwrap()) / 32768.0).collect();
    samples.chunks(2).map(Vec2::from_slice).collect()
}

fn decibels(stretch: &[Vec2]) -> f32 {
    10.0 * (stretch.iter().map(|frame| frame.length_squared() / 2.0).sum::<f32>() / stretch.len() as f32).log10()
}

/// The power at one frequency, through a Hann window.
fn power_at(stretch: &[Vec2], hertz: f32) -> f32 {
    let turn = Vec2::from_angle(TAU * hertz / RATE as f32);
    let swell = Vec2::from_angle(TAU / stretch.len() as f32);
    let fold = |(sum, phase, window): (Vec2, Vec2, Vec2), frame: &Vec2| {
        (sum + phase * frame.element_sum() * (1.0 - window.x), phase.rotate(turn), window.rotate(swell))
    };
    stretch.iter().fold((Vec2::ZERO, Vec2::X, Vec2::X), fold).0.length_squared()
}

fn hertz(semitones_above_c4: f32) -> f32 {
    440.0 * ((semitones_above_c4 - 9.0) / 12.0).exp2()
}

/// `scripts/test sound -- --nocapture` prints the figures.
#[test]
fn no_sound_is_silent_clipped_or_clicking_and_the_music_is_even_long_and_pentatonic() {
    let here = folder(&[]);
    let (status, listed, _) = run(&here, &["sounds", "wav"]);
    assert!(status == 0 && listed.lines().count() > 40);
    for name in listed.lines() {
        let wave = read(&here.path().join(name));
        let peak = wave.iter().map(|frame| frame.abs().max_element()).fold(0.0, f32::max);
        let first = wave[0];
        let last = wave[wave.len() - 1];
        assert!((0.05..0.71).contains(&peak), "{name}: {peak}");
        if name.contains("effect-") {
            let padded = [&wave[..], &[Vec2::ZERO; SECOND / 10]].concat();
            let loudest = padded.chunks_exact(SECOND / 10).map(decibels).fold(f32::MIN, f32::max);
            println!("{name}: peak {peak:.2}, loudest tenth {loudest:.1} dB");
            assert!(
                (-26.0..-13.0).contains(&loudest) && first == Vec2::ZERO && last == Vec2::ZERO,
                "{name}: {loudest} {first} {last}"
            );
            continue;
        }
        let levels: Vec<f32> = wave.chunks_exact(10 * SECOND).map(decibels).collect();
        let whole = decibels(&wave);
        let range = levels.iter().copied().fold(f32::MIN, f32::max) - levels.iter().copied().fold(0.0, f32::min);
        let step_nearby = wave[wave.len() - 200..]
            .windows(2)
            .chain(wave[..200].windows(2))
            .map(|pair| pair[0].distance(pair[1]))
            .fold(0.0, f32::max);
        let power_of = |class: u8| {
            let octaves = [-12.0, 0.0, 12.0].map(|octave| hertz(f32::from(class) + octave));
            wave.chunks_exact(SECOND / 2)
                .step_by(3)
                .flat_map(|stretch| octaves.map(|hertz| power_at(stretch, hertz)))
                .sum::<f32>()
        };
        let classes: Vec<f32> = (0..12).map(power_of).collect();
        let in_scale = |key: usize| {
            [0, 2, 4, 7, 9].map(|degree| classes[(key + degree) % 12]).iter().sum::<f32>() / classes.iter().sum::<f32>()
        };
        let pentatonic = (0..12).map(in_scale).fold(0.0, f32::max);
        println!(
            "{name}: {} s, peak {peak:.2}, {whole:.1} dB, range {range:.1} dB, {:.1}% pentatonic",
            wave.len() / SECOND,
            100.0 * pentatonic
        );
        assert!(wave.len() >= 60 * SECOND && first.distance(last) <= step_nearby, "{name}");
        assert!((-26.0..-22.0).contains(&whole) && range < 9.0 && pentatonic > 0.95, "{name}");
    }
}

#[test]
fn every_note_of_each_pitched_instrument_is_within_three_cents() {
    let degrees = [("1", 0.0), ("2", 2.0), ("3", 4.0), ("5", 7.0), ("6", 9.0)];
    let scale: Vec<(String, f32)> = [(",", -12.0), ("", 0.0), ("'", 12.0), ("''", 24.0)]
        .into_iter()
        .flat_map(|(sign, octave)| {
            degrees.map(|(degree, semitones)| (format!("{degree}{sign}"), 3.0 + semitones + octave))
        })
        .collect();
    let phrase: String = scale.iter().map(|(note, _)| format!("{note} . | ")).collect();
    let score = |instrument| {
        format!(
            r#"(tempo: 60, steps: 1, bar: 2, key: "Eb4", voices: [(instrument: {instrument}, level: 1, play: "a")], phrases: {{"a": "{phrase}"}})"#
        )
    };
    let [zither, lute, flute] = ["Zither", "Lute", "Flute"].map(score);
    let here = folder(&[
        ("sound/music/zither.ron", &zither),
        ("sound/music/lute.ron", &lute),
        ("sound/music/flute.ron", &flute),
    ]);
    assert_eq!(run(&here, &["sounds", "wav", "--assets", "."]).0, 0);
    for instrument in ["zither", "lute", "flute"] {
        let wave = read(&here.path().join(format!("wav/music-{instrument}.wav")));
        for ((note, semitones), bar) in scale.iter().zip(wave.chunks(2 * SECOND)) {
            let power = |cents: i8| power_at(&bar[SECOND / 8..SECOND], hertz(semitones + f32::from(cents) / 100.0));
            let off = (-50..=50).map(|cents| (cents, power(cents))).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0;
            assert!(off.abs() <= 3, "{instrument} {note}: {off} cents");
        }
    }
}

#[derive(Resource, Default)]
struct Heard(Vec<String>);

fn listening(mut game: Harness) -> Harness {
    game.app.init_resource::<Heard>();
    game.app.add_systems(Last, |mut plays: MessageReader<Play>, mut heard: ResMut<Heard>| {
        heard.0.extend(plays.read().map(|play| play.0.clone()))
    });
    game
}

fn heard(game: &mut Harness) -> Vec<String> {
    std::mem::take(&mut game.app.world_mut().resource_mut::<Heard>().0)
}

#[test]
fn every_command_makes_a_sound_that_exists_and_each_chapter_has_its_music() {
    let effects = Effects::load(&AssetFiles::default()).unwrap();
    let mut names = BTreeSet::new();
    let mut music = BTreeSet::new();
    for mission in content().missions() {
        let mut game = listening(Harness::in_mission(&mission.id.to_string()));
        game.settings().animation_speed = tiger_tally::profile::AnimationSpeed::Fastest;
        game.set_frame(5 * crate::harness::FRAME);
        music.insert(game.app.world().resource::<Music>().0.clone().unwrap());
        for act in stored_commands(&mission.id.to_string()) {
            game.command(act);
            game.until("playback", |game| game.playback().is_idle());
            let sounds = heard(&mut game);
            assert!(!sounds.is_empty(), "{act:?}");
            names.extend(sounds);
        }
    }
    assert!(names.len() > 45 && names.iter().all(|name| effects.render(name).is_some()), "{names:?}");
    assert!(music.len() == content().main.chapters.len() && music.iter().all(|path| AssetFiles::default().has(path)));
}

#[test]
fn menus_make_sounds_and_the_volumes_multiply() {
    let mut game = listening(Harness::at_title());
    game.press_all(&["S", "S", "Enter"]);
    game.choose("master-volume", MenuAction::Down, tiger_tally::input::Family::Keys);
    game.press_all(&["A", "A", "A", "A", "A", "A", "Escape"]);
    let mut sounds = heard(&mut game);
    sounds.dedup();
    assert_eq!(sounds, ["focus", "click", "focus", "adjust", "back"]);
    let mut game = game.relaunch();
    game.arrive_in(GameScene::Main);
    let (master, Loudness { music, effects }) = (game.settings().master_volume.gain(), *game.app.world().resource());
    assert!(master < 0.5 && (music - master * 0.49).abs() < 1e-4 && (effects - master * 0.81).abs() < 1e-4, "{master}");
}
