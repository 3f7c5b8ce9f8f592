//! Each scene's music, and the curtain of night through which one scene gives way to the next.

use bevy::prelude::*;

use crate::assets::art::palette;
use crate::assets::sound::Music;
use crate::battle::{Begin, Session};
use crate::campaign::Content;
use crate::layout::Layer;
use crate::states::{Frame, GameScene, MainMenu, Pace, keep_awake};

const SECONDS_TO_LIFT: f32 = 0.35;
/// A scene's first frame is long, with all its pictures to draw, and must not use the whole fade up.
const LONGEST_STEP: f32 = 0.1;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameScene::Main), choose_music);
    app.add_systems(OnEnter(GameScene::Battle), choose_music.in_set(Begin));
    app.add_systems(Update, (lift, keep_awake).run_if(any_with_component::<Curtain>).in_set(Frame::Advance));
    app.add_systems(Update, (take_away, drop_curtain.run_if(has_left_a_screen)).in_set(Frame::Spawn));
}

fn choose_music(session: Option<Res<Session>>, content: Res<Content>, mut music: ResMut<Music>) {
    let score = match &session {
        Some(session) => &content.looks.scenery(&session.battle.setup().landscape).music,
        None => "sound/music/title.ron",
    };
    music.set_if_neq(Music(Some(score.to_owned())));
}

/// How much of it is left. It is no part of any layout, so it takes no input.
#[derive(Component)]
struct Curtain(f32);

/// The first screen takes the place of none, and so is shown at once.
fn has_left_a_screen(
    mut scenes: MessageReader<StateTransitionEvent<GameScene>>,
    mut pages: MessageReader<StateTransitionEvent<MainMenu>>,
) -> bool {
    let scenes_left = scenes.read().filter_map(|change| change.exited).filter(|&scene| scene != GameScene::Start);
    let pages_left = pages.read().filter_map(|change| change.exited);
    scenes_left.count() + pages_left.count() > 0
}

fn drop_curtain(mut commands: Commands, pace: Res<Pace>) {
    if !pace.is_instant {
        let window =
            Node { position_type: PositionType::Absolute, width: percent(100), height: percent(100), ..default() };
        commands.spawn((
            Curtain(1.0),
            window,
            BackgroundColor(palette::NIGHT),
            GlobalZIndex(Layer::Notice.z_index() - 1),
        ));
    }
}

fn lift(time: Res<Time>, mut curtains: Query<(&mut Curtain, &mut BackgroundColor)>) {
    for (mut curtain, mut colour) in &mut curtains {
        curtain.0 -= time.delta_secs().min(LONGEST_STEP) / SECONDS_TO_LIFT;
        // Blending is in linear light, where an even fade would seem to be over at once.
        colour.0.set_alpha(1.0 - (1.0 - curtain.0.max(0.0)).powi(2));
    }
}

fn take_away(mut commands: Commands, curtains: Query<(Entity, &Curtain)>) {
    for (entity, curtain) in &curtains {
        if curtain.0 <= 0.0 {
            commands.entity(entity).despawn();
        }
    }
}
