//! Builds everything that the server carries inside it, so that `cargo run` needs no other tool.

#[cfg(feature = "app")]
mod catalogue;
#[cfg(feature = "ssr")]
mod embed;
#[cfg(feature = "ssr")]
mod function_order;
#[cfg(feature = "ssr")]
mod parts;
#[cfg(feature = "ssr")]
mod shrink;
#[cfg(feature = "ssr")]
mod wasm;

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
    build_site(out_dir)?;
    Ok(())
}

#[cfg(feature = "ssr")]
fn build_site(out_dir: &Path) -> Result {
    use std::{env, fs};

    for input in ["src", "public", "data", "Cargo.toml", "Cargo.lock"] {
        println!("cargo::rerun-if-changed={input}");
    }
    let release = env::var("PROFILE")? == "release";
    let site = out_dir.join("site");
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    embed::copy_public(&site)?;
    fs::write(site.join(embed::BOOK), fs::read("data/book.bin")?)?;
    for name in ["lessons.txt", "puzzles.txt"] {
        fs::write(site.join("assets").join(name), fs::read(Path::new("data").join(name))?)?;
    }
    // The edit loop's server reads the styles as they are asked for.
    if !cfg!(live_reload) {
        println!("cargo::rerun-if-changed=style");
        embed::join_styles(&site.join("assets"))?;
    }

    if release {
        shrink::texts(&site)?;
    }
    let finished = if release { embed::files_under(&site)? } else { Vec::new() };
    let compress_finished = || embed::compress_ahead(&finished, out_dir);
    match wasm::obstacle()? {
        None => wasm::build(out_dir, &site.join("assets"), release, compress_finished)?,
        Some(reason) if release && !wasm::only_linting() => return Err(reason.into()),
        // Tests and lints have no use for the wasm. `serve` has, and gives this reason.
        Some(reason) => println!("cargo::rustc-env=FOURFALL_WHY_NO_WASM={reason}"),
    }
    embed::write_table(&site, out_dir, release)
}
