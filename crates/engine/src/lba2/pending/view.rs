// OWNER: view
use crate::lba2::World;

#[derive(Default)]
pub(crate) struct Overlays;
#[derive(Default)]
pub(crate) struct Display {
    /// FlagFade.
    pub awaits_fade: bool,
}
impl World {
    /// Asks for a fade to black, unless the screen is black.
    pub(crate) fn fade_out(&mut self) {}
    /// The display's part of ClearScene, LoadScene and ChangeCube: overlays, rain, palette, light.
    pub(crate) fn clear_display(&mut self, fades_in: bool) {
        self.display.awaits_fade |= fades_in;
    }
    pub(crate) fn move_rain(&mut self) {}
    pub(crate) fn present(&mut self) {
        self.display.awaits_fade = false;
    }
}
pub(crate) enum Sign {
    Sprite { sprite: i16, pixel: [i16; 2], seconds: i32 },
    Amount { amount: i16, position: crate::lba2::space::Point },
}
impl World {
    pub(crate) fn show(&mut self, _: Sign) {}
    pub(crate) fn flash(&mut self, _: i32) {}
}
