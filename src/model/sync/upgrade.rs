//! Migrates the local database from version 1. The migration is part of the first write
//! transaction, so it is atomic.

use super::{
    account::{Account, Link, Sharing},
    outbox::{Change, Outbox},
    storage::{Result, Table, Transaction},
};

pub async fn from_version_1(transaction: &impl Transaction, account: &mut Account) -> Result {
    // Version 1 stored a refusal as message text. Queue those games again, so that the server
    // either accepts them or returns an error code.
    for table in [Table::Uploads, Table::Refused, Table::Deletions] {
        let entry = if table == Table::Deletions { Change::Deletion } else { Change::Game };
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
        None => Link::Alone,
        Some(_) if account.former_keys.is_empty() || account.sharing != Sharing::On => {
            Link::Offered
        }
        Some(_) => Link::Pending,
    };
    Ok(())
}
