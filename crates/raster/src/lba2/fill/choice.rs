//! Which shader each kind of polygon has in each bank.

use super::affine::{Affine, Packing};
use super::lanes::with_best;
use super::lit::{Dithered, Smooth};
use super::noise::Stir;
use super::perspective::{Lighting, Perspective};
use super::plain::{Mesh, Plain};
use super::slope::Blend;
use super::target::Target;
use super::texture::{Key, Texture};
use super::tint::{Colours, Tint};
use super::triangle::fan;
use super::{Bank, Filler, Kind, Lineage, Vertex};

/// The row of each level of fog that leaves colours as bright as they are.
const NEUTRAL_LIGHT: usize = 12;

/// A polygon that lies inside the clip box.
pub(super) struct Job<'a> {
    pub(super) target: Target<'a>,
    pub(super) corners: &'a [Vertex],
}

/// Compiles the walk with one shader, and runs it. Whatever is a constant in `$shader` costs
/// nothing at any pixel, so the cases that make up an island have calls of their own, with
/// `writing_depth`. They draw just what the general ones would.
macro_rules! draw {
    ($filler:ident, $job:ident $(.$known:ident())?, $simd:ident => $shader:expr) => {
        with_best!($filler.instructions, $simd => {
            fan($simd, $job.target$(.$known())?, $shader, $job.corners)
        })
    };
}

impl<'a> Filler<'a> {
    #[inline(always)]
    pub(super) fn fill(&self, job: Job, kind: Kind, colour: u8) {
        let added = || Colours::Added(colour, self.fog_palette());
        let shaded = || Colours::Shaded(self.shading_from(colour.into()));
        match kind {
            Kind::Solid | Kind::Flat => self.plain(job, 0, self.fogged(colour)),
            Kind::SeeThrough => self.plain(job, 0x0F, colour & 0xF0),
            Kind::Mesh => self.mesh(job, colour),
            Kind::Gouraud => self.smooth(job, added()),
            Kind::GouraudTable => self.smooth(job, shaded()),
            Kind::Dithered => self.dithered(job, added()),
            Kind::DitheredTable => self.dithered(job, shaded()),
            Kind::Texture | Kind::Keyed => self.unlit_texture(job, kind),
            Kind::TextureFlat | Kind::KeyedFlat => self.flat_texture(job, kind, colour),
            Kind::TextureGouraud | Kind::KeyedGouraud => self.lit_texture(job, kind, Blend::Linear),
            Kind::TextureDithered | Kind::KeyedDithered => {
                self.lit_texture(job, kind, Blend::Dithered)
            }
            Kind::PerspectiveFog => self.sea_or_sky(job),
            Kind::Probe => {}
            _ => self.perspective(job, kind, colour),
        }
    }

    fn plain(&self, job: Job, kept: u8, colour: u8) {
        draw!(self, job, simd => Plain::new(simd, kept, colour));
    }

    fn mesh(&self, job: Job, colour: u8) {
        // With both fog and depth, the game loses the colour.
        let is_lost = self.bank.has_fog() && self.bank.tests_depth();
        let colour = self.fogged(if is_lost { 0 } else { colour });
        draw!(self, job, simd => Mesh::new(simd, colour));
    }

    #[inline(always)]
    fn smooth(&self, job: Job, colours: Colours) {
        match colours {
            Colours::Added(colour, Some(palette)) if self.bank.writes_depth() => {
                draw!(self, job.writing_depth(), simd => {
                    Smooth::new(simd, Tint::new(simd, Colours::Added(colour, Some(palette))), false)
                });
            }
            _ => {
                let drifts = matches!(colours, Colours::Shaded(_))
                    && !self.bank.tests_depth()
                    && self.is_community();
                draw!(self, job, simd => Smooth::new(simd, Tint::new(simd, colours), drifts));
            }
        }
    }

    #[inline(always)]
    fn dithered(&self, job: Job, colours: Colours) {
        let stir = match (colours, self.bank.tests_depth(), self.bank.writes_depth()) {
            (Colours::Added(colour, Some(palette)), _, true) => {
                return draw!(self, job.writing_depth(), simd => {
                    let tint = Tint::new(simd, Colours::Added(colour, Some(palette)));
                    Dithered::new(simd, tint, Stir::WithinPair)
                });
            }
            (Colours::Shaded(table), _, true) => {
                return draw!(self, job.writing_depth(), simd => {
                    Dithered::new(simd, Tint::new(simd, Colours::Shaded(table)), Stir::WithinPair)
                });
            }
            (Colours::Added(_, Some(_)), true, _) => Stir::WithinPair,
            (Colours::Added(..), ..) => Stir::AfterPair,
            (Colours::Shaded(_), true, _) if self.is_community() => Stir::Twice,
            (Colours::Shaded(_), false, _) if self.is_community() => Stir::ByWidth,
            (Colours::Shaded(_), true, _) => Stir::WithinPair,
            (Colours::Shaded(_), false, _) => Stir::AfterFirst,
        };
        draw!(self, job, simd => Dithered::new(simd, Tint::new(simd, colours), stir));
    }

    fn unlit_texture(&self, job: Job, kind: Kind) {
        let is_packed = self.bank.tests_depth() && self.bank.has_fog();
        let packing = if is_packed { self.depth_under_u() } else { Packing::Apart };
        self.affine(job, self.texture_through(self.fog_palette(), kind), packing, Blend::Linear);
    }

    fn flat_texture(&self, job: Job, kind: Kind, light: u8) {
        let (row, packing) = match self.bank.tests_depth() {
            true => (light, self.depth_under_u()),
            // The community engine loses the light, and takes the darkest.
            false => (if self.is_community() { 0 } else { light }, Packing::Apart),
        };
        let texture = self.texture_through(Some(self.shading_from(usize::from(row) << 8)), kind);
        if self.bank.writes_depth() && texture.is_usual() {
            return draw!(self, job.writing_depth(), simd => {
                Affine::new(simd, texture.usual(texture.key), self.depth_under_u(), Blend::Linear)
            });
        }
        self.affine(job, texture, packing, Blend::Linear);
    }

    #[inline(always)]
    fn lit_texture(&self, job: Job, kind: Kind, blend: Blend) {
        let texture = self.texture_through(Some(self.shading), kind);
        let is_usual = self.bank.writes_depth() && texture.is_usual();
        match (blend, texture.key) {
            (Blend::Linear, Key::None) if is_usual => draw!(self, job.writing_depth(), simd => {
                Affine::new(simd, texture.usual(Key::None), Packing::LightDepthV, Blend::Linear)
            }),
            (Blend::Linear, Key::Hole) if is_usual => draw!(self, job.writing_depth(), simd => {
                Affine::new(simd, texture.usual(Key::Hole), Packing::LightDepthV, Blend::Linear)
            }),
            _ if self.bank.tests_depth() => self.affine(job, texture, Packing::LightDepthV, blend),
            (Blend::Dithered, _) => self.affine(job, texture, Packing::NoisyLightV, blend),
            _ => self.affine(job, texture, Packing::LightV, blend),
        }
    }

    #[inline(never)]
    fn affine(&self, job: Job, texture: Texture, packing: Packing, blend: Blend) {
        draw!(self, job, simd => Affine::new(simd, texture, packing, blend));
    }

    fn sea_or_sky(&self, job: Job) {
        let table = self.fog_table.get(NEUTRAL_LIGHT << 8..).unwrap_or_default();
        let (texture, fog) = (self.texture_through(Some(table), Kind::PerspectiveFog), self.fog);
        let has_depths = self.bank.tests_depth();
        if self.bank.writes_depth() {
            return draw!(self, job.writing_depth(), simd => {
                let lighting = Lighting::Fog { fog, has_depths: true };
                Perspective::new(simd, texture.usual(Key::None), lighting)
            });
        }
        self.in_perspective(job, texture, Lighting::Fog { fog, has_depths });
    }

    fn perspective(&self, job: Job, kind: Kind, light: u8) {
        let (table, lighting) = match kind {
            // Without fog or depth the community engine reads a stale table. This is Adeline's.
            Kind::Perspective | Kind::PerspectiveKeyed => (self.fog_palette(), Lighting::None),
            Kind::PerspectiveFlat | Kind::PerspectiveKeyedFlat => {
                (Some(self.shading_from(usize::from(light) << 8)), Lighting::None)
            }
            // The community engine has the light backwards. Past the first level of fog that takes
            // it outside its tables, so there it runs as in Adeline's.
            _ => {
                let backwards = self.is_community() && self.shading.len() >= self.fog_table.len();
                (
                    Some(self.shading),
                    Lighting::Smooth { backwards, is_packed: !self.is_community() },
                )
            }
        };
        let texture = self.texture_through(table, kind);
        if self.bank.writes_depth() && texture.is_usual() && lighting == Lighting::None {
            return draw!(self, job.writing_depth(), simd => {
                Perspective::new(simd, texture.usual(texture.key), Lighting::None)
            });
        }
        self.in_perspective(job, texture, lighting);
    }

    #[inline(never)]
    fn in_perspective(&self, job: Job, texture: Texture, lighting: Lighting) {
        draw!(self, job, simd => Perspective::new(simd, texture, lighting));
    }

    #[inline(always)]
    fn texture_through(&self, table: Option<&'a [u8]>, kind: Kind) -> Texture<'a> {
        let key = match kind {
            Kind::Keyed if self.bank == Bank::Depth => Key::Glass,
            _ if kind.is_keyed() => Key::Hole,
            _ => Key::None,
        };
        let (texels, repeat_mask) = (self.texture, self.repeat_mask);
        let has_gaps = repeat_mask >> 1 & !repeat_mask & 0x7F7F != 0;
        Texture { texels, repeat_mask, has_gaps, key, table }
    }

    fn is_community(&self) -> bool {
        self.lineage == Lineage::Community
    }

    #[inline(always)]
    fn depth_under_u(&self) -> Packing {
        Packing::DepthU { loses_carries: self.is_community() }
    }

    fn fog_palette(&self) -> Option<&'a [u8]> {
        self.bank.has_fog().then_some(self.palette)
    }

    fn shading_from(&self, offset: usize) -> &'a [u8] {
        self.shading.get(offset..).unwrap_or_default()
    }
}
