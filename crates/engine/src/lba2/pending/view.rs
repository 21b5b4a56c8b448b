// OWNER: view
use crate::lba2::World;

#[derive(Default)]
pub(crate) struct Overlays;
impl Overlays {
    pub(crate) fn clear_words(&mut self) {}
}
pub(crate) enum Sign {
    Sprite { sprite: i16, pixel: [i16; 2], seconds: i32 },
    Model(u8),
    Amount { amount: i16, position: crate::lba2::space::Point },
    Aside { text: i16, speaker: crate::lba2::actor::ActorId },
}
#[derive(Default)]
pub(crate) struct Letterbox {
    pub mode: u8,
}
#[derive(Default)]
pub(crate) struct Display {
    /// FlagFade.
    pub awaits_fade: bool,
    pub animates_textures: bool,
    pub letterbox: Letterbox,
}
impl World {
    pub(crate) fn show(&mut self, _: Sign) {}
    pub(crate) fn show_count(&mut self, _sprite: i16, _from: i16, _to: i16, _seconds: i32) {}
    pub(crate) fn flash(&mut self, _: i32) {}
    pub(crate) fn rain_for(&mut self, _: i32) {}
    /// CINEMA_MODE, including `progress[Var::SKIPPED] = 0`.
    pub(crate) fn set_cinema(&mut self, _: u8) {}
    /// ChoicePalette.
    pub(crate) fn choose_palette(&mut self) {}
    /// Asks for the fade that the next picture would bring, if one is awaited.
    pub(crate) fn fade_in(&mut self) {}
    /// A screen has left it black: FlagFade = TRUE, FirstTime = ALL.
    pub(crate) fn black_out(&mut self) {
        self.display.awaits_fade = true;
    }
    /// FADE_TO_PAL, with FlagFade for black.
    pub(crate) fn fade_to(&mut self, _: crate::lba2::request::Tint) {}
    /// PALETTE.
    pub(crate) fn set_tint(&mut self, _: crate::lba2::request::Tint) {}
    /// Asks for a fade to black, unless the screen is black.
    pub(crate) fn fade_out(&mut self) {}
    /// The display's part of ClearScene, LoadScene and ChangeCube: overlays, rain, palette, light.
    pub(crate) fn clear_display(&mut self, fades_in: bool) {
        self.display.awaits_fade |= fades_in;
    }
    pub(crate) fn move_rain(&mut self) {}
    pub(crate) fn present(&mut self) {
        if std::mem::take(&mut self.camera.is_stale) {
            self.own.island.apply(&self.progress.variables);
        }
        self.display.awaits_fade = false;
    }
}
impl Overlays {
    pub(crate) fn has_rain(&self) -> bool {
        false
    }
}
impl World {
    pub(crate) fn is_cinema(&self) -> bool {
        self.display.letterbox.mode != 0
    }
    /// ClipWindowYMin and ClipWindowYMax.
    pub(crate) fn picture_rows(&self) -> [i32; 2] {
        crate::sim::camera::ALL_ROWS
    }
}
