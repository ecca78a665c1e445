//! Which language a browser asks for, by the same rule as `language.js`. It spares a new visitor the
//! download of a page that they would leave at once.

use unic_langid::LanguageIdentifier;

/// The tag of ours that best suits an `Accept-Language` header's items.
pub fn preferred<'a, 'b>(
    items: impl IntoIterator<Item = &'a str>,
    ours: &[&'b str],
) -> Option<&'b str> {
    let mut asked: Vec<_> = items.into_iter().filter_map(weighted).collect();
    asked.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    let tags: Vec<_> = asked.into_iter().map(|(tag, _)| tag.to_ascii_lowercase()).collect();
    // Browsers add `zh` after `zh-TW` by themselves, in the header only. It is no request for another script.
    let is_padding = |index: usize| {
        tags[..index].iter().any(|earlier| earlier.starts_with(&format!("{}-", tags[index])))
    };
    (0..tags.len())
        .filter(|&index| !is_padding(index))
        .find_map(|index| matching(&tags[index], ours))
}

/// The tag of ours for the same language, in the same script.
pub fn matching<'a>(asked: &str, ours: &[&'a str]) -> Option<&'a str> {
    let asked = kind(asked)?;
    ours.iter().copied().find(|tag| kind(tag).as_ref() == Some(&asked))
}

/// An item's value and its `q`. `None` if that is 0, which refuses it.
pub fn weighted(item: &str) -> Option<(&str, f32)> {
    let (value, parameter) = item.split_once(';').unwrap_or((item, ""));
    let weight = parameter.split_once('=').map_or(Some(1.0), |(_, q)| q.trim().parse().ok())?;
    (weight > 0.0).then_some((value.trim(), weight))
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
    assert_eq!(choice("zh-TW,zh;q=0.9"), None);
    assert_eq!(choice("zh-TW,zh-CN;q=0.9,zh;q=0.8"), Some("zh-Hans"));
    assert_eq!(choice("pt;q=0,ja"), None);
    assert_eq!(choice("en;q=0.2,pt;q=0.9"), Some("pt"));
    assert_eq!(["", "*", "zh-Hant", "not a tag;;"].map(choice), [None; 4]);
}
