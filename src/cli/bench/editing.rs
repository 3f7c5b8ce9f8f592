//! Edits of the largest layout that there may be, in the real editor, with nothing drawn.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use serde_json::{Value, json};

use super::{median, resident_megabytes};
use crate::campaign::Content;
use crate::cli::CliError;
use crate::engine::{Engine, Platform};
use crate::files::{AssetFiles, write_with_folders};
use crate::game::{Game, layout_compiler};
use crate::input::EditorAction;
use crate::layout::{Element, MAX_NODES};
use crate::locale::Locale;
use crate::profile::Folders;
use crate::screens::Destination;
use crate::workshop::{Home, Materials, Workbench};

const ROUNDS: usize = 9;

/// All under the root, which is the worst case: an edit then has the most siblings to pass over.
fn layout() -> String {
    let node = |index: usize| {
        let (x, y) = (index % 160 * 8, index / 160 * 5);
        format!("        (name: \"n{index}\", offset: ({x}, {y}), size: (Px(7), Px(4)), style: \"snap-line\"),\n")
    };
    // With room for the copy that is made.
    format!(
        "(\n    size: (Percent(100), Percent(100)),\n    children: [\n{}    ],\n)\n",
        (1..MAX_NODES).map(node).collect::<String>()
    )
}

pub fn largest_layout(content: Content, profile: Folders) -> Result<Value, CliError> {
    let file = profile.shared().join("largest.ron");
    write_with_folders(&file, layout())?;
    let compiler = layout_compiler(AssetFiles::default());
    let locale = Locale::load(&compiler.files);
    let mut bench = Workbench::open(
        &file,
        Materials { content: &content, compiler: &compiler, locale: &locale, home: &Home::of(&profile) },
    )?;
    bench.select(vec![MAX_NODES / 2]);
    let game = Game { content, languages: default(), profile, trace: default(), first_scene: Destination::Workshop };
    let mut app = game.into_app(Engine::new(compiler, locale, Platform::Headless));
    bench.install(&mut app);
    app.finish();
    app.cleanup();
    while app.world_mut().query::<&Element>().iter(app.world()).count() < MAX_NODES {
        app.update();
    }
    let mut times: [Vec<Duration>; 3] = default();
    for _ in 0..ROUNDS {
        for (times, edit) in
            times.iter_mut().zip([EditorAction::NudgeRight, EditorAction::Duplicate, EditorAction::Undo])
        {
            app.update();
            let began = Instant::now();
            app.world_mut().trigger(edit);
            app.update();
            times.push(began.elapsed());
        }
    }
    let [moved, copied, undone] = times.map(median);
    Ok(
        json!({ "edit_move_ms": moved, "edit_duplicate_ms": copied, "edit_undo_ms": undone, "edit_mb": resident_megabytes() }),
    )
}
