use axum::http::Uri;

#[derive(clap::Args)]
pub struct Origin {
    /// The scheme and host at which players reach the site. Some apps show a link's picture only if it is given
    #[arg(long, value_name = "https://HOST", env = "FOURFALL_ORIGIN", value_parser = parse)]
    origin: Option<String>,
}

impl Origin {
    /// Empty if none was given.
    pub fn into_text(self) -> String {
        self.origin.unwrap_or_default()
    }
}

fn parse(text: &str) -> Result<String, &'static str> {
    let uri = text.parse::<Uri>().ok().filter(|uri| uri.path() == "/" && uri.query().is_none());
    let origin = uri.and_then(|uri| Some(format!("{}://{}", uri.scheme()?, uri.authority()?)));
    origin.ok_or("give a scheme and a host alone, such as https://example.org")
}
