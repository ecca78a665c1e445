//! The options that `serve` and `export-site` share.

use axum::http::Uri;

use crate::{i18n::Language, server::Hosting};

/// The arguments that set the site's origin and languages.
#[derive(clap::Args)]
pub struct SiteOptions {
    /// The scheme and host at which players reach the site. Some apps need it to show a link's picture, and search engines to find the other languages
    #[arg(long, value_name = "https://HOST", env = "FOURFALL_ORIGIN", value_parser = parse_origin)]
    origin: Option<String>,
    /// Use the test language in place of all the others
    #[arg(long, hide = true)]
    test_language: bool,
}

impl SiteOptions {
    /// Returns a [`Hosting`] with these options, no base path and no database.
    pub fn hosting(self) -> Hosting {
        let languages =
            if self.test_language { vec![Language::pseudo_locale()] } else { Language::ALL.into() };
        Hosting { languages, origin: self.origin.unwrap_or_default(), ..Hosting::default() }
    }
}

fn parse_origin(text: &str) -> Result<String, &'static str> {
    let uri = text.parse::<Uri>().ok().filter(|uri| uri.path() == "/" && uri.query().is_none());
    let origin = uri.and_then(|uri| Some(format!("{}://{}", uri.scheme()?, uri.authority()?)));
    origin.ok_or("give a scheme and a host alone, such as https://example.org")
}
