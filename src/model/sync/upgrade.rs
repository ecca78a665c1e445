//! From version 1 of the archive. It is part of the first transaction that writes, so it happens whole or not at all.

use super::{
    account::{Account, Link, Sharing},
    outbox::{Change, Outbox},
    storage::{Result, Table, Transaction},
};

pub async fn from_version_1(transaction: &impl Transaction, account: &mut Account) -> Result {
    // A refusal was kept in the server's words. Sent again, the game comes back with a code, or is taken.
    for table in [Table::Uploads, Table::Refused, Table::Deletions] {
        let entry = if table == Table::Deletions { Change::Deletion } else { Change::Game };
        for key in transaction.keys(table, "", None).await? {
            if let Ok(id) = key.parse() {
                Outbox(transaction).add(entry(id))?;
            }
            transaction.delete(table, &key)?;
        }
    }
    // The feed left out what version 1 could not read, and version 1 dropped the fields that it did not know.
    account.place = 0;
    account.has_copy = account.epoch.is_some() || !account.former_keys.is_empty();
    // Whether its code was ever shown is not known.
    account.link = match account.key {
        None => Link::Alone,
        Some(_) if account.former_keys.is_empty() || account.sharing != Sharing::On => {
            Link::Offered
        }
        Some(_) => Link::Pending,
    };
    Ok(())
}
