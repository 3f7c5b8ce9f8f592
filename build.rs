//! Rebuilds the game when an embedded asset is added, changed or removed, and gives the Windows binary its icon.

fn main() -> std::io::Result<()> {
    const ICON: &str = "packaging/windows/tiger-tally.ico";
    for path in ["assets", "src/cli/starter", ICON] {
        println!("cargo::rerun-if-changed={path}");
    }
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let mut resources = winresource::WindowsResource::new();
        resources.set_icon(ICON).set("ProductName", "Tiger Tally").set("FileDescription", "Tiger Tally").compile()?;
    }
    Ok(())
}
