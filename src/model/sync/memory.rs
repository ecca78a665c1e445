//! An in-memory [`Storage`], for tests.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    pin::pin,
    rc::Rc,
    task::{Context, Poll, Waker},
};

use super::{
    status::SyncStatus,
    storage::{Access, LocalTable, Result, Storage, StorageError, Transaction},
};
use crate::model::game_history::Ledger;

/// The values of all tables, by table and key.
pub type MemoryRows = BTreeMap<(LocalTable, String), String>;

/// An in-memory local database.
#[derive(Default)]
pub struct MemoryDisk {
    pub rows: RefCell<MemoryRows>,
    /// While set, any commit that changes data fails.
    pub is_full: Cell<bool>,
    /// The ledger and the status from the last commit.
    pub last_commit: RefCell<(Ledger, SyncStatus)>,
}

impl MemoryDisk {
    pub fn status(&self) -> SyncStatus {
        self.last_commit.borrow().1
    }
}

/// A transaction on a copy of the rows. It never suspends, so transactions can't overlap.
pub struct MemoryTransaction {
    disk: Rc<MemoryDisk>,
    rows: RefCell<MemoryRows>,
}

impl Storage for Rc<MemoryDisk> {
    type Transaction = MemoryTransaction;

    async fn begin(&self, _: Access) -> Result<MemoryTransaction> {
        Ok(MemoryTransaction { disk: self.clone(), rows: self.rows.clone() })
    }

    fn notify_commit(&self, ledger: Ledger, status: SyncStatus) {
        self.last_commit.replace((ledger, status));
    }
}

impl Transaction for MemoryTransaction {
    async fn get_many(&self, table: LocalTable, keys: &[String]) -> Result<Vec<Option<String>>> {
        Ok(keys.iter().map(|key| self.rows.borrow().get(&(table, key.clone())).cloned()).collect())
    }

    async fn for_each(&self, table: LocalTable, visit: &mut dyn FnMut(&str)) -> Result {
        let rows = self.rows.borrow();
        rows.iter()
            .filter(|((row_table, _), _)| *row_table == table)
            .for_each(|(_, value)| visit(value));
        Ok(())
    }

    async fn keys(
        &self,
        table: LocalTable,
        prefix: &str,
        limit: Option<u32>,
    ) -> Result<Vec<String>> {
        let rows = self.rows.borrow();
        let keys =
            rows.keys().filter(|(row_table, key)| *row_table == table && key.starts_with(prefix));
        Ok(keys.take(limit.unwrap_or(u32::MAX) as usize).map(|(_, key)| key.clone()).collect())
    }

    async fn count(&self, table: LocalTable, prefix: &str) -> Result<u32> {
        Ok(self.keys(table, prefix, None).await?.len() as u32)
    }

    fn put(&self, table: LocalTable, key: &str, value: &str) -> Result {
        self.rows.borrow_mut().insert((table, key.into()), value.into());
        Ok(())
    }

    fn delete(&self, table: LocalTable, key: &str) -> Result {
        self.rows.borrow_mut().remove(&(table, key.into()));
        Ok(())
    }

    async fn commit(self) -> Result {
        if self.disk.is_full.get() && self.rows != self.disk.rows {
            return Err(StorageError::Full);
        }
        self.disk.rows.swap(&self.rows);
        Ok(())
    }
}

/// Polls a future once and returns its output. Panics if the future is not ready.
pub fn run_now<T>(future: impl Future<Output = T>) -> T {
    match pin!(future).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => panic!("it waited"),
    }
}
