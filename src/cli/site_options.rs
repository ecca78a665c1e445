//! The options that `serve` and `export-site` share.

use axum::http::Uri;

use crate::{server::Hosting, words::Language};

#[derive(clap::Args)]
pub struct SiteOptions {
    /// The scheme and host at which players reach the site. Some apps show a link's picture only if it is given
    #[arg(long, value_name = "https://HOST", env = "FOURFALL_ORIGIN", value_parser = parse_origin)]
    origin: Option<String>,
    /// Use the test language in place of English
    #[arg(long, hide = true)]
    test_language: bool,
}

impl SiteOptions {
    /// At a host's root, with no database.
    pub fn hosting(self) -> Hosting {
        let language = if self.test_language { Language::for_testing() } else { Language::ENGLISH };
        let origin = self.origin.unwrap_or_default();
        Hosting { language, keeps_games: false, forgets_after: None, base: String::new(), origin }
    }
}

fn parse_origin(text: &str) -> Result<String, &'static str> {
    let uri = text.parse::<Uri>().ok().filter(|uri| uri.path() == "/" && uri.query().is_none());
    let origin = uri.and_then(|uri| Some(format!("{}://{}", uri.scheme()?, uri.authority()?)));
    origin.ok_or("give a scheme and a host alone, such as https://example.org")
}
