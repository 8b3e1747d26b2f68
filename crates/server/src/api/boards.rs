//! Games and their boards.

use super::{Answer, State};
use axum::Json;
use axum::extract::{Path, Query};
use firecrest_core::map::same_name;
use firecrest_core::run::{Cartridge, Setup};
use firecrest_net::{Board, GameInfo, Period, Reason, Refusal};
use serde::Deserialize;

/// The server's games
#[utoipa::path(get, path = "/api/games", tag = "Boards",
    responses((status = 200, description = "In the arcade's order", body = Vec<GameInfo>)))]
pub async fn games(app: State) -> Json<Vec<GameInfo>> {
    let filled = app.boards.rules(&app.database).await;
    let info = |Cartridge { about, .. }: &Cartridge| {
        let own = filled.iter().filter(|(game, _)| game == about.id).map(|&(_, rules)| rules);
        let all_rules: std::collections::BTreeSet<_> = own.chain([about.rules]).collect();
        let owned = |names: &[&str]| names.iter().map(|&name| name.into()).collect();
        GameInfo {
            id: about.id.into(),
            title: about.title.into(),
            summary: about.summary.into(),
            rules: about.rules,
            all_rules: all_rules.into_iter().rev().collect(),
            modes: owned(about.modes),
            difficulties: owned(about.difficulties),
            ranked: about.players.contains(&1),
            against_the_clock: about.against_the_clock,
            page: app.site.page_of(about.id),
        }
    };
    Json(app.games.iter().map(info).collect())
}

#[derive(Deserialize, utoipa::IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Wanted {
    /// In any letter case. The default is the first.
    mode: Option<String>,
    /// In any letter case. The default is the game's.
    difficulty: Option<String>,
    /// The version of the rules. The default is the server's.
    #[param(value_type = Option<i64>, minimum = 0, maximum = 4294967295_u32)]
    rules: Option<u32>,
    /// The default is all time.
    period: Option<Period>,
    /// The id of a player whose neighbours are wanted.
    around: Option<i64>,
}

/// One board
///
/// Each player is on it once, with their best run.
#[utoipa::path(get, path = "/api/games/{game}/board", tag = "Boards",
    params(("game" = String, Path, description = "The game's id"), Wanted),
    responses((status = 200, description = "With the choices that were used", body = Board)))]
pub async fn board(
    app: State,
    Path(game): Path<String>,
    Query(wanted): Query<Wanted>,
) -> Answer<Json<Board>> {
    let ids = app.games.iter().map(|game| game.about.id);
    let index = choose("game", &game, ids)?;
    let about = &app.games[index].about;
    let (rules, usual) = (wanted.rules.unwrap_or(about.rules), Setup::new(about, 0).names(about));
    let name = |kind, given: Option<String>, names: &[&str], usual: &str| {
        let Some(given) = given.filter(|given| !given.is_empty()) else { return Ok(usual.into()) };
        // Other rules may have had other names.
        let found = choose(kind, &given, names.iter().copied()).map(|index| names[index].into());
        found.or_else(|refusal| if rules == about.rules { Err(refusal) } else { Ok(given) })
    };
    let mode = name("mode", wanted.mode, about.modes, usual[0])?;
    let difficulty = name("difficulty", wanted.difficulty, about.difficulties, usual[1])?;
    let (choices, period) =
        ((about.id.into(), rules, mode, difficulty), wanted.period.unwrap_or_default());
    let board = app.boards.board(&app.database, choices, period, wanted.around).await;
    tracing::debug!(players = board.players, "read the board");
    Ok(Json(board))
}

fn choose<'a>(
    kind: &str,
    given: &str,
    names: impl Iterator<Item = &'a str> + Clone,
) -> Result<usize, Refusal> {
    names.clone().position(|name| same_name(name, given)).ok_or_else(|| {
        let (names, given): (Vec<_>, String) = (names.collect(), given.chars().take(40).collect());
        let names = if names.is_empty() { "none".into() } else { names.join(", ") };
        Reason::NotFound
            .because(format!("There is no {kind} \"{given}\". This server has {names}."))
    })
}
