//! The colour picker's sliders. The preview follows them as they move.

use bevy::prelude::*;
use strum::{EnumIter, VariantNames};

use crate::battle::remove;
use crate::files::{Address, quoted};
use crate::layout::{Adjusted, Adjustment, Dial, LayoutApp};
use crate::states::{Desk, Frame};
use crate::workshop::workbench::UndoStep;
use crate::workshop::{EDITOR, Workbench};

pub(super) fn plugin(app: &mut App) {
    app.add_dials::<Channel>().for_layout(EDITOR).add_view::<MixerView>("");
    app.add_observer(mix.run_if(in_state(Desk::Layout)));
    app.add_systems(OnExit(Desk::Layout), remove::<Mixer>);
    app.add_systems(Update, fill.run_if(resource_changed_or_removed::<Mixer>).in_set(Frame::Describe));
}

#[derive(Resource)]
pub(super) struct Mixer {
    address: Address,
    /// Each [`Channel`], from 0 to 1.
    parts: [f32; 4],
    /// All the mixing is one step for Undo.
    step: UndoStep,
}

#[derive(EnumIter, VariantNames, Clone, Copy)]
#[strum(serialize_all = "kebab-case", prefix = "editor-")]
enum Channel {
    Hue,
    Saturation,
    Lightness,
    Opacity,
}

#[derive(Component, Reflect, Default)]
pub(in crate::workshop) struct MixerView {
    editor_hue: Dial,
    editor_saturation: Dial,
    editor_lightness: Dial,
    editor_opacity: Dial,
    /// Empty while nothing is being mixed.
    editor_mixed: String,
}

impl Mixer {
    pub fn new(address: Address, colour: Srgba) -> Self {
        let Hsla { hue, saturation, lightness, alpha } =
            if colour == Srgba::NONE { Hsla::hsl(0.0, 0.6, 0.5) } else { colour.into() };
        Self { address, parts: [hue / 360.0, saturation, lightness, alpha], step: UndoStep::New }
    }

    fn code(&self) -> String {
        let [hue, saturation, lightness, alpha] = self.parts;
        Srgba::from(Hsla::new(hue * 359.9, saturation, lightness, alpha)).to_hex()
    }
}

fn mix(adjusted: On<Adjusted<Channel>>, mut mixer: If<ResMut<Mixer>>, mut bench: ResMut<Workbench>) {
    const NOTCH: f32 = 0.02;

    let part = &mut mixer.parts[adjusted.dial as usize];
    *part = match adjusted.by {
        Adjustment::Set(to) => to,
        Adjustment::Nudge(by) | Adjustment::Cycle(by) => (*part + NOTCH * by as f32).clamp(0.0, 1.0),
    };
    if bench.put(mixer.step, &mixer.address, &quoted(&mixer.code())) {
        mixer.step = UndoStep::Same;
    }
}

fn fill(mixer: Option<Res<Mixer>>, mut view: Single<&mut MixerView>) {
    let parts = mixer.as_ref().map(|mixer| mixer.parts).unwrap_or_default();
    let [editor_hue, editor_saturation, editor_lightness, editor_opacity] =
        parts.map(|value| Dial { value, text: String::new() });
    let editor_mixed = mixer.map(|mixer| mixer.code()).unwrap_or_default();
    **view = MixerView { editor_hue, editor_saturation, editor_lightness, editor_opacity, editor_mixed };
}
