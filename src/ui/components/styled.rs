use leptos::{either::Either, prelude::*, task::spawn_local};

use crate::{browser::assets, ui::stores::Ready, words::t};

/// Builds its children once the styles of `style/on-demand` are there.
#[component]
pub fn Styled<C: IntoView + 'static>(children: TypedChildrenFn<C>) -> impl IntoView {
    let (has_styles, hold) = (RwSignal::new(None), expect_context::<Ready>().hold());
    let children = children.into_inner();
    spawn_local(async move {
        has_styles.try_set(Some(assets::add_styles().await));
        drop(hold);
    });
    move || {
        Some(match has_styles.get()? {
            true => Either::Left(untrack(|| children())),
            false => Either::Right(view! { <p class="empty-state">{t!(part_not_loaded)}</p> }),
        })
    }
}
