//! Content negotiation: which language and encodings a request asks for.
//!
//! `inline_scripts/language.js` picks a language by the same rule. Doing it here as well saves a
//! new visitor from downloading a page that would redirect at once.

use axum::http::{HeaderMap, HeaderName, header};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::LanguageIdentifier;

/// The tag in `available` that best suits the request's `Accept-Language` header.
pub fn preferred_language<'a>(headers: &HeaderMap, available: &[&'a str]) -> Option<&'a str> {
    let tags = ranked(headers, header::ACCEPT_LANGUAGE);
    // Browsers add `zh` after `zh-TW` by themselves. That isn't a request for another script.
    let is_implied = |index: usize| {
        tags[..index].iter().any(|earlier| earlier.starts_with(&format!("{}-", tags[index])))
    };
    let mut chosen = (0..tags.len()).filter(|&index| !is_implied(index));
    chosen.find_map(|index| matching_language(&tags[index], available))
}

/// The tag in `available` for the same language and script, so `zh-CN` finds `zh-Hans`.
pub fn matching_language<'a>(tag: &str, available: &[&'a str]) -> Option<&'a str> {
    let requested: LanguageIdentifier = tag.parse().ok()?;
    let mut ids: Vec<LanguageIdentifier> = available.iter().flat_map(|tag| tag.parse()).collect();
    // Without its script, `ru` would match a request for any script, such as `ru-Latn`.
    ids.iter_mut().for_each(|id| _ = id.maximize());
    let found = negotiate_languages(&[requested], &ids, None, NegotiationStrategy::Lookup).pop()?;
    available.iter().zip(&ids).find_map(|(&tag, id)| (id == found).then_some(tag))
}

/// The values of an `Accept-…` header in lower case, highest `q` first, without those with `q=0`.
pub fn ranked(headers: &HeaderMap, name: HeaderName) -> Vec<String> {
    let with_weight = |item: &str| {
        let (value, parameter) = item.split_once(';').unwrap_or((item, ""));
        let weight = parameter.split_once('=').map_or(Ok(1.0), |(_, q)| q.trim().parse::<f32>());
        Some((value.trim().to_ascii_lowercase(), weight.ok().filter(|&weight| weight > 0.0)?))
    };
    let lines = headers.get_all(name).into_iter().flat_map(|line| line.to_str());
    let mut items: Vec<_> =
        lines.flat_map(|line| line.split(',')).filter_map(with_weight).collect();
    items.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    items.into_iter().map(|(value, _)| value).collect()
}

#[cfg(test)]
#[test]
fn the_first_language_that_the_site_has_in_the_same_script_is_preferred() {
    let choice = |value: &str| {
        let headers = HeaderMap::from_iter([(header::ACCEPT_LANGUAGE, value.parse().unwrap())]);
        preferred_language(&headers, &["en", "pt", "zh-Hans"])
    };
    assert_eq!(choice("pt-BR,en;q=0.8"), Some("pt"));
    assert_eq!(choice("ja, zh-CN;q=0.9, en;q=0.8"), Some("zh-Hans"));
    assert_eq!(choice("pt-PT"), Some("pt"));
    assert_eq!(choice("en-GB"), Some("en"));
    assert_eq!(choice("zh-SG"), Some("zh-Hans"));
    assert_eq!(choice("zh"), Some("zh-Hans"));
    assert_eq!(choice("zh-TW,en-US;q=0.5,pt;q=0.1"), Some("en"));
    assert_eq!(choice("zh-TW,zh;q=0.9"), None);
    assert_eq!(choice("zh-TW,zh-CN;q=0.9,zh;q=0.8"), Some("zh-Hans"));
    assert_eq!(choice("pt;q=0,ja"), None);
    assert_eq!(choice("en;q=0.2,pt;q=0.9"), Some("pt"));
    assert_eq!(choice("en;q=NaN,pt;q=0.1"), Some("pt"));
    for value in ["", "*", "zh-Hant", "zh-HK", "en-Cyrl", "not a tag;;"] {
        assert_eq!(choice(value), None, "{value}");
    }
}
