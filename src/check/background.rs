//! Keeps a [`Report`] of the running game's mods up to date, on another thread.

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};

use super::{Report, Severity, check_mods};
use crate::assets::FilesChanged;
use crate::assets::layouts::LayoutCompiler;
use crate::states::{Frame, keep_awake};

/// Checks the mods at launch, and again whenever they change.
pub fn plugin(app: &mut App) {
    app.init_resource::<Report>().add_systems(Startup, begin);
    app.add_systems(
        Update,
        (begin.run_if(on_message::<FilesChanged>), (finish, keep_awake).run_if(resource_exists::<Checking>))
            .chain()
            .in_set(Frame::Decide),
    );
}

#[derive(Resource)]
struct Checking(Task<Report>);

fn begin(mut commands: Commands, compiler: Res<LayoutCompiler>) {
    if compiler.files.mods().is_empty() {
        commands.remove_resource::<Checking>();
        commands.insert_resource(Report::default());
        return;
    }
    let compiler = compiler.clone();
    commands.insert_resource(Checking(AsyncComputeTaskPool::get().spawn(async move { check_mods(&compiler) })));
}

fn finish(mut commands: Commands, mut checking: ResMut<Checking>) {
    if let Some(mut report) = check_ready(&mut checking.0) {
        report.findings.retain(|finding| finding.severity != Severity::Note);
        commands.insert_resource(report);
        commands.remove_resource::<Checking>();
    }
}
