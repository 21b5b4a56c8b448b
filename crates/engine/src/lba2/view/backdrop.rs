//! The room or the island, with nobody in it.

use vestige_asset::{Error, Result};
use vestige_formats::adeline::palette::Shaded;
use vestige_raster::lba2::fill::{Bank, Filler, Fog};
use vestige_raster::lba2::{Camera, Land};
use vestige_raster::room::{Place, Room, Style, View};
use vestige_raster::{Canvas, Rect};

use super::{Art, Staging};
use crate::lba2::display::{Outlook, Vista};
use crate::lba2::{World, assets};
use crate::picture::Framing;
use crate::settings::Detail;

/// Water, lava and gas move on once in so many milliseconds.
const PHASE_TIME: u32 = 256;

pub(super) struct Backdrop<'a> {
    pub canvas: &'a Canvas,
    pub setting: Setting<'a>,
    /// For what is drawn over it.
    pub camera: Camera,
    pub fault: Option<Error>,
}

/// What can stand before things.
#[derive(Clone, Copy)]
pub(super) enum Setting<'a> {
    Room(&'a View),
    Island {
        land: &'a Land,
        fog: Fog,
    },
    /// The scene's could not be read.
    Void,
}

impl<'a> Setting<'a> {
    /// In clear air, and for things that have no depths.
    pub(super) fn filler(self, tables: &'a Shaded) -> Filler<'a> {
        let mut filler = match self {
            Self::Island { land, .. } => land.filler(),
            _ => Filler::for_palette(tables),
        };
        filler.bank = self.bank();
        filler
    }

    /// For things that have no depths.
    pub(super) fn bank(self) -> Bank {
        if let Self::Island { .. } = self { Bank::Fog } else { Bank::Plain }
    }
}

/// The last picture of each kind.
#[derive(Default)]
pub(super) struct Kept {
    interior: Option<Interior>,
    vista: Option<Vista>,
    void: Option<Canvas>,
}

struct Interior {
    subject: Subject,
    bricks: View,
    canvas: Canvas,
    fault: Option<Error>,
}

/// All that an [`Interior`] depends on.
#[derive(PartialEq)]
struct Subject {
    cell: Place,
    picture: Rect,
    is_maze: bool,
    room: Room,
}

impl Kept {
    pub(super) fn backdrop<'a>(
        &'a mut self,
        world: &'a World,
        art: &Art,
        camera: Camera,
        (framing, picture): (Framing, Rect),
        staging: &Staging,
    ) -> Backdrop<'a> {
        if !world.is_outdoors() {
            let (room, is_maze) = (world.stage.room.clone(), world.is_maze());
            let subject = Subject { cell: world.camera.cell, picture, is_maze, room };
            self.interior.take_if(|interior| interior.subject != subject);
            let interior = self.interior.get_or_insert_with(|| Interior::new(subject, world, art));
            let Interior { bricks, canvas, fault, .. } = interior;
            return Backdrop {
                canvas,
                setting: Setting::Room(bricks),
                camera,
                fault: fault.clone(),
            };
        }
        let Some(prospect) = &world.display.prospect else {
            let canvas = self.void.insert(Canvas::new(framing.size.0, framing.size.1));
            return Backdrop { canvas, setting: Setting::Void, camera, fault: None };
        };
        let (light, lineage, has_horizon) =
            (world.display.light, staging.lineage, framing.detail != Detail::Low);
        let time = world.clock.0.wrapping_add(staging.delay);
        let phase = 1 + if framing.detail == Detail::High { time / PHASE_TIME } else { 0 };
        let outlook = Outlook { camera, light, picture, has_horizon, lineage };
        let Vista { landscape, canvas, .. } =
            Vista::of(prospect, outlook, Some(phase), &mut self.vista);
        let setting = Setting::Island { land: &prospect.land, fog: landscape.fog };
        Backdrop { canvas, setting, camera: landscape.camera, fault: None }
    }
}

impl Interior {
    fn new(subject: Subject, world: &World, art: &Art) -> Self {
        let Subject { cell, picture, is_maze, room } = &subject;
        let hidden = assets::background_header(&world.files).map_or(u16::MAX, |it| it.hidden_brick);
        let bricks =
            View::new(room, *cell, *picture, Style { hides_maze: *is_maze, ..Style::lba2(hidden) });
        let loaded: Result<()> = if *is_maze {
            art.load_bricks(room.bricks())
        } else {
            art.load_bricks(bricks.bricks())
        };
        let (mut canvas, pictures) =
            (Canvas::new(picture.width() as usize, picture.height() as usize), &art.bricks);
        canvas.draw_in_bands(|band| bricks.draw(band, pictures));
        Self { subject, bricks, canvas, fault: loaded.err() }
    }
}
