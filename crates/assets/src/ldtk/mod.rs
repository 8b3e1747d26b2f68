//! LDtk projects. Each level becomes a map, and each world a map that is made of its levels.

mod entities;
mod json;
mod tiles;

use crate::Store;
use crate::document::color;
use crate::files::resolve;
use crate::maps::{Allowance, CELLS_PER_THING};
use firecrest_core::map::{Lattice, Layer, LayerKind, Objects, Value};
use firecrest_core::{Color, Fault, Rect, TileMap, Vec2, ivec2, uvec2, vec2};
use json::{Definitions, Level, Project, World};
use std::collections::{BTreeMap, BTreeSet};

const SAVE_AGAIN: &str = "Save the project again from LDtk.";

/// One level on its way in.
struct Loader<'a> {
    store: &'a mut Store,
    /// The project's, from which all of its references start.
    path: &'a str,
    definitions: &'a Definitions,
    /// The number of each entity in the project, by its `iid`.
    ids: &'a BTreeMap<String, u32>,
    allowance: &'a mut Allowance,
    map: TileMap,
    tiles: BTreeMap<tiles::Variant, u32>,
}

/// Adds the project's levels as `name/Level`, or as `name/World/Level` if it has several worlds.
/// Gives its first world.
pub(crate) fn load(name: &str, path: &str, store: &mut Store) -> Result<TileMap, Fault> {
    let (Project { defs, levels, world_layout, mut worlds }, shown) =
        (store.files.json(path)?, store.files.shown(path));
    worlds.extend((!levels.is_empty()).then_some(World {
        identifier: String::new(),
        world_layout,
        levels,
    }));
    let (mut ids, mut allowance, mut external) =
        (BTreeMap::new(), Allowance::default(), BTreeSet::new());
    for level in worlds.iter_mut().flat_map(|world| &mut world.levels) {
        if let (None, Some(file)) = (&level.layer_instances, &level.external_rel_path) {
            let (file, place) = (resolve(path, file), format!("level \"{}\"", level.identifier));
            let read = if external.insert(file.clone()) {
                store.files.json::<Level>(&file)
            } else {
                Err(Fault::new(format!("two levels are in {file}"), SAVE_AGAIN))
            };
            let read = read.map_err(|fault| {
                if fault.file.is_empty() { fault.in_file(&shown).at(place) } else { fault }
            });
            level.layer_instances = store.note(read).and_then(|read| read.layer_instances);
        }
        for entity in
            level.layer_instances.iter().flatten().flat_map(|layer| &layer.entity_instances)
        {
            ids.insert(entity.iid.clone(), ids.len() as u32 + 1);
        }
    }
    let (has_several, mut first) = (worlds.len() > 1, None);
    for World { identifier, world_layout, mut levels } in worlds {
        let name = if has_several { format!("{name}/{identifier}") } else { name.into() };
        let (mut world, mut next) = (TileMap::default(), Vec2::ZERO);
        levels.sort_by_key(|level| level.world_depth);
        for level in &levels {
            let (definitions, ids, allowance, (map, tiles)) =
                (&defs, &ids, &mut allowance, Default::default());
            let map = Loader { store, path, definitions, ids, allowance, map, tiles }.level(level);
            let size = map.bounds.size();
            let at = match world_layout.as_deref() {
                _ if levels.len() == 1 => {
                    (world.properties, world.background) = (map.properties.clone(), map.background);
                    Vec2::ZERO
                }
                Some("LinearHorizontal") => next.x * Vec2::X,
                Some("LinearVertical") => next.y * Vec2::Y,
                _ => ivec2(level.world_x, level.world_y).as_vec2(),
            };
            next = at + size;
            world.add_part(&level.identifier, &map, at);
            store.content.add_map(&format!("{name}/{}", level.identifier), shown.clone(), map);
        }
        if has_several && !levels.is_empty() {
            store.content.add_map(&name, shown.clone(), world.clone());
        }
        first = first.or((!levels.is_empty()).then_some(world));
    }
    first.ok_or_else(|| {
        Fault::new("the project has no levels", "Add one in LDtk.").at("levels").in_file(shown)
    })
}

impl Loader<'_> {
    /// Its faults go to the store, and the rest of it is loaded.
    fn level(mut self, level: &Level) -> TileMap {
        let layers = level.layer_instances.as_deref().unwrap_or_default();
        let main = layers.iter().find(|layer| layer.kind == "IntGrid").or(layers.last());
        self.map.tile_size = Vec2::splat(main.map_or(16.0, |layer| layer.cell.get().into()));
        self.map.bounds = Rect::at(Vec2::ZERO, uvec2(level.px_wid, level.px_hei).as_vec2());
        self.map.background = level.color.as_deref().and_then(color);
        self.map.properties =
            self.fields(&level.field_instances, Lattice::square(self.map.tile_size), Vec2::ZERO);
        let place = format!("level \"{}\"", level.identifier);
        let backdrop = self.backdrop(level);
        self.note(backdrop, &place);
        let has_values = layers.iter().any(|layer| layer.kind == "IntGrid");
        for layer in layers.iter().rev() {
            let loaded = self.layer(layer, has_values);
            self.note(loaded, &format!("{place}, layer \"{}\"", layer.name));
        }
        self.map
    }

    fn note(&mut self, result: Result<(), Fault>, place: &str) {
        let Err(fault) = result else { return };
        let file = self.store.files.shown(self.path);
        // Every level would name the same missing picture.
        let is_repeated = |known: &Fault| {
            known.file == file && known.problem == fault.problem && known.remedy != SAVE_AGAIN
        };
        if !self.store.faults.iter().rev().take(64).any(is_repeated) {
            self.store.faults.push(if fault.file.is_empty() {
                fault.in_file(file).at(place)
            } else {
                fault
            });
        }
    }

    /// The level's colour and picture, as layers called `Background`.
    fn backdrop(&mut self, level: &Level) -> Result<(), Fault> {
        let size = self.map.bounds.size();
        let image = |frame, size| {
            Layer::new("Background", LayerKind::Image { frame, size, repeat: [false; 2] })
        };
        if let Some(tint) = self.map.background {
            self.map.layers.push(Layer { tint, ..image(self.store.white_frame(), size) });
        }
        let (Some(file), Some(backdrop)) = (&level.bg_rel_path, &level.backdrop) else {
            return Ok(());
        };
        let opened = self.store.picture_to_cut(&resolve(self.path, file), None)?;
        let whole = Rect::at(Vec2::ZERO, opened.size);
        let mut add = |part: Rect, offset: Vec2, drawn: Vec2| {
            if opened.holds(part) {
                self.map
                    .layers
                    .push(Layer { offset, ..image(self.store.cut(&opened, part), drawn) });
            }
        };
        if level.bg_pos.as_deref() == Some("Repeat") {
            let copies = (size / opened.size).ceil().as_uvec2();
            self.allowance.spend(
                (u64::from(copies.x) * u64::from(copies.y)).saturating_mul(4 * CELLS_PER_THING),
            )?;
            for corner in (0..copies.element_product())
                .map(|n| uvec2(n % copies.x, n / copies.x).as_vec2() * opened.size)
            {
                let part = whole.intersection(Rect::at(Vec2::ZERO, size - corner));
                add(part, corner, part.size());
            }
        } else {
            let [x, y, width, height] = backdrop.crop_rect;
            let part =
                Rect::at(vec2(x, y).round(), vec2(width, height).round()).intersection(whole);
            add(
                part,
                backdrop.top_left_px.into(),
                vec2(width, height) * Vec2::from(backdrop.scale),
            );
        }
        Ok(())
    }

    fn layer(&mut self, layer: &json::Layer, level_has_values: bool) -> Result<(), Fault> {
        let definition = self.definitions.layers.iter().find(|own| own.uid == layer.layer_def_uid);
        let definition =
            definition.ok_or_else(|| Fault::new("this layer has no definition", SAVE_AGAIN))?;
        let parallax = 1.0 - vec2(definition.parallax_factor_x, definition.parallax_factor_y);
        let is_scaled = definition.parallax_scaling && layer.kind != "Entities";
        let (scale, center) =
            (if is_scaled { parallax.x.max(0.01) } else { 1.0 }, self.map.bounds.center());
        let mut base = Layer {
            visible: layer.visible.unwrap_or(true),
            tint: Color::WHITE.faded(layer.opacity),
            offset: ivec2(layer.offset_x, layer.offset_y).as_vec2() * scale
                + center * (1.0 - scale),
            parallax,
            parallax_origin: center,
            ..Layer::new(&layer.name, LayerKind::Objects(Objects::default()))
        };
        self.allowance.spend(
            u64::from(layer.columns.max(1)) * u64::from(layer.rows.max(1)) + CELLS_PER_THING,
        )?;
        if layer.kind == "Entities" {
            let objects = self.entities(layer, std::mem::take(&mut base.offset))?;
            self.map
                .layers
                .push(Layer { kind: LayerKind::Objects(objects.into_iter().collect()), ..base });
            return Ok(());
        }
        if layer.kind == "IntGrid" {
            let kind = LayerKind::Tiles(self.values(layer, definition, scale)?);
            self.map.layers.push(Layer {
                kind,
                visible: base.visible && layer.tileset.is_none(),
                ..base.clone()
            });
        }
        if level_has_values {
            base.properties.set("solid", Value::Flag(false));
        }
        for grid in self.stacked_tiles(layer, definition, scale)? {
            self.map.layers.push(Layer { kind: LayerKind::Tiles(grid), ..base.clone() });
        }
        Ok(())
    }
}
