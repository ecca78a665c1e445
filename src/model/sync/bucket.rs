//! A bucket: several game records stored as one database value.
//!
//! IndexedDB's cost per value is far higher than its cost per byte, so 256 values of 40 games each
//! load three times as fast as 10,000 values of one game.

use crate::model::record::{GameId, Record};

/// The games whose ids have the same [key](Self::key), as one line of JSON each. Damaged lines are
/// preserved.
#[derive(Default)]
pub struct Bucket {
    lines: Vec<String>,
}

impl Bucket {
    /// The storage key of the bucket that a game belongs in.
    pub fn key(id: GameId) -> String {
        format!("{:02x}", id.hash_byte())
    }

    pub fn from_text(text: &str) -> Self {
        Self { lines: text.lines().map(String::from).collect() }
    }

    pub fn to_text(&self) -> String {
        self.lines.join("\n")
    }

    /// Parses a bucket's text. Yields `None` for each damaged line.
    pub fn records(text: &str) -> impl Iterator<Item = Option<Record>> {
        text.lines().map(parse)
    }

    pub fn find(&self, id: GameId) -> Option<Record> {
        let prefix = line_prefix(id);
        parse(self.lines.iter().find(|line| line.starts_with(&prefix))?)
    }

    /// Inserts a record, replacing any line with the same id.
    pub fn put(&mut self, record: &Record) -> serde_json::Result<()> {
        let line = serde_json::to_string(record)?;
        self.remove(record.id);
        self.lines.push(line);
        Ok(())
    }

    /// Removes and returns the first line that can't be parsed.
    pub fn take_damaged(&mut self) -> Option<String> {
        let index = self.lines.iter().position(|line| parse(line).is_none())?;
        Some(self.lines.remove(index))
    }

    pub fn remove(&mut self, id: GameId) {
        let prefix = line_prefix(id);
        self.lines.retain(|line| !line.starts_with(&prefix));
    }
}

/// A record is serialized with its id first, so its line can be found without parsing the others.
fn line_prefix(id: GameId) -> String {
    format!(r#"{{"id":"{id}""#)
}

fn parse(line: &str) -> Option<Record> {
    serde_json::from_str(line).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Seat;

    #[test]
    fn changing_one_game_leaves_the_other_lines_intact() {
        let [first, second] =
            [1, 2].map(|number| Record::sample(number, "1212121", Seat::Human, Seat::Human));
        let mut bucket = Bucket::from_text("{");
        [first, second, first].iter().for_each(|record| bucket.put(record).unwrap());
        assert_eq!(
            Bucket::records(&bucket.to_text()).collect::<Vec<_>>(),
            [None, Some(second), Some(first)]
        );

        let mut bucket = Bucket::from_text(&bucket.to_text());
        bucket.remove(second.id);
        assert_eq!([first, second].map(|record| bucket.find(record.id)), [Some(first), None]);
        bucket.remove(first.id);
        assert_eq!(bucket.to_text(), "{");
    }

    #[test]
    fn bucket_keys_match_the_stored_format() {
        assert_eq!(Bucket::key("00000000-0000-4000-8000-000000000001".parse().unwrap()), "c1");
    }
}
