//! Loads the course and its translated texts.

use std::sync::OnceLock;

use crate::{app::browser::assets, engine::course::Course, i18n::COURSE_FILE};

/// The course, and its texts in the current language.
pub struct Syllabus {
    pub course: Course,
    texts: String,
}

impl Syllabus {
    /// Fetches the course and its texts, and caches them after the first success.
    pub async fn load() -> Option<&'static Self> {
        static LOADED: OnceLock<Syllabus> = OnceLock::new();
        if LOADED.get().is_none() {
            let file = assets::fetch_text("lessons.txt");
            let (file, texts) = futures::join!(file, assets::fetch_translated(COURSE_FILE));
            let _ = LOADED.set(Self { course: Course::parse(&file?).ok()?, texts: texts? });
        }
        LOADED.get()
    }

    pub fn text(&self, key: &str) -> &str {
        let found = self.texts.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(' '));
        found.unwrap_or_default()
    }
}
