//! Builds everything that the server carries inside it, so that `cargo run` needs no other tool.

#[cfg(feature = "ssr")]
mod embed;
#[cfg(feature = "ssr")]
mod wasm;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() {
    println!("cargo::rerun-if-changed=build");
    if let Err(error) = build_site() {
        println!("cargo::error={error}");
    }
}

#[cfg(not(feature = "ssr"))]
fn build_site() -> Result {
    Ok(())
}

#[cfg(feature = "ssr")]
fn build_site() -> Result {
    use std::{env, fs, path::PathBuf};

    for input in ["src", "style", "public", "migrations", "data", "Cargo.toml", "Cargo.lock"] {
        println!("cargo::rerun-if-changed={input}");
    }
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    let release = env::var("PROFILE")? == "release";
    let site = out_dir.join("site");
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    embed::copy_public(&site)?;
    fs::write(site.join("book.bin"), fs::read("data/book.bin")?)?;
    fs::write(site.join("assets/puzzles.txt"), fs::read("data/puzzles.txt")?)?;
    embed::join_styles(&site.join("assets/app.css"))?;

    match wasm::obstacle()? {
        None => wasm::build(&out_dir, &site.join("assets"), release)?,
        Some(reason) if release && !wasm::only_linting() => return Err(reason.into()),
        // Tests and lints have no use for the wasm. `serve` has, and gives this reason.
        Some(reason) => println!("cargo::rustc-env=FOURFALL_WHY_NO_WASM={reason}"),
    }
    embed::write_table(&site, &out_dir.join("embedded.rs"), release)
}
