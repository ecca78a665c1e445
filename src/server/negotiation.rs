//! Which language a browser asks for, by the same rule as `language.js`. It spares a new visitor the
//! download of a page that they would leave at once.

use unic_langid::LanguageIdentifier;

/// The first of our tags that suits an `Accept-Language` header's items, which browsers send best first.
pub fn preferred<'a, 'b>(
    asked: impl IntoIterator<Item = &'a str>,
    ours: &[&'b str],
) -> Option<&'b str> {
    let mut asked = asked.into_iter().filter_map(|item| kind(item.split(';').next()?.trim()));
    asked.find_map(|asked| ours.iter().copied().find(|tag| kind(tag).as_ref() == Some(&asked)))
}

/// A language and its script, so that zh-CN finds zh-Hans, and pt-BR finds pt.
fn kind(tag: &str) -> Option<LanguageIdentifier> {
    let mut whole: LanguageIdentifier = tag.parse().ok()?;
    whole.maximize();
    Some(LanguageIdentifier::from_parts(whole.language, whole.script, None, &[]))
}

#[cfg(test)]
#[test]
fn the_first_language_that_is_ours_in_its_own_script_is_preferred() {
    let choice = |header: &str| preferred(header.split(','), &["en", "pt", "zh-Hans"]);
    assert_eq!(choice("pt-BR,en;q=0.8"), Some("pt"));
    assert_eq!(choice("ja, zh-CN;q=0.9, en;q=0.8"), Some("zh-Hans"));
    assert_eq!(choice("zh-TW,en-US;q=0.5,pt;q=0.1"), Some("en"));
    assert_eq!(["", "*", "zh-Hant", "not a tag;;"].map(choice), [None; 4]);
}
