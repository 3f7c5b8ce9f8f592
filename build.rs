//! Rebuilds the game when an embedded asset is added, changed or removed.

fn main() {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=src/cli/starter");
}
