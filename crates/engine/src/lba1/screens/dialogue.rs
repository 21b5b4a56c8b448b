//! Someone speaks over the scene, with a bubble by their head.

use vestige_raster::Rect;

use super::{Backdrop, Context};
use crate::Picture;
use crate::lba1::{Answer, Bubble, Dialogue, Lba1, World};
use crate::show::{Conversation, Line, Screen};
use crate::ui::in_the_middle;

pub(super) const SMALL: Rect = Rect::new(16, 334, 623, 463);
const LARGE: Rect = Rect::new(8, 8, 631, 471);
/// That of the hero's own dialogue.
pub(super) const HERO_RAMP: u8 = 4;

const LEFT_BUBBLE: i16 = 91;
const RIGHT_BUBBLE: i16 = 90;
/// From the top of the speaker's head to the bubble.
const BUBBLE_OFFSET: [i32; 2] = [10, -20];

impl Dialogue {
    pub(super) fn in_a_box(self) -> Line {
        let area = if self.is_large { LARGE } else { SMALL };
        Line { is_boxed: true, is_voiced: self.is_voiced, ..Line::bare(self.words, area) }
    }

    pub(in crate::lba1) fn over_picture(self) -> Line {
        Line { is_boxed: false, ..self.in_a_box() }
    }
}

pub(super) struct Talk {
    conversation: Conversation,
    bubble: Option<(Bubble, [i32; 2])>,
}

impl Talk {
    /// `None` if there is neither a line nor an answer.
    pub(super) fn open(
        dialogue: &Dialogue,
        answers: &[i16],
        world: &World,
        context: &mut Context,
    ) -> Option<Self> {
        // Narration is always written.
        let is_subtitle = dialogue.speaker.is_some();
        let conversation = Conversation::open(&dialogue.in_a_box(), is_subtitle, answers, context)?;
        let head = dialogue.speaker.map(|speaker| world.camera.pixel(world.cast[speaker].top()));
        Some(Self { conversation, bubble: dialogue.bubble.zip(head) })
    }
}

impl Screen<Lba1> for Talk {
    fn step(&mut self, context: &mut Context) -> Option<Answer> {
        self.conversation.step(context)
    }

    fn draw(&self, backdrop: &Backdrop) -> Picture {
        let mut picture = backdrop.scene();
        in_the_middle(&mut picture.canvas, |screen| {
            if let Some((side, [x, y])) = self.bubble {
                let (number, lean) =
                    if side == Bubble::Left { (LEFT_BUBBLE, -1) } else { (RIGHT_BUBBLE, 1) };
                if let Some(sprite) = backdrop.sprite(number) {
                    let width = if side == Bubble::Left { sprite.frame().width() } else { 0 };
                    sprite.draw(screen, x + lean * BUBBLE_OFFSET[0] - width, y + BUBBLE_OFFSET[1]);
                }
            }
            self.conversation.draw(screen, backdrop);
        });
        picture
    }
}
