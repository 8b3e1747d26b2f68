//! Opening SQLite or PostgreSQL, and changing either in a known order. The same SQL serves both.

use firecrest_core::Fault;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{Any, AnyConnection, AnyPool, SqlStr, Transaction, query, query_scalar};
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::time::Duration;
use tokio::sync::{Mutex, MutexGuard};

const MIGRATIONS: [(&str, &str); 4] = [
    ("boards", include_str!("../migrations/1-boards.sql")),
    ("studio", include_str!("../migrations/2-studio.sql")),
    ("rooms", include_str!("../migrations/3-rooms.sql")),
    ("builds", include_str!("../migrations/4-builds.sql")),
];

/// With FULL, a commit outlasts a power cut too. Removed rows are overwritten.
const SQLITE_SETTINGS: &str =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON";

/// An instance that stalls in a change would else hold up the changes of all the others.
const POSTGRES_SETTINGS: &str = "SET idle_in_transaction_session_timeout = '10s'";

/// A database whose machine has gone never answers. This ends work that no request's own limit would.
pub async fn in_time<T>(work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    let ended = tokio::time::timeout(Duration::from_secs(30), work).await;
    ended.unwrap_or_else(|late| Err(sqlx::Error::Io(late.into())))
}

/// Where a database is. It is shown without its URL, which may hold a password.
pub enum Place {
    Sqlite(PathBuf),
    Postgres(String),
}

impl Place {
    pub fn new(given: Option<&str>, home: &Path) -> Result<Self, Fault> {
        let Some(given) = given else { return Ok(Self::Sqlite(home.join("server.sqlite"))) };
        let file = match given.split_once(':') {
            Some(("postgres" | "postgresql", _)) => return Ok(Self::Postgres(given.into())),
            Some(("sqlite", rest)) => {
                let rest = rest.strip_prefix("//").unwrap_or(rest);
                rest.split_once('?').map_or(rest, |(file, _)| file)
            }
            _ => given,
        };
        // A connection string of another kind must not become the name of a file.
        if matches!(file, "" | ":memory:") || file.contains("://") || file.contains('=') {
            let remedy = "Give postgres://USER@HOST/NAME, or the path of an SQLite file.";
            return Err(
                Fault::new("that is no database that can be served", remedy).at("--database")
            );
        }
        Ok(Self::Sqlite(file.into()))
    }

    pub fn fault(&self, error: impl Display) -> Fault {
        let remedy = match self {
            Self::Sqlite(_) => "Check that it is this server's, and that it may be written.",
            Self::Postgres(_) => "Check that it runs, and the address, user, password and name.",
        };
        Fault::new(format!("the database cannot be used: {error}"), remedy).in_file(self)
    }

    async fn connect(&self) -> Result<AnyPool, sqlx::Error> {
        sqlx::any::install_default_drivers();
        let options = AnyPoolOptions::new().acquire_timeout(Duration::from_secs(5));
        let (options, settings, url) = match self {
            Self::Postgres(url) => (options, POSTGRES_SETTINGS, url.clone()),
            Self::Sqlite(file) => {
                let file = file.to_string_lossy();
                let url = format!("sqlite:{}", utf8_percent_encode(&file, NON_ALPHANUMERIC));
                (options.test_before_acquire(false).max_connections(4), SQLITE_SETTINGS, url)
            }
        };
        let settled = options.after_connect(move |open, _| {
            Box::pin(async move { sqlx::raw_sql(settings).execute(open).await.map(drop) })
        });
        settled.connect(&url).await
    }
}

impl Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sqlite(file) => file.display().fmt(out),
            Self::Postgres(_) => out.write_str("PostgreSQL"),
        }
    }
}

pub struct Database {
    /// For reading.
    pub pool: AnyPool,
    /// Whether other instances are expected to change it.
    pub is_shared: bool,
    /// SQLite makes a second writer sleep and try again, which is slower than a queue.
    turn: Mutex<()>,
}

/// A transaction that no other overlaps, on any instance.
pub struct Change<'a> {
    /// Greater than that of every earlier change, and so the id of what this one makes.
    pub revision: i64,
    transaction: Transaction<'static, Any>,
    _turn: MutexGuard<'a, ()>,
}

impl Database {
    /// Makes it or brings it up to date.
    pub async fn open(place: &Place) -> Result<Self, Fault> {
        if let Place::Sqlite(file) = place
            && !file.exists()
        {
            let folder = file.parent().map_or(Ok(()), std::fs::create_dir_all);
            let made = folder.and_then(|()| crate::private_file().open(file));
            made.map_err(|error| place.fault(error))?;
        }
        let pool = place.connect().await.map_err(|error| place.fault(error))?;
        let steps = (1..).zip(MIGRATIONS).map(|(version, (name, sql))| {
            let sql = SqlStr::from_static(sql);
            Migration::new(version, name.into(), MigrationType::Simple, sql, false)
        });
        let migrated = Migrator::with_migrations(steps.collect()).run(&pool).await;
        migrated.map_err(|error| match error {
            MigrateError::VersionMissing(_) => {
                Fault::new("the database is from a newer version", "Serve it with that version.")
                    .in_file(place)
            }
            error => place.fault(error),
        })?;
        Ok(Self { pool, is_shared: matches!(place, Place::Postgres(_)), turn: Mutex::new(()) })
    }

    pub async fn change(&self) -> sqlx::Result<Change<'_>> {
        let _turn = self.turn.lock().await;
        let mut transaction = self.pool.begin().await?;
        let raise = query_scalar("UPDATE server SET revision = revision + 1 RETURNING revision");
        Ok(Change { revision: raise.fetch_one(&mut *transaction).await?, transaction, _turn })
    }

    /// That of the latest change.
    pub async fn revision(&self) -> sqlx::Result<i64> {
        query_scalar("SELECT revision FROM server").fetch_one(&self.pool).await
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}

impl Change<'_> {
    pub fn sql(&mut self) -> &mut AnyConnection {
        &mut self.transaction
    }

    /// Runs a statement whose parameters are all numbers, and gives how many rows it changed.
    pub async fn run(&mut self, sql: &'static str, numbers: &[i64]) -> sqlx::Result<u64> {
        self.run_with(sql, &[], numbers).await
    }

    /// The same, with some texts as its first parameters.
    pub async fn run_with(
        &mut self,
        sql: &'static str,
        texts: &[&str],
        numbers: &[i64],
    ) -> sqlx::Result<u64> {
        let statement = texts.iter().fold(query(sql), |statement, &next| statement.bind(next));
        let statement = numbers.iter().fold(statement, |statement, &next| statement.bind(next));
        Ok(statement.execute(self.sql()).await?.rows_affected())
    }

    pub async fn commit(self) -> sqlx::Result<()> {
        self.transaction.commit().await
    }
}

/// Copies a database as it is at one moment.
pub async fn back_up(place: &Place, copy: &Path) -> Result<(), Fault> {
    if let Place::Postgres(_) = place {
        return Err(Fault::new("only SQLite is backed up here", "Use pg_dump.").in_file(place));
    }
    let pool = place.connect().await.map_err(|error| place.fault(error))?;
    let unwritten = |error: &dyn Display| {
        let remedy = "Name a new file, in a folder that exists and has room.";
        Fault::new(format!("it cannot be written: {error}"), remedy).in_file(copy.display())
    };
    let file = crate::private_file().create_new(true).open(copy).map_err(|e| unwritten(&e))?;
    let vacuum = query("VACUUM INTO $1").bind(copy.to_string_lossy().into_owned());
    let copied = vacuum.execute(&pool).await.map_err(|error| unwritten(&error));
    pool.close().await;
    let flushed = copied.and_then(|_| file.sync_all().map_err(|error| unwritten(&error)));
    flushed.inspect_err(|_| drop(std::fs::remove_file(copy)))?;
    println!("{}", copy.display());
    Ok(())
}
