//! How the scene is shown, and what the game decides as it shows it.

use vestige_raster::lba1::Angle;

use super::actor::Actor;
use super::agenda::Step;
use super::bricks::Scenery;
use super::request::Request;
use super::space::Point;
use super::view::Leftovers;
use super::world::World;

const CREDIT_LINES: usize = 11;

/// The colours of the screen.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Tint {
    /// All black.
    #[default]
    Black,
    /// All red.
    Red,
    /// The game's own palette.
    Normal,
    /// The palette of an alarm.
    Alarm,
    /// The palette of a room with its lights off.
    Dark,
}

impl Tint {
    /// Its palette's entry in `RESS.HQR`, unless it is one colour.
    pub(crate) fn palette(self) -> Option<usize> {
        match self {
            Self::Black | Self::Red => None,
            Self::Normal => Some(0),
            Self::Alarm => Some(22),
            Self::Dark => Some(24),
        }
    }
}

/// How the scene is shown.
#[derive(Debug, Clone, Default)]
pub(crate) struct Display {
    /// The colours now. During a [`Request::Fade`], those that it ends in.
    pub tint: Tint,
    /// Whether only 320 by 200 pixels around the camera's subject are shown.
    pub is_zoomed: bool,
    /// The credits leave the scenery out.
    pub hides_room: bool,
    /// The credits leave the shadows out.
    pub hides_shadows: bool,
    /// The elevation and the direction of the light.
    pub light: [Angle; 2],
    /// The texts of the credits, from the top of the screen and 40 pixels apart.
    pub credits: Vec<i16>,
    /// The bank that the scene's texts are in.
    pub text_bank: usize,
    /// How far round the items among the overlays have turned.
    pub item_angle: Angle,
    /// The colours that the scene fades in to.
    pub(super) scene_tint: Tint,
    /// The scene is yet to fade in, and until then no screen can be opened.
    pub(super) awaits_fade: bool,
    pub(super) leftovers: Leftovers,
}

impl Display {
    /// Gives whether there was room for another line.
    pub(super) fn print_credit(&mut self, text: i16) -> bool {
        let has_room = self.credits.len() < CREDIT_LINES;
        self.credits.extend(has_room.then_some(text));
        has_room
    }

    pub(super) fn set_palette(&mut self, tint: Tint) {
        self.scene_tint = tint;
        if !self.awaits_fade {
            self.tint = tint;
        }
    }
}

impl World {
    /// Whether an actor is drawn, if it is on the screen.
    pub(crate) fn shows(&self, actor: &Actor) -> bool {
        let is_cut_away =
            self.stage.own.fragment_zone.is_some_and(|zone| actor.position.y > zone.top);
        actor.is_visible() && !is_cut_away
    }

    /// Where an actor's shadow lies, if it has one.
    pub(crate) fn shadow_of(&self, actor: &Actor) -> Point {
        if actor.carrier.is_some() {
            actor.position.raised(-1)
        } else {
            self.floor_below(actor.position)
        }
    }

    /// Where the shadow of something at `point` lies.
    pub(crate) fn floor_below(&self, point: Point) -> Point {
        self.stage.room.floor_below(point)
    }

    /// Does all that the original does to its state while it draws.
    pub(super) fn present(&mut self) {
        let draws_room = self.display.awaits_fade || self.camera.cell != self.camera.next_cell;
        self.camera.cell = self.camera.next_cell;
        let mut leftovers = std::mem::take(&mut self.display.leftovers);
        for id in leftovers.follow(self, draws_room) {
            self.cast[id].strike_pose(self.clock);
        }
        self.display.leftovers = leftovers;
        self.reveal_bonuses();
        self.overlays.age(self.clock);
        let items = self.overlays.item_count();
        self.display.item_angle = self.display.item_angle + Angle::new(8 * items as i32);
        // Having drawn an item, the original always goes back to its isometric view.
        self.camera.has_perspective &= items == 0;
        self.fade_in();
    }

    /// Brings up the scene's colours, if they are awaited.
    pub(super) fn fade_in(&mut self) {
        if std::mem::take(&mut self.display.awaits_fade) {
            self.fade(Tint::Black, self.display.scene_tint);
        }
    }

    pub(super) fn fade(&mut self, from: Tint, to: Tint) {
        self.display.tint = to;
        self.agenda.ask(Request::Fade { from, to });
    }

    pub(super) fn fade_out(&mut self) {
        if self.display.tint != Tint::Black {
            self.fade(self.display.tint, Tint::Black);
        }
    }

    /// Leaves the screen black until the scene is next shown.
    pub(super) fn black_out(&mut self) {
        (self.display.tint, self.display.awaits_fade) = (Tint::Black, true);
    }

    /// Screens and dialogues need the whole picture, and the close view does not come back.
    pub(super) fn leave_zoom(&mut self) {
        if std::mem::take(&mut self.display.is_zoomed) {
            self.agenda.then(Step::Present);
        }
    }
}
