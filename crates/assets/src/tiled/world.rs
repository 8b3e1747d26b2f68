//! Worlds: maps that are laid beside each other.

use crate::Store;
use crate::files::resolve;
use crate::maps::{Allowance, weight, weight_of};
use firecrest_core::{Fault, TileMap, Vec2, vec2};
use serde::Deserialize;

#[derive(Deserialize)]
struct World {
    #[serde(default)]
    maps: Vec<Placed>,
    #[serde(default)]
    patterns: Vec<Pattern>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Placed {
    file_name: String,
    #[serde(default)]
    x: i32,
    #[serde(default)]
    y: i32,
}

/// Places each map whose name has two numbers in it.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Pattern {
    regexp: String,
    multiplier_x: Option<i32>,
    multiplier_y: Option<i32>,
    #[serde(default)]
    offset_x: i32,
    #[serde(default)]
    offset_y: i32,
}

pub(crate) fn load_world(path: &str, store: &mut Store) -> Result<TileMap, Fault> {
    let (World { maps, patterns }, shown) = (store.files.json(path)?, store.files.shown(path));
    let placed = |(index, map): (usize, Placed)| {
        (format!("maps[{index}]"), map.file_name, vec2(map.x as f32, map.y as f32))
    };
    let mut maps: Vec<_> = maps.into_iter().enumerate().map(placed).collect();
    let beside = store.files.names_beside(path);
    for (index, pattern) in patterns.iter().enumerate() {
        let place = format!("patterns[{index}]");
        let found =
            pattern.find(beside.iter()).map_err(|fault| fault.in_file(&shown).at(&place))?;
        maps.extend(found.into_iter().map(|(file, at)| (place.clone(), file, at)));
    }
    if maps.is_empty() {
        return Err(Fault::new("the world has no maps", "Add some to it in Tiled.")
            .in_file(shown)
            .at("maps"));
    }
    let (mut world, mut allowance) = (TileMap::default(), Allowance::default());
    for (place, file, at) in maps {
        let here = |fault: Fault| {
            if fault.file.is_empty() { fault.in_file(&shown).at(&place) } else { fault }
        };
        let map = match file.to_ascii_lowercase().ends_with(".world") {
            true => Err(Fault::new("a world cannot hold a world", "List its maps instead.")),
            false => super::load(&resolve(path, &file), store),
        };
        let map = map.map_err(here);
        let Some(map) = store.note(map) else { continue };
        let cells: u64 = map.layers.iter().filter_map(|layer| Some(layer.grid()?.capacity())).sum();
        let properties = map
            .layers
            .iter()
            .map(|layer| &layer.properties)
            .chain(map.tiles.iter().map(|tile| &tile.properties));
        let objects = map.objects().chain(map.tiles.iter().flat_map(|tile| &tile.shapes));
        let things: u64 =
            properties.chain([&map.properties]).map(weight).chain(objects.map(weight_of)).sum();
        allowance.spend(cells + things).map_err(here)?;
        world.add_part(file.rsplit_once('.').map_or(&file, |parts| parts.0), &map, at);
    }
    Ok(world)
}

impl Pattern {
    fn find<'a>(
        &self,
        names: impl Iterator<Item = &'a String>,
    ) -> Result<Vec<(String, Vec2)>, Fault> {
        let remedy = r"Write it like `map-(\d+)-(\d+)\.tmx`, with a group for x and one for y.";
        let regex = regex_lite::Regex::new(&self.regexp)
            .map_err(|error| Fault::new(format!("the pattern is faulty: {error}"), remedy))?;
        if regex.captures_len() != 3 {
            return Err(Fault::new("the pattern does not have two groups", remedy));
        }
        let place = |name: &String| {
            // Only maps count, not the pictures and backups that are named after them.
            let extension = name.rsplit('.').next()?.to_ascii_lowercase();
            let groups = regex
                .captures(name)
                .filter(|_| ["tmx", "tmj", "json", "xml"].contains(&extension.as_str()))?;
            let along = |group: usize, factor: Option<i32>, offset: i32| {
                Some(
                    groups.get(group)?.as_str().parse::<i32>().ok()? as f32
                        * factor.unwrap_or(1) as f32
                        + offset as f32,
                )
            };
            Some((
                name.clone(),
                vec2(
                    along(1, self.multiplier_x, self.offset_x)?,
                    along(2, self.multiplier_y, self.offset_y)?,
                ),
            ))
        };
        Ok(names.filter_map(place).collect())
    }
}
