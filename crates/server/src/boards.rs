//! The boards, kept in memory and in step with the database.

use crate::database::Database;
use firecrest_core::replay::Tally;
use firecrest_net::{Board, Entry, Period, Standing};
use sqlx::query_as;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

const TOP: usize = 10;
/// On each side of a player.
const NEIGHBOURS: usize = 5;
const DAY: i64 = 86_400;

/// A database that is not shared may still be changed by another process, and that shows this late.
const UNSHARED_LAG: Duration = Duration::from_secs(1);

/// Game, rules, mode and difficulty.
pub type Choices = (String, u32, String, String);

pub fn choices_of(entry: &Entry) -> Choices {
    (entry.game.clone(), entry.rules, entry.mode.clone(), entry.difficulty.clone())
}

/// An entry on a board. The better one is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    merit: Reverse<(i64, bool, i64)>,
    pub entry: i64,
    player: i64,
    posted: i64,
}

impl Line {
    pub fn of(entry: &Entry) -> Self {
        let merit = Reverse(Tally::merit(entry.tally()));
        Self { merit, entry: entry.id, player: entry.player, posted: entry.posted }
    }

    pub fn is_of_today(&self, now: i64) -> bool {
        self.posted / DAY >= now / DAY
    }
}

/// Each player's best line.
#[derive(Default)]
struct Ranking {
    sorted: Vec<Line>,
    by_player: BTreeMap<i64, Line>,
}

impl Ranking {
    fn offer(&mut self, line: Line) {
        if self.by_player.get(&line.player).is_none_or(|best| line < *best) {
            self.remove(line.player);
            self.sorted.insert(self.index_of(&line), line);
            self.by_player.insert(line.player, line);
        }
    }

    fn remove(&mut self, player: i64) {
        if let Some(line) = self.by_player.remove(&player) {
            self.sorted.remove(self.index_of(&line));
        }
    }

    fn index_of(&self, line: &Line) -> usize {
        self.sorted.partition_point(|other| other < line)
    }
}

#[derive(Default)]
struct Rankings {
    all_time: Ranking,
    /// The latest day with an entry, and those of that day.
    day: (i64, Ranking),
}

/// What has changed in the database.
#[derive(Default)]
struct News {
    /// Their lines are dropped, and all that they have now are among `lines`.
    changed_players: Vec<i64>,
    names: BTreeMap<i64, String>,
    lines: BTreeMap<Choices, Vec<Line>>,
}

impl News {
    fn add(&mut self, entry: Entry) {
        self.lines.entry(choices_of(&entry)).or_default().push(Line::of(&entry));
        self.names.insert(entry.player, entry.name);
    }
}

#[derive(Default)]
struct Tables {
    boards: BTreeMap<Choices, Rankings>,
    names: BTreeMap<i64, String>,
}

impl Tables {
    fn apply(&mut self, news: News) {
        for player in news.changed_players {
            self.names.remove(&player);
            for board in self.boards.values_mut() {
                board.all_time.remove(player);
                board.day.1.remove(player);
            }
        }
        self.names.extend(news.names);
        for (choices, mut lines) in news.lines {
            let board = self.boards.entry(choices).or_default();
            let day = lines.iter().map(|line| line.posted / DAY).max().unwrap_or(0);
            if day > board.day.0 {
                board.day = (day, Ranking::default());
            }
            // Best first, a whole database is appended line by line, and nothing has to move.
            lines.sort();
            for line in lines {
                board.all_time.offer(line);
                if line.posted / DAY == board.day.0 {
                    board.day.1.offer(line);
                }
            }
        }
    }

    fn board(&self, choices: Choices, period: Period, around: Option<i64>, now: i64) -> Board {
        let empty = Ranking::default();
        let ranking = match (self.boards.get(&choices), period) {
            (Some(board), Period::All) => &board.all_time,
            (Some(board), Period::Today) if board.day.0 == now / DAY => &board.day.1,
            _ => &empty,
        };
        let standings = |first: usize, count: usize| {
            let lines = ranking.sorted[first..].iter().take(count).zip(first as u32 + 1..);
            lines.map(|(line, rank)| self.standing(line, rank)).collect()
        };
        let (players, window) = (ranking.sorted.len(), 2 * NEIGHBOURS + 1);
        let own = around.and_then(|player| ranking.by_player.get(&player));
        let first = own.map(|line| ranking.index_of(line).saturating_sub(NEIGHBOURS));
        let around =
            first.map(|first| standings(first.min(players.saturating_sub(window)), window));
        let (game, rules, mode, difficulty) = choices;
        let (top, around, players) =
            (standings(0, TOP), around.unwrap_or_default(), players as u32);
        Board { game, rules, mode, difficulty, period, players, top, around }
    }

    fn standing(&self, line: &Line, rank: u32) -> Standing {
        let Line { merit: Reverse((score, won, ticks)), entry, player, posted } = *line;
        let name = self.names.get(&player).cloned().unwrap_or_default();
        let ticks = ticks.unsigned_abs() as u32;
        Standing { rank, entry, player, name, score, ticks, won, posted }
    }
}

pub struct Boards {
    tables: RwLock<Tables>,
    /// When the latest look at the database began.
    looked: RwLock<Instant>,
    /// Whether it failed.
    is_away: AtomicBool,
    /// The revision that the tables are at. It is held while they catch up.
    revision: tokio::sync::Mutex<i64>,
}

impl Boards {
    pub async fn load(database: &Database) -> sqlx::Result<Self> {
        let (tables, looked) = (RwLock::default(), RwLock::new(Instant::now()));
        let boards = Self { tables, looked, is_away: false.into(), revision: 0.into() };
        boards.read_news(database, &mut *boards.revision.lock().await).await?;
        Ok(boards)
    }

    /// Takes in all that was committed before this call. Those who wait together share one look.
    pub async fn catch_up(&self, database: &Database) {
        let asked = Instant::now();
        let mut revision = self.revision.lock().await;
        if self.looked() <= asked {
            let began = Instant::now();
            let read = self.read_news(database, &mut revision).await;
            self.is_away.store(read.is_err(), Ordering::Relaxed);
            if let Err(error) = read {
                tracing::warn!("the boards may be out of date: {error}");
            }
            *self.looked.write().expect("nothing panics with it") = began;
        }
    }

    async fn read_news(&self, database: &Database, revision: &mut i64) -> sqlx::Result<()> {
        let (mut news, latest) = (News::default(), database.revision().await?);
        if latest == *revision {
            return Ok(());
        } else if *revision > 0 {
            let changed = query_as("SELECT id FROM players WHERE changed > $1").bind(*revision);
            for (player,) in changed.fetch_all(&database.pool).await? {
                news.changed_players.push(player);
                let entries = crate::api::entries_of(&database.pool, player, i64::MAX).await?;
                entries.into_iter().for_each(|entry| news.add(entry));
            }
        }
        let mut read = *revision;
        while read < latest {
            let until = latest.min(read + 10_000);
            let entries = crate::api::entries_between(&database.pool, read, until).await?;
            entries.into_iter().for_each(|entry| news.add(entry));
            read = until;
        }
        self.tables.write().expect("nothing panics with it").apply(news);
        *revision = latest;
        Ok(())
    }

    fn looked(&self) -> Instant {
        *self.looked.read().expect("nothing panics with it")
    }

    async fn tables(&self, database: &Database) -> std::sync::RwLockReadGuard<'_, Tables> {
        // While the database is away, one reader at a time waits to see whether it is back.
        let is_hopeless = self.is_away.load(Ordering::Relaxed) && self.revision.try_lock().is_err();
        if !is_hopeless && (database.is_shared || self.looked().elapsed() > UNSHARED_LAG) {
            self.catch_up(database).await;
        }
        self.tables.read().expect("nothing panics with it")
    }

    pub async fn board(
        &self,
        database: &Database,
        choices: Choices,
        period: Period,
        around: Option<i64>,
    ) -> Board {
        self.tables(database).await.board(choices, period, around, crate::now())
    }

    /// The games and versions of rules that have entries.
    pub async fn rules(&self, database: &Database) -> Vec<(String, u32)> {
        let tables = self.tables(database).await;
        let filled = tables.boards.iter().filter(|(_, board)| !board.all_time.sorted.is_empty());
        filled.map(|((game, rules, ..), _)| (game.clone(), *rules)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use firecrest_core::Random;

    fn best_of_each(entries: &[Entry], since: i64) -> Vec<(i64, i64, u32, bool)> {
        let mut sorted: Vec<_> = entries.iter().filter(|entry| entry.posted >= since).collect();
        sorted.sort_by_key(|entry| (Reverse(entry.tally().merit()), entry.id));
        let mut seen = std::collections::BTreeSet::new();
        sorted.retain(|entry| seen.insert(entry.player));
        sorted.iter().map(|entry| (entry.id, entry.score, entry.ticks, entry.won)).collect()
    }

    #[test]
    fn boards_agree_with_sorting_every_entry_over_days_of_posts_and_removals() {
        let (mut random, mut tables) = (Random::new(1), Tables::default());
        let (mut entries, mut now) = (Vec::<Entry>::new(), 0);
        for id in 1..1500 {
            let (mut news, player) = (News::default(), random.below(40).into());
            now += i64::from(random.below(if id % 400 == 0 { 300_000 } else { 2000 }));
            if random.chance(0.1) {
                entries.retain(|entry| entry.player != player || random.chance(0.5));
                news.changed_players.push(player);
                let own = entries.iter().filter(|entry| entry.player == player);
                own.for_each(|entry| news.add(entry.clone()));
            } else {
                let (score, ticks) = (random.whole(-5..=5).into(), random.below(4));
                let (won, posted) = (random.chance(0.5), now);
                entries.push(Entry { id, player, score, ticks, won, posted, ..Entry::default() });
                news.add(entries[entries.len() - 1].clone());
            }
            tables.apply(news);
            for (period, since) in [(Period::All, 0), (Period::Today, now / DAY * DAY)] {
                let board = tables.board(Choices::default(), period, Some(player), now);
                let expected = best_of_each(&entries, since);
                assert_eq!(board.players as usize, expected.len());
                assert_eq!(board.top.len(), expected.len().min(10));
                for line in board.top.iter().chain(&board.around) {
                    let shown = (line.entry, line.score, line.ticks, line.won);
                    assert_eq!(shown, expected[line.rank as usize - 1]);
                }
                let is_on = entries.iter().any(|e| e.player == player && e.posted >= since);
                assert_eq!(board.around.iter().any(|line| line.player == player), is_on);
                assert_eq!(board.around.len(), if is_on { expected.len().min(11) } else { 0 });
            }
        }
    }
}
