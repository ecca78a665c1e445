//! The IndexedDB implementation of the sync [`Storage`] trait.
//!
//! It calls `web-sys` directly. The `idb` crate frees a request's callbacks when its future is
//! dropped, so cancelling an import or aborting a transaction would throw in the page.

use std::cell::RefCell;

use js_sys::{Array, Promise};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{
    DomException, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransaction,
    IdbTransactionMode,
};

use crate::model::{
    game_history::Ledger,
    sync::{self, Access, LocalTable, Storage, StorageError, SyncStatus},
};

const NAME: &str = "fourfall";
/// The schema version, which covers the tables and their records. An older release cannot open a
/// database with a newer version.
const VERSION: u32 = 3;

/// The device's local database, in IndexedDB.
pub struct IndexedDb<F> {
    /// Called with the new ledger and sync status after each commit.
    pub on_commit: F,
}

impl<F: Fn(Ledger, SyncStatus)> Storage for IndexedDb<F> {
    type Transaction = IndexedDbTransaction;

    async fn begin(&self, access: Access) -> Result<IndexedDbTransaction> {
        let names = Array::from_iter(LocalTable::ALL.map(|table| JsValue::from(table.name())));
        let mode = match access {
            Access::Read => IdbTransactionMode::Readonly,
            Access::Write => IdbTransactionMode::Readwrite,
        };
        let inner = connect().await?.transaction_with_str_sequence_and_mode(&names, mode)?;
        let ended = Promise::new(&mut |end, _| {
            inner.set_oncomplete(Some(&end));
            inner.set_onabort(Some(&end));
        });
        Ok(IndexedDbTransaction { inner, ended })
    }

    fn notify_commit(&self, ledger: Ledger, status: SyncStatus) {
        (self.on_commit)(ledger, status);
    }
}

impl From<JsValue> for StorageError {
    fn from(error: JsValue) -> Self {
        match error.dyn_ref::<DomException>() {
            Some(error) if error.name() == "QuotaExceededError" => Self::Full,
            _ => Self::Unavailable,
        }
    }
}

type Result<T = ()> = std::result::Result<T, StorageError>;

thread_local! {
    static CONNECTION: RefCell<Option<IdbDatabase>> = const { RefCell::new(None) };
}

async fn connect() -> Result<IdbDatabase> {
    if let Some(database) = CONNECTION.with_borrow(Clone::clone) {
        return Ok(database);
    }
    let factory = window().indexed_db()?.ok_or(StorageError::Unavailable)?;
    let request = factory.open_with_u32(NAME, VERSION)?;
    let opening = request.clone();
    // Only create tables here. Their contents are migrated in `model::sync`, where that can be
    // tested.
    let create_tables = Closure::once_into_js(move || -> std::result::Result<(), JsValue> {
        let database: IdbDatabase = opening.result()?.unchecked_into();
        let existing = database.object_store_names();
        let names = LocalTable::ALL.map(LocalTable::name);
        let mut missing = names.into_iter().filter(|name| !existing.contains(name));
        missing.try_for_each(|name| database.create_object_store(name).map(drop))
    });
    request.set_onupgradeneeded(Some(create_tables.unchecked_ref()));
    let database: IdbDatabase = request_result(request.into()).await?.unchecked_into();

    // A newer version in another tab cannot upgrade the tables while this connection is open.
    let closing = database.clone();
    let close = Closure::<dyn Fn()>::new(move || {
        closing.close();
        CONNECTION.set(None);
    })
    .into_js_value();
    database.set_onversionchange(Some(close.unchecked_ref()));
    database.set_onclose(Some(close.unchecked_ref()));
    CONNECTION.set(Some(database.clone()));
    Ok(database)
}

/// Resolves to the request's result. The handlers are attached immediately, so that many requests
/// can be started before the first is awaited.
fn request_result(request: IdbRequest) -> impl Future<Output = Result<JsValue>> {
    let settled = Promise::new(&mut |settle, _| {
        request.set_onsuccess(Some(&settle));
        request.set_onerror(Some(&settle));
    });
    async move {
        settled.await?;
        let Some(error) = request.error()? else { return Ok(request.result()?) };
        Err(JsValue::from(error).into())
    }
}

/// An IndexedDB transaction over all tables. Dropping it before it commits aborts it.
pub struct IndexedDbTransaction {
    inner: IdbTransaction,
    ended: Promise,
}

impl sync::Transaction for IndexedDbTransaction {
    async fn get_many(&self, table: LocalTable, keys: &[String]) -> Result<Vec<Option<String>>> {
        let store = self.object_store(table)?;
        let requests = keys.iter().map(|key| Ok(store.get(&key.into())?));
        let requests = requests.collect::<Result<Vec<_>>>()?;
        // Requests finish in the order in which they were made.
        if let Some(last) = requests.last() {
            request_result(last.clone()).await?;
        }
        requests.iter().map(|request| Ok(request.result()?.as_string())).collect()
    }

    async fn for_each(&self, table: LocalTable, visit: &mut dyn FnMut(&str)) -> Result {
        // Read in 16 key ranges, so that one batch is parsed while the browser reads the next. Most
        // keys are hexadecimal.
        let mut bounds: Vec<_> = (0..256).step_by(16).map(|key| format!("{key:02x}")).collect();
        bounds[0].clear();
        bounds.push("\u{ffff}".into());
        let store = self.object_store(table)?;
        let request_range = |bounds: &[String]| {
            let (from, to) = (JsValue::from(&bounds[0]), JsValue::from(&bounds[1]));
            let range = IdbKeyRange::bound_with_lower_open_and_upper_open(&from, &to, false, true)?;
            Ok(request_result(store.get_all_with_key(&range)?))
        };
        for batch in bounds.windows(2).map(request_range).collect::<Result<Vec<_>>>()? {
            for value in batch.await?.unchecked_into::<Array>() {
                visit(value.as_string().as_deref().unwrap_or("not text"));
            }
        }
        Ok(())
    }

    async fn keys(
        &self,
        table: LocalTable,
        prefix: &str,
        limit: Option<u32>,
    ) -> Result<Vec<String>> {
        let (store, range) = (self.object_store(table)?, prefix_range(prefix)?);
        let request = store.get_all_keys_with_key_and_limit(&range, limit.unwrap_or(u32::MAX))?;
        let keys: Array = request_result(request).await?.unchecked_into();
        Ok(keys.iter().filter_map(|key| key.as_string()).collect())
    }

    async fn count(&self, table: LocalTable, prefix: &str) -> Result<u32> {
        let request = self.object_store(table)?.count_with_key(&prefix_range(prefix)?)?;
        Ok(request_result(request).await?.as_f64().unwrap_or_default() as u32)
    }

    fn put(&self, table: LocalTable, key: &str, value: &str) -> Result<()> {
        Ok(self.object_store(table)?.put_with_key(&value.into(), &key.into()).map(drop)?)
    }

    fn delete(&self, table: LocalTable, key: &str) -> Result<()> {
        Ok(self.object_store(table)?.delete(&key.into()).map(drop)?)
    }

    async fn commit(self) -> Result<()> {
        let event: web_sys::Event = self.ended.clone().await?.unchecked_into();
        if event.type_() == "complete" {
            Ok(())
        } else {
            Err(JsValue::from(self.inner.error()).into())
        }
    }
}

impl IndexedDbTransaction {
    fn object_store(&self, table: LocalTable) -> Result<IdbObjectStore> {
        Ok(self.inner.object_store(table.name())?)
    }
}

/// The range of keys that start with `prefix`.
fn prefix_range(prefix: &str) -> Result<JsValue> {
    Ok(IdbKeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into())?.into())
}

impl Drop for IndexedDbTransaction {
    fn drop(&mut self) {
        // This fails harmlessly if the transaction has already ended.
        let _ = self.inner.abort();
    }
}
