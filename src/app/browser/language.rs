//! Sets up `i18n` in the browser: the first screen's messages come from the HTML, and plurals,
//! numbers and lists are formatted by `Intl`.

use js_sys::{
    Array,
    Intl::{ListFormat, NumberFormat, PluralRules},
    Object,
};
use wasm_bindgen::JsValue;

use super::document;
use crate::i18n::{self, ListStyle, LocaleFormatter, MessageBundle};

/// A locale extension that selects Western digits, which the board's columns use in every language.
const WESTERN_DIGITS: &str = "-u-nu-latn";

/// Installs the page's messages and formatting rules. Must run before hydration.
pub fn install() {
    let table = document::find("meta[name=words]").and_then(|meta| meta.get_attribute("content"));
    i18n::install_table(MessageBundle::FirstScreen, table.unwrap_or_default().leak());
    let tag = document::language();
    // The English text is British: "3, 4 and 5", with no serial comma.
    let tag = if tag == "en" { "en-GB".into() } else { tag } + WESTERN_DIGITS;
    i18n::install_formatter(Box::new(BrowserIntl { locales: Array::of1(&tag.into()) }));
}

struct BrowserIntl {
    locales: Array,
}

impl LocaleFormatter for BrowserIntl {
    fn plural_form(&self, count: i64) -> String {
        PluralRules::new(&self.locales, &Object::new()).select(count as f64).into()
    }

    fn format_grouped(&self, number: i64) -> String {
        let format = NumberFormat::new(&self.locales, &Object::new()).format();
        let text = format.call1(&JsValue::UNDEFINED, &(number as f64).into());
        text.ok().and_then(|text| text.as_string()).unwrap_or_default()
    }

    fn join_list(&self, items: &[String], joint: ListStyle) -> String {
        let options = Object::new();
        if joint == ListStyle::Comma {
            let _ = js_sys::Reflect::set(&options, &"style".into(), &"narrow".into());
        }
        let items: Array = items.iter().map(JsValue::from).collect();
        ListFormat::new(&self.locales, &options).format(&items).into()
    }
}
