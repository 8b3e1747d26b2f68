//! What is kept for each game that is on screen: its atlas, fonts and shaders.

use crate::Pane;
use crate::atlas::Atlas;
use crate::gpu::Gpu;
use crate::pipelines::{Form, Pipelines};
use crate::shaders::Shaders;
use crate::sprites::SpriteAtlas;
use crate::text::Typesetter;
use firecrest_core::{Blend, Fault, UVec2};
use std::sync::Arc;

/// A game that has not been drawn for this many frames gives its memory back.
const KEPT_FRAMES: u64 = 600;

pub(crate) struct Stock {
    /// Tells its fonts from those of every other stock, past or present.
    pub number: u32,
    pub typesetter: Typesetter,
    sprites: SpriteAtlas,
    shaders: Shaders,
    last_frame: u64,
}

#[derive(Default)]
pub(crate) struct Stocks {
    /// Those of shaders, until they are told.
    pub faults: Vec<Fault>,
    stocks: Vec<Stock>,
    made: u32,
    frame: u64,
}

impl Stocks {
    /// Makes sure that each pane has a stock, whose drawings are sharp at its scale.
    pub fn prepare(
        &mut self,
        gpu: &Gpu,
        layout: &wgpu::BindGroupLayout,
        panes: &[Pane],
        target: UVec2,
    ) -> Result<(), Fault> {
        self.frame += 1;
        for pane in panes {
            if self.position(pane).is_none() {
                self.made += 1;
                let (typesetter, sprites) =
                    (Typesetter::new(pane.media), SpriteAtlas::new(pane.content, pane.media));
                let shaders = Shaders::new(pane.media, &mut self.faults);
                self.stocks.push(Stock {
                    number: self.made,
                    typesetter,
                    sprites,
                    shaders,
                    last_frame: 0,
                });
            }
            let (frame, stock) = (self.frame, self.of(pane));
            stock.last_frame = frame;
            stock.typesetter.forget_if_full();
            stock.sprites.sharpen(gpu, layout, pane.letterbox(target).scale * pane.list.zoom)?;
        }
        self.stocks.retain(|stock| stock.last_frame + KEPT_FRAMES > self.frame);
        Ok(())
    }

    pub fn of(&mut self, pane: &Pane) -> &mut Stock {
        let index = self.position(pane).expect("the panes were prepared");
        &mut self.stocks[index]
    }

    pub fn atlas(&self, pane: &Pane) -> &Atlas {
        let atlas = self.position(pane).and_then(|index| self.stocks[index].sprites.atlas());
        atlas.expect("the panes were prepared")
    }

    /// The pipeline for one of a pane's shaders, if that is sound and ready.
    pub fn shaded(
        &mut self,
        gpu: &Gpu,
        pipelines: &Pipelines,
        pane: &Pane,
        key: (u32, Form, Blend),
    ) -> Option<&wgpu::RenderPipeline> {
        let index = self.position(pane)?;
        self.stocks[index].shaders.pipeline(gpu, pipelines, key, &mut self.faults)
    }

    pub fn text_memory(&self) -> usize {
        self.stocks.iter().map(|stock| stock.typesetter.memory()).sum()
    }

    fn position(&self, pane: &Pane) -> Option<usize> {
        self.stocks.iter().position(|stock| Arc::ptr_eq(&stock.sprites.media, pane.media))
    }
}
