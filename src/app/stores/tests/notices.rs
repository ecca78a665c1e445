//! Tests of notices, failed engine tasks and the page's startup state.

use std::time::Duration;

use leptos::prelude::*;

use crate::app::{
    browser::{document, fake},
    stores::{FailedEngineTasks, Notice, NoticeStore, ReadyStore},
    testing::{Browser, notices},
};
use crate::i18n::t;

#[test]
fn a_new_notice_replaces_brief_ones_and_its_own_duplicate() {
    let _browser = Browser::with_tab();
    let store = expect_context::<NoticeStore>();
    store.show(Notice::sticky("sticky"));
    store.show(Notice::report("report"));
    store.show(Notice::brief("brief"));
    store.show(Notice::sticky("sticky"));
    assert_eq!(notices(), ["report", "sticky"]);
}

#[test]
fn a_notice_with_a_button_outlasts_a_plain_one_and_a_sticky_one_never_expires() {
    let _browser = Browser::with_tab();
    let store = expect_context::<NoticeStore>();
    store.show(Notice::sticky("sticky"));
    store.show(Notice::brief("plain"));
    fake::advance(Duration::from_secs(4));
    assert_eq!(notices(), ["sticky"]);
    store.show(Notice::brief("button").with_action("Undo", || {}));
    fake::advance(Duration::from_secs(9));
    assert_eq!(notices(), ["sticky", "button"]);
    fake::advance(fake::DAY);
    assert_eq!(notices(), ["sticky"]);
}

#[test]
fn a_repeated_notice_is_not_dismissed_by_the_first_ones_timer() {
    let _browser = Browser::with_tab();
    for _ in 0..2 {
        expect_context::<NoticeStore>().show(Notice::brief("again"));
        fake::advance(Duration::from_secs(3));
    }
    assert_eq!(notices(), ["again"]);
}

#[test]
fn the_retry_notice_stays_until_the_last_failed_task_is_gone() {
    let _browser = Browser::with_tab();
    let tasks = expect_context::<FailedEngineTasks>();
    let effects = [Owner::new(), Owner::new()];
    for effect in &effects {
        effect.with(|| tasks.failure_reporter())(t!(engine_load_failed));
    }
    effects[0].cleanup();
    assert!(tasks.has_any());
    assert_eq!(notices(), [t!(engine_load_failed)]);
    effects[1].cleanup();
    assert!(!tasks.has_any() && notices().is_empty());
}

#[test]
fn retrying_runs_only_the_tasks_that_failed() {
    let _browser = Browser::with_tab();
    let tasks = expect_context::<FailedEngineTasks>();
    let run_counts = [true, false].map(|fails| {
        Memo::new(move |runs: Option<&u32>| {
            let report_failure = tasks.failure_reporter();
            if fails && runs.is_none() {
                report_failure(t!(engine_load_failed));
            }
            runs.map_or(1, |runs| runs + 1)
        })
    });
    assert_eq!(run_counts.map(|runs| runs.get()), [1, 1]);
    tasks.retry_all();
    assert_eq!(run_counts.map(|runs| runs.get()), [2, 1]);
    assert!(!tasks.has_any());
}

#[test]
fn the_page_settles_once_it_has_loaded_and_every_guard_is_dropped() {
    let _browser = Browser::with_tab();
    let ready = expect_context::<ReadyStore>();
    drop(ready.hold());
    fake::advance(Duration::ZERO);
    assert!(!ready.get() && !ready.has_settled());

    ready.mark_loaded();
    let guard = ready.hold();
    fake::advance(Duration::ZERO);
    assert!(ready.get() && !ready.has_settled());

    drop(guard);
    fake::advance(Duration::ZERO);
    assert!(ready.has_settled() && document::root_attribute("data-ready").is_some());
}

#[test]
fn leaving_a_page_dismisses_its_notices_but_not_one_about_leaving_it() {
    let _browser = Browser::with_tab();
    let store = expect_context::<NoticeStore>();
    store.show(Notice::sticky("sticky"));
    store.show(Notice::page_error("error"));
    store.show(Notice::report("report"));
    fake::advance(Duration::from_secs(2));
    store.show(Notice::brief("just now"));
    store.dismiss_on_navigation();
    assert_eq!(notices(), ["sticky", "just now"]);
}
