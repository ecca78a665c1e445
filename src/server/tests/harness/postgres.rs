//! The PostgreSQL cluster that all the tests in this process share. It starts on first use.

use std::{
    env,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::{
        LazyLock,
        atomic::{AtomicU32, Ordering},
    },
};

/// Runs a cluster in the directory `$1` until standard input closes, and then deletes it. The input
/// is a pipe from this process, so it closes however the process ends.
///
/// The connection limit allows for every test running at once, with full pools.
const SUPERVISOR: &str = r#"
    trap '' PIPE
    PATH=${POSTGRES_BIN:+$POSTGRES_BIN:}$PATH
    if initdb -D data -U fourfall --auth=trust --no-sync --no-locale -E UTF8 >log 2>&1 &&
        pg_ctl start --wait -D data -l log -o "-p 5432 -k '$1' -c listen_addresses= \
            -c max_connections=1000 -c fsync=off -c full_page_writes=off" </dev/null >>log 2>&1
    then
        echo ready
        read -r _
    else
        cat log
    fi
    pg_ctl stop --wait -D data --mode=immediate >/dev/null 2>&1
    cd / && rm -rf "$1"
"#;

struct Cluster {
    /// Holds the data and the Unix socket.
    directory: PathBuf,
    _supervisor: Child,
}

/// The cluster, or the log of its failure to start.
static CLUSTER: LazyLock<Result<Cluster, String>> = LazyLock::new(start);

/// The URL of a database in the cluster.
pub fn url(database: &str) -> String {
    let cluster = CLUSTER.as_ref().unwrap_or_else(|log| {
        panic!("PostgreSQL didn't start. POSTGRES_BIN is {:?}\n{log}", env::var("POSTGRES_BIN"))
    });
    let socket = cluster.directory.display();
    format!("postgres://fourfall@localhost:5432/{database}?host={socket}&sslmode=disable")
}

pub fn new_database_name() -> String {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    format!("test_{}", COUNT.fetch_add(1, Ordering::Relaxed))
}

fn start() -> Result<Cluster, String> {
    // Each connection uses a file descriptor, and the usual soft limit is only about a thousand.
    let _ = rlimit::increase_nofile_limit(u64::MAX);
    let directory = tempfile::Builder::new().prefix("fourfall-postgres-").tempdir().unwrap().keep();
    let mut command = Command::new("sh");
    command.args(["-c", SUPERVISOR, "sh"]).arg(&directory).current_dir(&directory);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    isolate(&mut command, &directory);
    let mut supervisor = command.spawn().unwrap();
    let mut log = String::new();
    for line in BufReader::new(supervisor.stdout.take().unwrap()).lines().map_while(Result::ok) {
        if line == "ready" {
            return Ok(Cluster { directory, _supervisor: supervisor });
        }
        log += &format!("{line}\n");
    }
    supervisor.wait().unwrap();
    Err(log)
}

/// Gives the supervisor its own process group, so that it survives Ctrl-C to clean up, and makes
/// the directory private, because the cluster asks for no password. PostgreSQL won't run as root,
/// so root runs it as `nobody`.
#[cfg(unix)]
fn isolate(command: &mut Command, directory: &Path) {
    use std::{
        fs::{self, Permissions},
        os::unix::{
            fs::{MetadataExt, PermissionsExt, chown},
            process::CommandExt,
        },
    };
    const NOBODY: u32 = 65534;
    command.process_group(0);
    fs::set_permissions(directory, Permissions::from_mode(0o700)).unwrap();
    if directory.metadata().unwrap().uid() == 0 {
        chown(directory, Some(NOBODY), Some(NOBODY)).unwrap();
        command.uid(NOBODY).gid(NOBODY);
    }
}

#[cfg(not(unix))]
fn isolate(_: &mut Command, _: &Path) {}
