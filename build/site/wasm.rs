//! Compiles this crate again for the browser: as the page, and as each of its two workers.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
    thread,
};

use wasm_bindgen_cli_support::Bindgen;

use super::chunks;
use crate::Result;

const TARGET: &str = "wasm32-unknown-unknown";

pub fn is_clippy() -> bool {
    env::var_os("CLIPPY_ARGS").is_some()
}

/// If the wasm can't or shouldn't be built, the reason and how to fix it.
pub fn reason_to_skip() -> Result<Option<String>> {
    println!("cargo::rerun-if-env-changed=FOURFALL_SKIP_WASM");
    println!("cargo::rerun-if-env-changed=CLIPPY_ARGS");
    if is_clippy() || env::var_os("FOURFALL_SKIP_WASM").is_some() {
        return Ok(Some(
            "the page's wasm was skipped: build again without FOURFALL_SKIP_WASM".into(),
        ));
    }
    let printed = Command::new(env::var("RUSTC")?)
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()?;
    let library = PathBuf::from(String::from_utf8(printed.stdout)?.trim());
    if library.is_dir() {
        return Ok(None);
    }
    // So that installing the target triggers a rebuild.
    if let Some(targets) = library.ancestors().nth(2) {
        println!("cargo::rerun-if-changed={}", targets.display());
    }
    Ok(Some(format!(
        "the page needs Rust's {TARGET} target: run `rustup target add {TARGET}` and build again, or use `scripts/run`"
    )))
}

/// Builds the page and both workers into `assets`, and runs `side_task` in parallel.
pub fn build(
    out_dir: &Path,
    assets: &Path,
    release: bool,
    side_task: impl FnOnce() -> Result + Send,
) -> Result {
    let target_dir = &shared_target_dir(out_dir);
    // The workers are optimised even in a debug build, or the solver would be too slow to play.
    let build_workers = || {
        bind(&compile("worker", "wasm-worker", &[], target_dir)?, "engine", assets, release)?;
        let fast = ["-Copt-level=3", "-Ctarget-feature=+simd128"];
        bind(
            &compile("solver-worker", "wasm-solver", &fast, target_dir)?,
            "solver",
            assets,
            release,
        )
    };
    let build_page = || {
        let profile = if release { "wasm-release" } else { "wasm-dev" };
        // The splitter finds what each function refers to from the relocations.
        let flags = ["-Clink-arg=--emit-relocs"];
        let page = compile("hydrate", profile, &flags, target_dir)?;
        let (main, chunks) = chunks::split(&page, out_dir, assets)?;
        in_parallel(
            || bind(&main, "app", assets, release),
            || chunks::finish(&chunks, assets, release),
        )
    };
    // Compiling the page leaves a core idle for part of the time, so `side_task` is nearly free.
    in_parallel(build_page, || build_workers().and_then(|()| side_task()))
}

fn in_parallel(first: impl FnOnce() -> Result, second: impl FnOnce() -> Result + Send) -> Result {
    thread::scope(|scope| {
        let second = scope.spawn(second);
        first().and(second.join().map_err(|_| "a build step panicked")?)
    })
}

/// `target/wasm`. It is outside `OUT_DIR`, so that builds with different features share it.
fn shared_target_dir(out_dir: &Path) -> PathBuf {
    let build = out_dir.ancestors().find(|dir| dir.ends_with("build"));
    build.and_then(|build| build.ancestors().nth(2)).unwrap_or(out_dir).join("wasm")
}

/// Runs cargo on this crate with one feature, and returns the wasm.
fn compile(feature: &str, profile: &str, flags: &[&str], target_dir: &Path) -> Result<Vec<u8>> {
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo
        .args(["rustc", "--lib", "--crate-type", "cdylib", "--locked", "--no-default-features"])
        .args(["--features", feature, "--target", TARGET, "--profile", profile])
        .arg("--")
        .args(flags)
        // The outer build has locked its own target folder, and its flags are for another platform.
        .env("CARGO_TARGET_DIR", target_dir)
        .env("CARGO_BUILD_BUILD_DIR", target_dir)
        .env("CARGO_ENCODED_RUSTFLAGS", flags_for_every_crate(feature))
        .env_remove("RUSTC_WORKSPACE_WRAPPER");
    if !cargo.status()?.success() {
        return Err(format!("the `{feature}` feature did not compile to wasm").into());
    }
    Ok(fs::read(target_dir.join(TARGET).join(profile).join("fourfall.wasm"))?)
}

fn flags_for_every_crate(feature: &str) -> String {
    let mut flags = Vec::new();
    // This flag changes the HTML that Leptos renders, so the page and the server must agree.
    if feature == "hydrate" && env::var_os("CARGO_CFG_ERASE_COMPONENTS").is_some() {
        flags.push("--cfg=erase_components".into());
    }
    // Panic messages hold file paths. Keep the builder's folders out of the download.
    let cargo_home = PathBuf::from(env::var_os("CARGO_HOME").unwrap_or_default());
    for registry in fs::read_dir(cargo_home.join("registry/src")).into_iter().flatten().flatten() {
        flags.push(format!("--remap-path-prefix={}=", registry.path().display()));
    }
    flags.join("\x1f")
}

/// Runs wasm-bindgen, which writes `NAME.js` and `NAME_bg.wasm`.
fn bind(wasm: &[u8], name: &str, assets: &Path, release: bool) -> Result {
    Bindgen::new()
        .input_bytes(name, wasm.to_vec())
        .web(true)?
        .omit_default_module_path(false)
        // The chunks link to the main module through these exports.
        .keep_lld_exports(true)
        .remove_name_section(release)
        .remove_producers_section(true)
        .generate(assets)?;
    if release {
        shorten_imports(
            &assets.join(format!("{name}_bg.wasm")),
            &assets.join(format!("{name}.js")),
        )?;
    }
    Ok(())
}

/// Renames the functions that the wasm imports from its script to `_0`, `_1` and so on. Each
/// generated name ends in a hash, which doesn't compress, and the download budget needs the saving.
fn shorten_imports(wasm: &Path, script: &Path) -> Result {
    let (mut module, mut source) =
        (chunks::without_debug_names(wasm)?, fs::read_to_string(script)?);
    let generated = module.imports.iter_mut().filter(|import| import.name.starts_with("__wbg_"));
    for (number, import) in generated.enumerate() {
        let definition = format!(" {}:", import.name);
        if source.contains(&definition) {
            import.name = format!("_{number}");
            source = source.replace(&definition, &format!(" {}:", import.name));
        }
    }
    fs::write(script, source)?;
    Ok(module.emit_wasm_file(wasm)?)
}
