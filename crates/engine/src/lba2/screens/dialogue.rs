//! Someone speaks over the scene, and moves as they do.

use vestige_raster::text::Font;
use vestige_raster::{Canvas, Rect};

use super::models::{self, Puppet};
use super::{Backdrop, Context};
use crate::Picture;
use crate::events::Sound;
use crate::lba2::actor::ActorId;
use crate::lba2::island::DESERT;
use crate::lba2::overlays::Sign;
use crate::lba2::request::Dialogue;
use crate::lba2::sound::{FULL_VOLUME, MIDDLE};
use crate::lba2::space::Point;
use crate::lba2::talk::{BOX_HEIGHT, BY_RADIO, EXPLANATION, LARGE, MARGIN, WHOLE_SCREEN, ZOE_RAMP};
use crate::lba2::time::TICK;
use crate::lba2::view::{Frame, StandIn};
use crate::lba2::{Answer, Lba2, World};
use crate::show::{Conversation, Line, Portrait, Screen, Show};
use crate::sim::talk::Words;
use crate::ui::{Passage, in_the_middle};

/// Within the inventory.
const EXPLANATION_AREA: Rect = Rect::new(16, 105, 623, 413);

// Sprites.
const BALDINO: i16 = 14;
const ZOE: i16 = 15;
/// To the left and to the right, with how far each starts from the top of the speaker's head.
const BUBBLES: [(i16, [i32; 2]); 2] = [(171, [-55, -20]), (170, [10, -20])];

/// A space at which a line is neither broken nor stretched.
const HARD_SPACE: u8 = b'*';
/// How a text is shown, as its style says. `None` if there is no such text.
pub(super) fn line(words: Words, world: &World, context: &mut Context) -> Option<Line> {
    let Words { bank, text, ramp } = words;
    let style = context.tolerate(context.media.line(bank, text, context.options))??.style;
    let [usual, whole] = areas(world);
    let area = match style {
        _ if style & WHOLE_SCREEN != 0 => whole,
        _ if style & EXPLANATION != 0 => EXPLANATION_AREA,
        _ if style & LARGE != 0 => whole,
        _ => usual,
    };
    let portrait = (style & BY_RADIO != 0).then(|| portrait(ramp, world, context)).flatten();
    let is_boxed = style & (WHOLE_SCREEN | EXPLANATION) == 0;
    Some(Line { words, area, is_boxed, is_voiced: is_voiced(bank, world), portrait })
}

/// Those of the usual box and of a large one.
fn areas(world: &World) -> [Rect; 2] {
    let whole = world.display.letterbox.window(Canvas::ORIGINAL).inset(MARGIN);
    [Rect { top: whole.bottom + 1 - BOX_HEIGHT, ..whole }, whole]
}

/// The finale does without the desert's speech.
fn is_voiced(bank: usize, world: &World) -> bool {
    let is_in_desert = world.stage.settings.island == DESERT && bank == world.text_bank();
    !(is_in_desert && world.progress.is_finale())
}

fn portrait(ramp: u8, world: &World, context: &mut Context) -> Option<Portrait> {
    let number = if ramp == ZOE_RAMP { ZOE } else { BALDINO };
    let offset =
        world.own.sprites.packed.get(number).map_or([0; 2], |it| it.screen_offset.map(i32::from));
    Some(Portrait { sprite: context.tolerate(context.media.art.sprite(number))?, offset })
}

/// French sets a space before some marks and inside quotes, where a line must not end.
pub(in crate::lba2) fn typeset(text: &[u8], font: &Font, area: Rect) -> Passage {
    let (mut text, mut is_quoted) = (text.to_vec(), false);
    for at in 1..text.len() {
        let opens = text[at - 1] == b'"' && (at == 1 || text[at - 2] == b' ');
        let is_hard = match text[at..] {
            [b' ', ..] if opens => {
                is_quoted = true;
                true
            }
            [b' ', b'"', ..] => std::mem::take(&mut is_quoted),
            [b' ', mark, ..] => b"!?);:".contains(&mark) && text[at - 1] != b'@',
            _ => false,
        };
        text[at] = if is_hard { HARD_SPACE } else { text[at] };
    }
    Passage::new(&text, font, area).blanking(HARD_SPACE)
}

/// It is heard from where its speaker stands. Without subtitles, a bubble then takes its place.
pub(in crate::lba2) fn say_aside(text: i16, world: &World, context: &mut Context) {
    let speaker = world.overlays.signs().find_map(|sign| match *sign {
        Sign::Aside { text: own, speaker } if own == text => Some(speaker),
        _ => None,
    });
    let [pan, volume] =
        speaker.and_then(|id| world.hear(world.cast[id].position)).unwrap_or([MIDDLE, FULL_VOLUME]);
    let levels = Sound::new(0).panned(pan, volume).levels.unwrap_or_default();
    let louder = |level: u8| (u16::from(level) * u16::from(Lba2::SPEECH_VOLUME) / 127) as u8;
    let is_spoken = is_voiced(world.text_bank(), world)
        && context.speak_at(levels.map(louder), world.text_bank(), text).is_some();
    let marked = speaker.filter(|_| is_spoken && !context.options.subtitles);
    context.memory.aside_bubble = marked.map(|speaker| context.memory.bubbles.side_of(speaker));
}

pub(super) struct Talk {
    conversation: Conversation,
    speaker: ActorId,
    gestures: Option<Puppet>,
    /// Its side.
    bubble: Option<usize>,
}

impl Talk {
    /// `None` if there is neither a line nor an answer.
    pub(super) fn open(
        &Dialogue { words, speaker, bubble }: &Dialogue,
        answers: &[i16],
        world: &World,
        context: &mut Context,
    ) -> Option<Self> {
        let [area, _] = areas(world);
        let line = line(words, world, context).unwrap_or(Line::bare(words, area));
        // Whatever its style, a question leaves room for the answers.
        let line = if answers.is_empty() { line } else { Line { area, is_boxed: true, ..line } };
        let conversation = Conversation::open(&line, true, answers, context)?;
        let actor = &world.cast[speaker];
        let gestures = actor.figure().filter(|_| answers.is_empty()).and_then(|_| {
            models::puppet(&actor.entity.1, actor.own.talk_animation, actor.pose(), context)
        });
        let bubble = bubble.then(|| context.memory.bubbles.side_of(speaker));
        Some(Self { conversation, speaker, gestures, bubble })
    }
}

impl Screen<Lba2> for Talk {
    fn step(&mut self, context: &mut Context) -> Option<Answer> {
        self.gestures.iter_mut().for_each(|puppet| _ = puppet.step(TICK));
        self.conversation.step(context)
    }

    fn draw(&self, backdrop: &Backdrop) -> Picture {
        let Some(world) = backdrop.world else { return backdrop.scene() };
        let (actor, speaker) = (self.speaker, &world.cast[self.speaker]);
        let heading = speaker.heading.angle();
        let stand_in = self.gestures.as_ref().map(|it| StandIn { actor, pose: it.pose(), heading });
        let mut frame = backdrop.frame(world, backdrop.framing(), &backdrop.staging(stand_in));
        self.bubble.inspect(|&side| backdrop.draw_bubble(&mut frame, speaker.top(), side));
        in_the_middle(&mut frame.canvas, |screen| self.conversation.draw(screen, backdrop));
        frame.into()
    }
}

impl Backdrop<'_> {
    pub(super) fn draw_bubble(&self, frame: &mut Frame, head: Point, side: usize) {
        let (sprite, [across, down]) = BUBBLES[side];
        if let Some([x, y]) = frame.pixel(head) {
            let place = [x.saturating_add(across), y.saturating_add(down)];
            self.draw_sprite(&mut frame.canvas.surface(), sprite, place);
        }
    }
}
