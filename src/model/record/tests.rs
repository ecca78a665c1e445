//! Tests for validating, serializing and comparing records.

use serde_json::{Value, json};

use super::*;

/// Validates a minimal record with `overrides` applied to its fields.
fn read(overrides: &Value) -> Result<Record, RecordError> {
    let mut fields = json!({
        "id": "3c4b2a19-8e7d-4f60-9a5b-1d2e3f405162", "moves": "1212121",
        "red": "human", "yellow": "human", "finished_at": "2026-03-01T18:30:00Z",
    });
    fields.as_object_mut().unwrap().extend(overrides.as_object().unwrap().clone());
    serde_json::from_str::<RawRecord>(&fields.to_string()).unwrap().validate()
}

#[test]
fn a_stated_result_is_used_only_with_an_ending() {
    for stated in [json!("yellow"), json!(7), json!({})] {
        assert_eq!(read(&json!({"result": stated})).unwrap().outcome(), Outcome::Win(Color::Red));
    }
    let resigned = read(&json!({"moves": "44", "ending": "resigned", "result": "yellow"})).unwrap();
    assert_eq!(resigned.outcome(), Outcome::Win(Color::Yellow));
}

#[test]
fn inconsistent_fields_are_rejected_with_the_matching_error() {
    for (overrides, error) in [
        (json!({"moves": "44", "result": "red"}), RecordError::Unfinished),
        (json!({"ending": "resigned", "result": "red"}), RecordError::EndedOnTheBoard),
        (json!({"moves": "44", "ending": "bored", "result": "red"}), RecordError::Ending),
        (json!({"moves": "44", "ending": "timeout"}), RecordError::Result),
        (json!({"moves": "44", "ending": "agreed", "result": "red"}), RecordError::Result),
        (json!({"moves": "44", "ending": "resigned", "result": "draw"}), RecordError::Result),
        (json!({"venue": "link"}), RecordError::Venue),
        (json!({"venue": "computer"}), RecordError::Venue),
        (json!({"side": "red"}), RecordError::Venue),
        (json!({"yellow": "hard", "side": "yellow"}), RecordError::Venue),
        (json!({"yellow": "hard", "venue": "link", "side": "red"}), RecordError::Venue),
        (
            json!({"venue": "link", "side": "red", "friend": "x".repeat(500)}),
            NameError::TooLong.into(),
        ),
        (json!({"red": null}), RecordError::Missing("red")),
    ] {
        assert_eq!(read(&overrides), Err(error), "{overrides}");
    }
}

#[test]
fn side_and_venue_follow_from_the_seats_unless_the_game_was_by_link() {
    for (overrides, venue, side) in [
        (json!({}), Venue::Screen, None),
        (json!({"red": "easy"}), Venue::Computer, Some(Color::Yellow)),
        (
            json!({"yellow": "easy", "venue": "computer", "side": "red"}),
            Venue::Computer,
            Some(Color::Red),
        ),
        (
            json!({"venue": "link", "side": "yellow", "friend": "Ann"}),
            Venue::Link,
            Some(Color::Yellow),
        ),
    ] {
        let record = read(&overrides).unwrap();
        assert_eq!((record.venue(), record.side()), (venue, side));
        assert_eq!(read(&serde_json::to_value(record).unwrap()), Ok(record));
    }
}

#[test]
fn a_copy_that_has_lost_its_side_is_still_the_same_game() {
    let bare = read(&json!({})).unwrap();
    let [red, yellow] = Color::ALL.map(|side| bare.with_link_venue(side, None).unwrap());
    assert_eq!(
        [bare.more_complete(red), red.more_complete(bare), red.more_complete(yellow)],
        [Some(red), Some(red), None]
    );
    let [ann, bob] =
        ["Ann", "Bob"].map(|name| bare.with_link_venue(Color::Red, name.parse().ok()).unwrap());
    assert_eq!(
        [bare.more_complete(ann), ann.more_complete(red), ann.more_complete(bob)],
        [Some(ann), Some(ann), None]
    );
}

#[test]
fn a_copy_that_has_lost_its_colours_is_still_the_same_game() {
    let (usual, swapped) = (read(&json!({})).unwrap(), read(&json!({"first": "yellow"})).unwrap());
    assert_eq!((usual.palette, swapped.palette), (Palette::RedFirst, Palette::YellowFirst));
    assert_eq!([usual.more_complete(swapped), swapped.more_complete(usual)], [Some(swapped); 2]);
    assert_eq!(read(&serde_json::to_value(swapped).unwrap()), Ok(swapped));
}

#[test]
fn an_abandoned_game_is_written_as_a_timeout_and_is_the_same_game_without_its_flag() {
    let mut fields = json!({"moves": "44", "ending": "timeout", "result": "red"});
    let timeout = read(&fields).unwrap();
    fields["abandoned"] = true.into();
    let abandoned = read(&fields).unwrap();
    assert_eq!(abandoned.ending(), Some(Ending::Abandoned));
    let serialized = serde_json::to_value(abandoned).unwrap();
    assert_eq!(
        [&serialized["ending"], &serialized["abandoned"]],
        [&json!("timeout"), &json!(true)]
    );
    assert_eq!(timeout.more_complete(abandoned), Some(abandoned));
}
