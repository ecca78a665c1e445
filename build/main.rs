//! The build script. It compiles the message catalogue and builds the site, wasm included, for the
//! server to embed. So `cargo run` and `cargo install` need no other tool.

#[cfg(feature = "app")]
mod catalogue;
#[cfg(feature = "ssr")]
mod site;

use std::path::Path;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

fn main() {
    println!("cargo::rerun-if-changed=build");
    let out_dir = std::env::var_os("OUT_DIR").unwrap_or_default();
    if let Err(error) = build(Path::new(&out_dir)) {
        error.to_string().lines().for_each(|line| println!("cargo::error={line}"));
    }
}

#[cfg_attr(not(feature = "app"), expect(unused_variables))]
fn build(out_dir: &Path) -> Result {
    #[cfg(feature = "app")]
    {
        println!("cargo::rerun-if-changed=locales");
        println!("cargo::rerun-if-changed=docs/bots.md");
        catalogue::compile(Path::new("locales"), out_dir)?;
    }
    #[cfg(feature = "ssr")]
    site::build(out_dir)?;
    Ok(())
}
