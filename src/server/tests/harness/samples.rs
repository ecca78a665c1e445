//! Sample games, and the files in `tests/fixtures`.

use std::{fs, path::Path};

use serde_json::{Value, json};
use time::{Duration, OffsetDateTime, format_description::well_known::Rfc3339};

const FINISHED_GAMES: [&str; 5] = [
    "1212121",
    "4454326",
    "5465523554744653",
    "651571711647275143456752146343223234367265",
    "1574644265554",
];
const START_OF_2025: i64 = 1_735_689_600;

/// A finished game with a random id. A higher `number` gives a later game.
pub fn sample_game(number: usize) -> Value {
    let mut random = [0; 16];
    getrandom::fill(&mut random).unwrap();
    let finished_at = OffsetDateTime::from_unix_timestamp(START_OF_2025).unwrap()
        + Duration::minutes(30 * number as i64);
    let opponent = ["classic", "easy", "hard", "human"][number % 4];
    json!({
        "id": uuid::Builder::from_random_bytes(random).into_uuid().to_string(),
        "moves": FINISHED_GAMES[number % FINISHED_GAMES.len()],
        "red": "human",
        "yellow": opponent,
        "finished_at": finished_at.format(&Rfc3339).unwrap(),
    })
}

pub fn sample_games(count: usize) -> Vec<Value> {
    (0..count).map(sample_game).collect()
}

/// A copy of a JSON object, with some fields added or replaced.
pub fn with_fields(object: &Value, fields: Value) -> Value {
    let (Value::Object(mut object), Value::Object(fields)) = (object.clone(), fields) else {
        panic!("both values must be objects");
    };
    object.extend(fields);
    object.into()
}

pub fn ids_of(games: &[Value]) -> Vec<String> {
    games.iter().map(|game| game["id"].as_str().unwrap().into()).collect()
}

pub fn fixture(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name))
        .unwrap()
}

pub fn json_fixture(name: &str) -> Value {
    serde_json::from_str(&fixture(name)).unwrap()
}
