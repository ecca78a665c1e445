//! Assertions on part of a JSON value or a text.

use serde_json::Value;

/// Whether `actual` has everything in `expected`. An object may have more fields, at any depth, but
/// an array must have the same length. A missing field doesn't match `null`.
pub fn includes(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Object(actual), Value::Object(expected)) => expected
            .iter()
            .all(|(name, field)| actual.get(name).is_some_and(|found| includes(found, field))),
        (Value::Array(actual), Value::Array(expected)) => {
            actual.len() == expected.len()
                && actual.iter().zip(expected).all(|(found, item)| includes(found, item))
        }
        _ => actual == expected,
    }
}

#[track_caller]
pub fn assert_includes(actual: &Value, expected: Value) {
    assert!(includes(actual, &expected), "expected {expected}\n   found {actual}");
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "expected `{part}` in: {text}");
}

#[test]
fn a_partial_match_allows_extra_fields_and_nothing_else() {
    use serde_json::json;
    let actual = json!({"list": [{"a": 1, "b": 2}], "empty": null});
    assert!(includes(&actual, &json!({"list": [{"a": 1}], "empty": null})));
    for expected in [json!({"list": [{"a": 2}]}), json!({"list": []}), json!({"missing": null})] {
        assert!(!includes(&actual, &expected), "{expected}");
    }
}
