//! Just enough of IndexedDB: tables of text by text key, and transactions over all of them.
//!
//! A transaction commits by itself as soon as it has no request open, so between
//! `begin` and `commit` await nothing but the transaction's own requests.

use std::cell::RefCell;

use js_sys::{Array, Promise};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    DomException, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransaction,
    IdbTransactionMode,
};

const NAME: &str = "fourfall";
/// The format version of the tables and of the records in them.
const VERSION: u32 = 1;

#[derive(Clone, Copy)]
pub enum Table {
    /// The records, on shelves: see `game_table`.
    Games,
    /// The ids of deleted games, so that they do not come back.
    Deleted,
    /// The outbox: ids of games to upload, and of deletions to report.
    Uploads,
    Deletions,
    /// Why the server would not take a game, by its id.
    Refused,
    /// Single documents, by name.
    Documents,
}

const TABLE_NAMES: [&str; 6] = ["games", "deleted", "uploads", "deletions", "refused", "documents"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StorageError {
    #[error("this browser’s storage is full")]
    Full,
    #[error("this browser’s storage is not available")]
    Unavailable,
}

impl From<JsValue> for StorageError {
    fn from(error: JsValue) -> Self {
        let full = error
            .dyn_ref::<DomException>()
            .is_some_and(|error| error.name() == "QuotaExceededError");
        if full { Self::Full } else { Self::Unavailable }
    }
}

pub type Result<T> = std::result::Result<T, StorageError>;

thread_local! {
    static CONNECTION: RefCell<Option<IdbDatabase>> = const { RefCell::new(None) };
}

async fn connect() -> Result<IdbDatabase> {
    if let Some(database) = CONNECTION.with_borrow(Clone::clone) {
        return Ok(database);
    }
    let request =
        window().indexed_db()?.ok_or(StorageError::Unavailable)?.open_with_u32(NAME, VERSION)?;
    let opening = request.clone();
    let create_tables = Closure::once_into_js(move || -> std::result::Result<(), JsValue> {
        let database: IdbDatabase = opening.result()?.unchecked_into();
        TABLE_NAMES.into_iter().try_for_each(|name| database.create_object_store(name).map(drop))
    });
    request.set_onupgradeneeded(Some(create_tables.unchecked_ref()));
    let database: IdbDatabase = answer(request.into()).await?.unchecked_into();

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

/// Listens at once, so that many requests can be made before the first is awaited.
fn answer(request: IdbRequest) -> impl Future<Output = Result<JsValue>> {
    let settled = Promise::new(&mut |settle, _| {
        request.set_onsuccess(Some(&settle));
        request.set_onerror(Some(&settle));
    });
    async move {
        JsFuture::from(settled).await?;
        request
            .error()?
            .map_or_else(|| Ok(request.result()?), |error| Err(JsValue::from(error).into()))
    }
}

/// Dropped without [`commit`](Self::commit), it changes nothing.
pub struct Transaction {
    inner: IdbTransaction,
    ended: Promise,
}

impl Transaction {
    pub async fn begin(writing: bool) -> Result<Self> {
        let names: Array = TABLE_NAMES.into_iter().map(JsValue::from).collect();
        let mode =
            if writing { IdbTransactionMode::Readwrite } else { IdbTransactionMode::Readonly };
        let inner = connect().await?.transaction_with_str_sequence_and_mode(&names, mode)?;
        let ended = Promise::new(&mut |end, _| {
            inner.set_oncomplete(Some(&end));
            inner.set_onabort(Some(&end));
        });
        Ok(Self { inner, ended })
    }

    pub async fn get(&self, table: Table, key: &str) -> Result<Option<String>> {
        Ok(self.get_each(table, &[key.to_owned()]).await?.pop().flatten())
    }

    /// The value under each key, in the keys' order.
    pub async fn get_each(&self, table: Table, keys: &[String]) -> Result<Vec<Option<String>>> {
        let store = self.store(table)?;
        let requests =
            keys.iter().map(|key| Ok(store.get(&key.into())?)).collect::<Result<Vec<_>>>()?;
        // Requests finish in the order in which they were made.
        if let Some(last) = requests.last() {
            answer(last.clone()).await?;
        }
        requests.iter().map(|request| Ok(request.result()?.as_string())).collect()
    }

    /// Hands over every value of a table whose keys are hexadecimal.
    pub async fn for_each(&self, table: Table, mut take: impl FnMut(&str)) -> Result<()> {
        // Asked for in parts, so that one is parsed while the browser reads the next.
        const EDGES: [&str; 5] = ["", "4", "8", "c", "\u{ffff}"];
        let store = self.store(table)?;
        let ask = |edges: &[&str]| {
            let range = IdbKeyRange::bound_with_lower_open_and_upper_open(
                &edges[0].into(),
                &edges[1].into(),
                false,
                true,
            )?;
            Ok(answer(store.get_all_with_key(&range)?))
        };
        for part in EDGES.windows(2).map(ask).collect::<Result<Vec<_>>>()? {
            for value in part.await?.unchecked_into::<Array>() {
                take(value.as_string().as_deref().unwrap_or("not text"));
            }
        }
        Ok(())
    }

    pub async fn keys(&self, table: Table) -> Result<Vec<String>> {
        let keys: Array = answer(self.store(table)?.get_all_keys()?).await?.unchecked_into();
        Ok(keys.iter().filter_map(|key| key.as_string()).collect())
    }

    pub async fn count(&self, table: Table) -> Result<u32> {
        Ok(answer(self.store(table)?.count()?).await?.as_f64().unwrap_or_default() as u32)
    }

    pub fn put(&self, table: Table, key: &str, value: &str) -> Result<()> {
        Ok(self.store(table)?.put_with_key(&value.into(), &key.into()).map(drop)?)
    }

    pub fn delete(&self, table: Table, key: &str) -> Result<()> {
        Ok(self.store(table)?.delete(&key.into()).map(drop)?)
    }

    pub async fn commit(self) -> Result<()> {
        let event: web_sys::Event = JsFuture::from(self.ended.clone()).await?.unchecked_into();
        if event.type_() == "complete" {
            Ok(())
        } else {
            Err(JsValue::from(self.inner.error()).into())
        }
    }

    fn store(&self, table: Table) -> Result<IdbObjectStore> {
        Ok(self.inner.object_store(TABLE_NAMES[table as usize])?)
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        // It fails, harmlessly, if the transaction has ended.
        let _ = self.inner.abort();
    }
}
