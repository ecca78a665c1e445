//! A labelled `<select>` whose options are typed values.

use leptos::prelude::*;

use crate::app::stores::ReadyStore;

/// The options and state of a [`Select`]. The value type is erased, so that the wasm contains only
/// one copy of the view.
pub struct SelectOptions {
    /// Each option's value and text.
    options: Vec<(&'static str, String)>,
    /// The label and size of each `<optgroup>`. The groups hold the last of the options.
    groups: Vec<(&'static str, usize)>,
    selected: Signal<&'static str>,
    on_choose: Callback<String>,
}

impl SelectOptions {
    /// Puts the last options in groups, each given by its label and its size.
    pub fn with_groups(self, groups: Vec<(&'static str, usize)>) -> Self {
        Self { groups, ..self }
    }
}

/// Builds [`SelectOptions`]. Each option is a value, its HTML `value` attribute, and its label.
pub fn select_options<T: Copy + PartialEq + Send + Sync + 'static>(
    options: impl IntoIterator<Item = (T, &'static str, impl Into<String>)>,
    selected: impl Fn() -> T + Send + Sync + 'static,
    on_choose: impl Fn(T) + Send + Sync + 'static,
) -> SelectOptions {
    let (values, options): (Vec<_>, _) =
        options.into_iter().map(|(value, name, text)| ((value, name), (name, text.into()))).unzip();
    let names = values.clone();
    SelectOptions {
        options,
        groups: Vec::new(),
        selected: Signal::derive(move || {
            names.iter().find(|(value, _)| *value == selected()).map_or("", |&(_, name)| name)
        }),
        on_choose: Callback::new(move |chosen: String| {
            if let Some(&(value, _)) = values.iter().find(|(_, name)| *name == chosen) {
                on_choose(value);
            }
        }),
    }
}

/// A labelled `<select>`.
#[component]
pub fn Select(
    id: &'static str,
    label: &'static str,
    options: SelectOptions,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    let ready = expect_context::<ReadyStore>();
    let SelectOptions { options, groups, selected, on_choose } = options;
    let option = move |(value, text)| {
        // Set both: the server can only render the attribute, and later changes only take effect
        // through the property.
        let is_initial = selected.get_untracked() == value;
        view! { <option value=value selected=is_initial prop:selected=move || selected.get() == value>{text}</option> }
    };
    let ungrouped = options.len() - groups.iter().map(|&(_, size)| size).sum::<usize>();
    let mut options = options.into_iter();
    let mut take = move |count| options.by_ref().take(count).map(option).collect_view();
    let first = take(ungrouped);
    let group = |(label, size)| view! { <optgroup label=label>{take(size)}</optgroup> };
    let groups = groups.into_iter().map(group).collect_view();
    view! {
        <div class="form-field">
            <label for=id>{label}</label>
            <select
                id=id
                autocomplete="off"
                disabled=move || !ready.get() || disabled.get()
                on:change=move |event| on_choose.run(event_target_value(&event))
            >
                {first}
                {groups}
            </select>
        </div>
    }
}
