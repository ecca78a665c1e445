//! A server that runs inside the test, and can be stopped and started again.

use std::{
    cell::{Ref, RefCell},
    net::{Ipv4Addr, SocketAddr},
    rc::Rc,
    sync::LazyLock,
    time::{Duration, Instant},
};

use axum::{Router, body::Body, extract::ConnectInfo, http::Request, response::Response};
use serde_json::Value;
use tokio::{net::TcpListener, sync::oneshot, task::JoinHandle};
use tower::ServiceExt;

use super::{TestDatabase, TestResponse, eventually};
use crate::{
    db::Db,
    i18n::Language,
    server::{self, AppState, Hosting, Limits, Site, router},
};

/// The site for the tests that don't read it, which is rendered only once.
static ENGLISH_SITE: LazyLock<Site> = LazyLock::new(|| build_site(&[Language::ENGLISH], ""));

pub fn build_site(languages: &[Language], origin: &str) -> Site {
    let (languages, base, origin) = (languages.into(), String::new(), origin.into());
    Site::assemble(Hosting { languages, has_database: true, retention_days: None, base, origin })
        .unwrap()
}

/// The settings that `fourfall serve` takes from its flags.
#[derive(Clone)]
pub struct Options {
    pub site: Site,
    pub limits: Option<Limits>,
    pub trusted_proxies: Option<u8>,
    pub max_games: u32,
}

impl Default for Options {
    fn default() -> Self {
        let (site, limits) = (ENGLISH_SITE.clone(), Some(Limits::DEFAULT));
        Self { site, limits, trusted_proxies: None, max_games: 100_000 }
    }
}

impl Options {
    /// Like `--rate-limit 0`.
    pub fn unlimited() -> Self {
        Self { limits: None, ..Self::default() }
    }

    pub fn with_limits(limits: Limits) -> Self {
        Self { limits: Some(limits), ..Self::default() }
    }

    pub fn with_rate_limit(per_minute: u32) -> Self {
        let [requests_per_minute, game_requests_per_minute] = [per_minute.try_into().unwrap(); 2];
        Self::with_limits(Limits {
            requests_per_minute,
            game_requests_per_minute,
            ..Limits::DEFAULT
        })
    }
}

/// A handle to a server, which stays valid across restarts.
///
/// [`server::serve`] runs the background tasks, the shutdown and a loopback listener. Requests go
/// straight to the router, except those sent on a [`Socket`](super::Socket).
#[derive(Clone)]
pub struct TestServer {
    database: Option<TestDatabase>,
    options: Rc<Options>,
    running: Rc<RefCell<Option<Running>>>,
}

struct Running {
    state: AppState,
    router: Router,
    address: SocketAddr,
    stop: oneshot::Sender<()>,
    task: JoinHandle<()>,
}

impl TestServer {
    pub async fn new(database: &TestDatabase) -> Self {
        Self::with_options(database, Options::default()).await
    }

    pub async fn with_options(database: &TestDatabase, options: Options) -> Self {
        Self::try_new(Some(database), options).await.unwrap()
    }

    pub async fn without_database(options: Options) -> Self {
        Self::try_new(None, options).await.unwrap()
    }

    /// Fails if the server refuses to use the database.
    pub async fn try_new(
        database: Option<&TestDatabase>,
        options: Options,
    ) -> anyhow::Result<Self> {
        let server =
            Self { database: database.cloned(), options: options.into(), running: Rc::default() };
        server.try_start().await.map(|()| server)
    }

    /// Two servers that start together on PostgreSQL. An SQLite file allows only one server, so
    /// there both handles are to the same one.
    pub async fn pair(database: &TestDatabase, options: Options) -> [Self; 2] {
        let start = || Self::with_options(database, options.clone());
        if database.is_sqlite() {
            let server = start().await;
            return [server.clone(), server];
        }
        tokio::join!(start(), start()).into()
    }

    /// Starts a stopped server again, with nothing kept in memory.
    pub async fn start(&self) {
        self.try_start().await.unwrap();
    }

    async fn try_start(&self) -> anyhow::Result<()> {
        let Options { site, limits, trusted_proxies, max_games } = Options::clone(&self.options);
        let url = self.database.as_ref().map(|database| database.url.parse().unwrap());
        let db = url.map(|url| Db::new(url, max_games));
        if let Some(db) = &db {
            db.open().await?;
        }
        let state = AppState::new(site, db, limits, trusted_proxies);
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let (address, (stop, stopped)) = (listener.local_addr()?, oneshot::channel());
        let stopped = async { _ = stopped.await };
        let task = tokio::spawn(server::serve(listener, None, state.clone(), stopped));
        let router = router::router(state.clone());
        self.running.replace(Some(Running { state: state.clone(), router, address, stop, task }));
        // The background tasks read the database as they start. Let them finish, so that they
        // don't race with a test that changes the database behind the server's back.
        if let Some(db) = &state.db {
            // Yield once for `serve` to spawn the tasks, and once for them to start.
            tokio::task::yield_now().await;
            tokio::task::yield_now().await;
            eventually("the database is idle", async || db.stats().busy_connections == 0).await;
        }
        Ok(())
    }

    /// Shuts down gracefully, and waits until the database is closed.
    pub async fn stop(&self) {
        let Running { stop, task, .. } = self.running.take().expect("the server is stopped");
        stop.send(()).unwrap();
        task.await.unwrap();
    }

    /// Stops the server, changes its database, and starts it again.
    pub async fn restart_after(&self, sql: &str) {
        self.stop().await;
        self.database.as_ref().unwrap().execute(sql).await;
        self.start().await;
    }

    pub fn address(&self) -> SocketAddr {
        self.running().address
    }

    /// Sends a request from a loopback address. The response's body is left unread.
    pub async fn send(&self, request: Request<Body>) -> Response {
        let router = self.running().router.clone();
        send_to(router, request).await
    }

    pub async fn get(&self, path: &str, headers: &[(&str, &str)]) -> TestResponse {
        TestResponse::read(self.send(request("GET", path, headers, Body::empty())).await).await
    }

    /// Calls a server function with exactly these arguments. The response's body is left unread.
    pub async fn post(&self, function: &str, args: &Value, headers: &[(&str, &str)]) -> Response {
        let (path, body) = (format!("/api/{function}"), args.to_string());
        let length = body.len().to_string();
        let defaults = [("content-type", "application/json"), ("content-length", &length)];
        self.send(request("POST", &path, &[&defaults, headers].concat(), body.into())).await
    }

    /// The status of `/healthz`. A check that ran into its 2 s timeout is repeated, because on a
    /// busy machine that says nothing about the database.
    pub async fn health(&self) -> u16 {
        for _ in 0..10 {
            let start = Instant::now();
            let status = self.get("/healthz", &[]).await.status;
            if status == 200 || start.elapsed() < Duration::from_secs(2) {
                return status;
            }
        }
        panic!("every health check timed out");
    }

    /// The text that `--metrics-addr` serves.
    pub async fn metrics(&self) -> String {
        let router = router::metrics_router(self.running().state.clone());
        let response = send_to(router, request("GET", "/metrics", &[], Body::empty())).await;
        TestResponse::read(response).await.text
    }

    fn running(&self) -> Ref<'_, Running> {
        Ref::map(self.running.borrow(), |running| running.as_ref().expect("the server is stopped"))
    }
}

/// A later header replaces an earlier one with the same name.
fn request(method: &str, path: &str, headers: &[(&str, &str)], body: Body) -> Request<Body> {
    let mut request = Request::builder().method(method).uri(path).body(body).unwrap();
    for (name, value) in headers {
        let name: axum::http::HeaderName = name.parse().unwrap();
        request.headers_mut().insert(name, value.parse().unwrap());
    }
    request
}

/// Runs the request in its own task, as a connection would.
async fn send_to(router: Router, mut request: Request<Body>) -> Response {
    request.extensions_mut().insert(ConnectInfo(SocketAddr::from((Ipv4Addr::LOCALHOST, 50_000))));
    tokio::spawn(router.oneshot(request)).await.unwrap().unwrap()
}
