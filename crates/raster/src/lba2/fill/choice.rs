//! Which shader each kind of polygon has in each bank.

use fearless_simd::dispatch;

use super::affine::{Affine, Packing};
use super::lit::{Dithered, Smooth, Tint};
use super::noise::Stir;
use super::perspective::{Lighting, Perspective};
use super::plain::{Mesh, Plain};
use super::slope::Blend;
use super::span::Target;
use super::texture::{Key, Texture};
use super::triangle::fan;
use super::{Bank, Filler, Kind, Vertex};
use crate::Surface;

/// The row of each level of fog that leaves colours as bright as they are.
const NEUTRAL_LIGHT: usize = 12;

/// A polygon that is ready to draw.
struct Job<'a> {
    target: Target<'a>,
    corners: &'a [Vertex],
}

/// Compiles the walk with one shader, once for each set of instructions, and runs the best.
/// Whatever is a constant in `$shader` costs nothing at any pixel.
macro_rules! draw {
    ($filler:ident, $job:ident, $simd:ident => $shader:expr) => {
        dispatch!($filler.instructions, $simd => fan($simd, $job.target, $shader, $job.corners))
    };
}

impl<'a> Filler<'a> {
    /// Draws a polygon that lies inside the clip box.
    #[inline]
    pub(super) fn fill(&self, surface: &mut Surface, kind: Kind, colour: u8, corners: &[Vertex]) {
        let Some(target) = Target::new(surface, self.bank) else { return };
        let job = Job { target, corners };
        match kind {
            Kind::Solid | Kind::Flat => self.plain(job, 0, self.fogged(colour)),
            Kind::SeeThrough => self.plain(job, 0x0F, colour & 0xF0),
            Kind::Mesh => self.mesh(job, colour),
            Kind::Gouraud => self.smooth(job, Tint::Added(colour, self.fog_palette())),
            Kind::GouraudTable => self.smooth(job, Tint::Shaded(self.shading_from(colour.into()))),
            Kind::Dithered => self.dithered(job, Tint::Added(colour, self.fog_palette())),
            Kind::DitheredTable => {
                self.dithered(job, Tint::Shaded(self.shading_from(colour.into())))
            }
            Kind::Probe => {}
            _ if kind.is_in_perspective() => self.perspective(job, kind, colour),
            _ => self.affine(job, kind, colour),
        }
    }

    /// Whether any pixel of a polygon that lies inside the clip box would be in front.
    pub(super) fn probe(&self, surface: &mut Surface, corners: &[Vertex]) -> bool {
        let Some(target) = Target::new(surface, Bank::DepthTest) else { return true };
        let (job, mut is_seen) = (Job { target, corners }, false);
        draw!(self, job, simd => Plain::new(simd, |_| {
            is_seen = true;
            None
        }));
        is_seen
    }

    /// Each pixel keeps some of its bits, and takes the others from `colour`.
    fn plain(&self, job: Job, kept: u8, colour: u8) {
        draw!(self, job, simd => Plain::new(simd, #[inline(always)] |behind| Some(behind & kept | colour)));
    }

    fn mesh(&self, job: Job, colour: u8) {
        // With both fog and depth, the game loses the colour.
        let is_lost = self.bank.has_fog() && self.bank.tests_depth();
        let colour = self.fogged(if is_lost { 0 } else { colour });
        draw!(self, job, simd => Mesh::new(simd, colour));
    }

    fn smooth(&self, job: Job, tint: Tint) {
        let drifts = matches!(tint, Tint::Shaded(_)) && !self.bank.tests_depth();
        draw!(self, job, simd => Smooth::new(simd, tint, drifts));
    }

    fn dithered(&self, job: Job, tint: Tint) {
        let stir = match (tint, self.bank.tests_depth()) {
            (Tint::Added(_, Some(_)), true) => Stir::WithinPair,
            (Tint::Added(..), _) => Stir::AfterPair,
            (Tint::Shaded(_), false) => Stir::ByWidth,
            (Tint::Shaded(_), true) if !self.bank.writes_depth() => Stir::Twice,
            // Most of an island's ground.
            (Tint::Shaded(table), true) => {
                return draw!(self, job, simd => Dithered::new(simd, Tint::Shaded(table), Stir::WithinPair));
            }
        };
        draw!(self, job, simd => Dithered::new(simd, tint, stir));
    }

    fn affine(&self, job: Job, kind: Kind, colour: u8) {
        let has_depth = self.bank.tests_depth();
        let (table, packing, blend) = match kind {
            Kind::Texture | Kind::Keyed => {
                let is_packed = has_depth && self.bank.has_fog();
                (
                    self.fog_palette(),
                    if is_packed { Packing::DepthU } else { Packing::Apart },
                    Blend::Linear,
                )
            }
            Kind::TextureFlat | Kind::KeyedFlat if has_depth => {
                (Some(self.shading_from(usize::from(colour) << 8)), Packing::DepthU, Blend::Linear)
            }
            // The community engine loses the light, and takes the darkest. Adeline's keeps it.
            Kind::TextureFlat | Kind::KeyedFlat => {
                (Some(self.shading), Packing::Apart, Blend::Linear)
            }
            Kind::TextureDithered | Kind::KeyedDithered => {
                (Some(self.shading), Packing::NoisyLightV, Blend::Dithered)
            }
            _ => (Some(self.shading), Packing::LightV, Blend::Linear),
        };
        let texture = self.texture_through(table, kind);
        match packing {
            // The rest of an island's ground.
            Packing::LightV | Packing::NoisyLightV if has_depth => {
                draw!(self, job, simd => Affine::new(simd, texture, Packing::LightDepthV, blend));
            }
            _ => draw!(self, job, simd => Affine::new(simd, texture, packing, blend)),
        }
    }

    fn perspective(&self, job: Job, kind: Kind, colour: u8) {
        let (table, lighting) = match kind {
            Kind::PerspectiveFog => {
                let table = self.fog_table.get(NEUTRAL_LIGHT << 8..).unwrap_or_default();
                let texture = self.texture_through(Some(table), Kind::PerspectiveFog);
                let (fog, has_depths) = (self.fog, self.bank.tests_depth());
                return draw!(self, job, simd => Perspective::new(simd, texture, Lighting::Fog { fog, has_depths }));
            }
            // Without fog or depth the community engine reads a stale table. This is Adeline's.
            Kind::Perspective | Kind::PerspectiveKeyed => (self.fog_palette(), Lighting::None),
            Kind::PerspectiveFlat | Kind::PerspectiveKeyedFlat => {
                (Some(self.shading_from(usize::from(colour) << 8)), Lighting::None)
            }
            // The community engine has the light backwards. Past the first level of fog that takes
            // it outside its tables, so there it runs as in Adeline's.
            _ => {
                let backwards = self.shading.len() >= self.fog_table.len();
                (Some(self.shading), Lighting::Smooth { backwards })
            }
        };
        let texture = self.texture_through(table, kind);
        draw!(self, job, simd => Perspective::new(simd, texture, lighting));
    }

    #[inline]
    fn texture_through(&self, table: Option<&'a [u8]>, kind: Kind) -> Texture<'a> {
        let key = match kind {
            Kind::Keyed if self.bank == Bank::Depth => Key::Glass,
            _ if kind.is_keyed() => Key::Hole,
            _ => Key::None,
        };
        Texture { texels: self.texture, repeat_mask: self.repeat_mask, key, table }
    }

    fn fog_palette(&self) -> Option<&'a [u8]> {
        self.bank.has_fog().then_some(self.palette)
    }

    fn shading_from(&self, offset: usize) -> &'a [u8] {
        self.shading.get(offset..).unwrap_or_default()
    }
}
