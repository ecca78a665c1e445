//! Migrates the local database from version 1. The migration is part of the first write
//! transaction, so it is atomic.

use super::{
    account::{Account, LinkState, SharingMode},
    outbox::{Outbox, OutboxEntry},
    storage::{LocalTable, Result, Transaction},
};

pub async fn from_version_1(transaction: &impl Transaction, account: &mut Account) -> Result {
    // Version 1 stored a refusal as message text. Queue those games again, so that the server
    // either accepts them or returns an error code.
    for table in [LocalTable::V1Uploads, LocalTable::V1Refused, LocalTable::V1Deletions] {
        let entry = match table {
            LocalTable::V1Deletions => OutboxEntry::Deletion,
            _ => OutboxEntry::Game,
        };
        for key in transaction.keys(table, "", None).await? {
            if let Ok(id) = key.parse() {
                Outbox(transaction).add(entry(id))?;
            }
            transaction.delete(table, &key)?;
        }
    }
    // Read the feed from the start: it omitted games that version 1 couldn't read, and version 1
    // dropped unknown fields.
    account.place = 0;
    account.has_copy = account.epoch.is_some() || !account.former_keys.is_empty();
    // Version 1 didn't record whether the device's code was shown, so assume that it was.
    account.link = match account.key {
        None => LinkState::Alone,
        Some(_) if account.former_keys.is_empty() || account.sharing != SharingMode::On => {
            LinkState::Offered
        }
        Some(_) => LinkState::Pending,
    };
    Ok(())
}
