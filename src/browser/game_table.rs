//! The table of games, read and written a [`Shelf`] at a time.

use std::collections::{BTreeMap, BTreeSet};

use super::database::{Result, StorageError, Table, Transaction};
use crate::{
    history::Shelf,
    record::{GameId, Record},
};

/// Hands over every game in no set order, and `None` for each that cannot be read.
pub async fn for_each(
    transaction: &Transaction,
    mut take: impl FnMut(Option<Record>),
) -> Result<()> {
    transaction.for_each(Table::Games, |text| Shelf::records(text).for_each(&mut take)).await
}

/// The game with each id, in the ids' order.
pub async fn find(transaction: &Transaction, ids: &[GameId]) -> Result<Vec<Option<Record>>> {
    let shelves = read(transaction, ids).await?;
    Ok(ids.iter().map(|&id| shelves.get(&Shelf::key(id))?.find(id)).collect())
}

pub async fn put(transaction: &Transaction, records: &[Record]) -> Result<()> {
    let ids: Vec<_> = records.iter().map(|record| record.id).collect();
    let mut shelves = read(transaction, &ids).await?;
    for record in records {
        let shelf = shelves.entry(Shelf::key(record.id)).or_default();
        shelf.put(record).map_err(|_| StorageError::Unavailable)?;
    }
    write(transaction, shelves)
}

pub async fn remove(transaction: &Transaction, ids: &[GameId]) -> Result<()> {
    let mut shelves = read(transaction, ids).await?;
    for &id in ids {
        shelves.entry(Shelf::key(id)).or_default().remove(id);
    }
    write(transaction, shelves)
}

/// The shelves that these ids belong on, by key.
async fn read(transaction: &Transaction, ids: &[GameId]) -> Result<BTreeMap<String, Shelf>> {
    let keys = Vec::from_iter(ids.iter().map(|&id| Shelf::key(id)).collect::<BTreeSet<_>>());
    let texts = transaction.get_each(Table::Games, &keys).await?;
    let shelves = texts.into_iter().map(|text| Shelf::from_text(&text.unwrap_or_default()));
    Ok(keys.into_iter().zip(shelves).collect())
}

fn write(transaction: &Transaction, shelves: BTreeMap<String, Shelf>) -> Result<()> {
    shelves.iter().try_for_each(|(key, shelf)| match shelf.text().as_str() {
        "" => transaction.delete(Table::Games, key),
        text => transaction.put(Table::Games, key, text),
    })
}
