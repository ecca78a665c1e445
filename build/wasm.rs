//! Compiles this crate again for the browser: as the page, and as each of its two workers.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::mpsc,
    thread,
};

use wasm_bindgen_cli_support::Bindgen;

use crate::{Result, parts, shrink};

const TARGET: &str = "wasm32-unknown-unknown";

pub fn only_linting() -> bool {
    env::var_os("CLIPPY_ARGS").is_some()
}

/// Why the wasm will not be built, with the fix.
pub fn obstacle() -> Result<Option<String>> {
    println!("cargo::rerun-if-env-changed=FOURFALL_SKIP_WASM");
    println!("cargo::rerun-if-env-changed=CLIPPY_ARGS");
    if only_linting() || env::var_os("FOURFALL_SKIP_WASM").is_some() {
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
    // Installing the target then triggers a rebuild.
    if let Some(targets) = library.ancestors().nth(2) {
        println!("cargo::rerun-if-changed={}", targets.display());
    }
    Ok(Some(format!(
        "the page needs Rust's {TARGET} target: run `rustup target add {TARGET}` and build again, or use `scripts/run`"
    )))
}

/// Once its libraries are done, the page takes a minute or two on one core. The workers are built beside it
/// then, and `meanwhile` is run.
pub fn build(
    out_dir: &Path,
    assets: &Path,
    release: bool,
    meanwhile: impl FnOnce() -> Result + Send,
) -> Result {
    let target_dir = &shared_target_dir(out_dir);
    let (go, wait) = mpsc::channel();
    thread::scope(|scope| {
        // They are optimised even in a debug build, where the solver would be too slow to play against.
        let workers = scope.spawn(move || {
            let _ = wait.recv();
            bind(
                &compile("worker", "wasm-worker", &[], target_dir, |_| {})?,
                "engine",
                assets,
                release,
            )?;
            let fast = ["-Copt-level=3", "-Ctarget-feature=+simd128"];
            let solver = compile("solver-worker", "wasm-solver", &fast, target_dir, |_| {})?;
            bind(&solver, "solver", assets, release)?;
            meanwhile()
        });
        let profile = if release { "wasm-release" } else { "wasm-dev" };
        let after_the_last_library = move |message: &str| {
            if message.contains(r#""name":"leptos_router""#) {
                let _ = go.send(());
            }
        };
        // Splitting needs to know what refers to what.
        let flags = ["-Clink-arg=--emit-relocs"];
        let page = compile("hydrate", profile, &flags, target_dir, after_the_last_library)?;
        bind(&parts::split(&page, out_dir, assets, release)?, "app", assets, release)?;
        workers.join().map_err(|_| "the workers could not be built")?
    })
}

/// Beside the outer build's profiles, so that it outlives any one `OUT_DIR`.
fn shared_target_dir(out_dir: &Path) -> PathBuf {
    let build = out_dir.ancestors().find(|dir| dir.ends_with("build"));
    build.and_then(|build| build.ancestors().nth(2)).unwrap_or(out_dir).join("wasm")
}

/// `hear` is given each of cargo's messages.
fn compile(
    feature: &str,
    profile: &str,
    flags: &[&str],
    target_dir: &Path,
    hear: impl Fn(&str),
) -> Result<Vec<u8>> {
    let mut cargo = Command::new(env::var("CARGO")?);
    cargo
        .args(["rustc", "--lib", "--crate-type", "cdylib", "--locked", "--no-default-features"])
        .args(["--features", feature, "--target", TARGET, "--profile", profile])
        .args(["--message-format", "json-render-diagnostics", "--"])
        .args(flags)
        // The outer build holds the lock on its own folders, and its flags are for another target.
        .env("CARGO_TARGET_DIR", target_dir)
        .env("CARGO_BUILD_BUILD_DIR", target_dir)
        .env("CARGO_ENCODED_RUSTFLAGS", flags_for_every_crate(feature))
        .env_remove("RUSTC_WORKSPACE_WRAPPER");
    let mut cargo = cargo.stdout(Stdio::piped()).spawn()?;
    for message in cargo.stdout.take().map(BufReader::new).into_iter().flat_map(BufRead::lines) {
        hear(&message?);
    }
    if !cargo.wait()?.success() {
        return Err(format!("the `{feature}` feature did not compile to wasm").into());
    }
    Ok(fs::read(target_dir.join(TARGET).join(profile).join("fourfall.wasm"))?)
}

fn flags_for_every_crate(feature: &str) -> String {
    let mut flags = Vec::new();
    // Leptos renders other HTML with this flag, so the page must have it if the server has.
    if feature == "hydrate" && env::var_os("CARGO_CFG_ERASE_COMPONENTS").is_some() {
        flags.push("--cfg=erase_components".into());
    }
    // A panic names its file, and visitors have no use for the builder's folders.
    let cargo_home = PathBuf::from(env::var_os("CARGO_HOME").unwrap_or_default());
    for registry in fs::read_dir(cargo_home.join("registry/src")).into_iter().flatten().flatten() {
        flags.push(format!("--remap-path-prefix={}=", registry.path().display()));
    }
    flags.join("\x1f")
}

/// Writes `NAME.js` and `NAME_bg.wasm`.
fn bind(wasm: &[u8], name: &str, assets: &Path, release: bool) -> Result {
    Bindgen::new()
        .input_bytes(name, wasm.to_vec())
        .web(true)?
        .omit_default_module_path(false)
        // The parts that were split off find the rest through these exports.
        .keep_lld_exports(true)
        .remove_name_section(release)
        .remove_producers_section(true)
        .generate(assets)?;
    if release {
        shrink::bindings(
            &assets.join(format!("{name}_bg.wasm")),
            &assets.join(format!("{name}.js")),
        )?;
    }
    Ok(())
}
