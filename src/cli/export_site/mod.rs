//! `fourfall export-site`: writes the app as static files, for any file host.

mod folder;
mod legacy;
#[cfg(test)]
mod tests;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use super::site_options::SiteOptions;
use crate::server::{Hosting, Site};

/// The arguments of `fourfall export-site`.
#[derive(clap::Args)]
pub struct Args {
    /// The folder to write into. It is made if it is missing. Nothing in it is deleted, and only an earlier export's files are overwritten
    dir: PathBuf,
    /// The path under which the host will serve the folder
    #[arg(long, value_name = "/PATH/", default_value = "/", value_parser = parse_base)]
    base_path: String,
    #[command(flatten)]
    site: SiteOptions,
}

/// Normalises a base path to have a slash before each segment and no trailing slash, so `/` becomes
/// the empty string.
fn parse_base(path: &str) -> Result<String, &'static str> {
    let is_plain =
        |character: char| character.is_ascii_alphanumeric() || "-._~".contains(character);
    let segments = path.split('/').filter(|segment| !segment.is_empty());
    let is_valid =
        |segment: &str| segment.chars().all(is_plain) && segment != "." && segment != "..";
    if segments.clone().all(is_valid) {
        Ok(segments.flat_map(|segment| ["/", segment]).collect())
    } else {
        Err("give a path such as /games/four/, of letters, digits and -._~")
    }
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let Args { dir, base_path, site } = args;
    let files = Site::build(Hosting { base: base_path.clone(), ..site.hosting() })?.export_files();
    folder::write(&dir, &files)?;
    let (count, dir) = (files.len(), dir.display());
    writeln!(io::stdout(), "Wrote {count} files to {dir}, to be served at {base_path}/")?;
    Ok(ExitCode::SUCCESS)
}
