//! A text that is written out letter by letter, a page at a time.

use std::mem;

use vestige_raster::text::{Font, Spacing};
use vestige_raster::{Rect, Surface};

use super::Skin;

const SPACING: Spacing = Spacing { gap: 2, space: 7 };
const LINE_HEIGHT: i32 = 38;
const MARGIN: i32 = 8;
/// A new letter is the darkest shade of its ramp, and brightens by one with each that follows.
const BRIGHTEST: usize = 12;
/// The letters' worth of time after a page's last, in which that one brightens.
const SETTLING: usize = 14;
const SHADOW: [i32; 2] = [2, 4];
/// At the start of a word, each of these ends the line.
const BREAKS: [u8; 2] = [1, b'@'];
const NEW_PAGE: &[u8] = b"@P";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Letter {
    byte: u8,
    x: i32,
    y: i32,
}

/// A text laid out in a box, and how much of it shows.
#[derive(Debug, Clone)]
pub(crate) struct Passage {
    area: Rect,
    pages: Vec<Vec<Letter>>,
    page: usize,
    shown: usize,
}

impl Passage {
    pub(crate) fn new(text: &[u8], font: &Font, area: Rect) -> Self {
        let lines = ((area.height() - MARGIN) / LINE_HEIGHT).clamp(1, 11);
        let room = area.width() - 1 - 2 * MARGIN;
        let (mut pages, mut page, mut row, mut rest) = (Vec::new(), Vec::new(), 0, text);
        let blank_end = text.len() - text.trim_ascii_end().len();
        while rest.len() > blank_end {
            let line = Line::take(&mut rest, font, room);
            page.extend(line.letters(
                font,
                area.left + MARGIN,
                area.top + MARGIN + row * LINE_HEIGHT,
            ));
            row += 1;
            if row == lines || line.ends_page {
                pages.push(mem::take(&mut page));
                row = 0;
            }
        }
        pages.extend((!page.is_empty() || pages.is_empty()).then_some(page));
        Self { area, pages, page: 0, shown: 0 }
    }

    /// With nothing drawn for this letter, which keeps its width.
    pub(crate) fn blanking(mut self, blank: u8) -> Self {
        let letters = self.pages.iter_mut().flatten();
        letters.filter(|letter| letter.byte == blank).for_each(|letter| letter.byte = b' ');
        self
    }

    /// Writes another letter.
    pub(crate) fn step(&mut self) {
        self.shown += usize::from(!self.is_page_written());
    }

    pub(crate) fn is_page_written(&self) -> bool {
        self.shown >= self.pages[self.page].len() + SETTLING
    }

    /// Whether the last page is written.
    pub(crate) fn is_over(&self) -> bool {
        self.is_page_written() && !self.has_more_pages()
    }

    pub(crate) fn has_more_pages(&self) -> bool {
        self.page + 1 < self.pages.len()
    }

    /// Finishes the page at once, or else turns it.
    pub(crate) fn hurry(&mut self) {
        if self.is_page_written() && self.has_more_pages() {
            (self.page, self.shown) = (self.page + 1, 0);
        } else {
            self.shown = self.pages[self.page].len() + SETTLING;
        }
    }

    /// `ramp` is the number of a ramp of sixteen shades.
    pub(crate) fn draw(&self, surface: &mut Surface, font: &Font, ramp: u8) {
        for (letter, age) in self.pages[self.page].iter().zip((0..self.shown).rev()) {
            let Letter { byte, x, y } = *letter;
            font.draw(surface, x + SHADOW[0], y + SHADOW[1], &[byte], 0, SPACING);
            font.draw(surface, x, y, &[byte], shade(ramp, age), SPACING);
        }
    }

    /// The same in a box, with the sign that there is more.
    pub(crate) fn draw_boxed(&self, surface: &mut Surface, skin: &Skin, ramp: u8) {
        skin.pane(surface, self.area);
        skin.font.iter().for_each(|font| self.draw(surface, font, ramp));
        if self.is_page_written() && self.has_more_pages() {
            skin.draw_more(surface, self.area, ramp);
        }
    }
}

/// The colour that letters of this ramp end in.
pub(crate) fn brightest(ramp: u8) -> u8 {
    shade(ramp, BRIGHTEST)
}

fn shade(ramp: u8, age: usize) -> u8 {
    ramp << 4 | age.min(BRIGHTEST) as u8
}

#[derive(Default)]
struct Line<'a> {
    words: Vec<&'a [u8]>,
    /// The pixels to be shared out among its spaces, so that it reaches the margin.
    slack: i32,
    ends_page: bool,
}

impl<'a> Line<'a> {
    fn take(rest: &mut &'a [u8], font: &Font, room: i32) -> Self {
        let (mut line, mut used) = (Self::default(), 0);
        loop {
            *rest = &rest[rest.iter().take_while(|&&byte| byte == b' ').count()..];
            let Some(first) = rest.first() else { return line };
            if BREAKS.contains(first) {
                line.ends_page = rest.starts_with(NEW_PAGE);
                *rest = &rest[1 + usize::from(line.ends_page)..];
                return line;
            }
            let length = rest.iter().take_while(|&&byte| byte != b' ' && byte != BREAKS[0]).count();
            let width = font.width(&rest[..length], SPACING).saturating_add(SPACING.space);
            if width > room - used && !line.words.is_empty() {
                return Self { slack: (room - used).max(0), ..line };
            }
            line.words.push(&rest[..length]);
            (used, *rest) = (used + width, rest.get(length + 1..).unwrap_or_default());
        }
    }

    /// Spaces count as letters, since they take as long to write.
    fn letters(&self, font: &Font, mut x: i32, y: i32) -> Vec<Letter> {
        let (mut letters, gaps) = (Vec::new(), (self.words.len() as i32 - 1).max(1));
        for (word, gap) in self.words.iter().zip(0..) {
            for &byte in word.iter().chain(b" ") {
                letters.push(Letter { byte, x, y });
                x = x.saturating_add(font.width(&[byte], SPACING));
            }
            x = x.saturating_add(self.slack / gaps + i32::from(gap < self.slack % gaps));
        }
        letters
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With a font of no glyphs a letter is 2 wide, and a space 7.
    fn laid_out(text: &[u8], room: i32) -> Vec<Vec<(char, i32, i32)>> {
        let area = Rect::sized(-MARGIN, -MARGIN, room + 1 + 2 * MARGIN, MARGIN + 2 * LINE_HEIGHT);
        let place = |letter: &Letter| (char::from(letter.byte), letter.x, letter.y / LINE_HEIGHT);
        let pages = Passage::new(text, &Font::default(), area).pages;
        let visible =
            |page: &Vec<Letter>| page.iter().filter(|it| it.byte != b' ').map(place).collect();
        pages.iter().map(visible).collect()
    }

    #[test]
    fn a_full_line_is_spread_out_and_the_last_is_not() {
        let expected = [('a', 0, 0), ('b', 11, 0), ('c', 21, 0), ('d', 0, 1), ('e', 9, 1)];
        assert_eq!(laid_out(b"a b  c d e", 30), [expected]);
    }

    #[test]
    fn marks_end_a_line_or_a_page() {
        assert_eq!(laid_out(b"a @ b @ c", 99), [vec![('a', 0, 0), ('b', 0, 1)], vec![('c', 0, 0)]]);
        assert_eq!(laid_out(b"a @P b", 99), [[('a', 0, 0)], [('b', 0, 0)]]);
        assert_eq!(laid_out(b"a\x01b \x01c", 99), [[('a', 0, 0), ('b', 9, 0), ('c', 0, 1)]]);
    }

    #[test]
    fn a_word_too_long_for_a_line_or_no_word_at_all_still_gives_a_page() {
        assert_eq!(laid_out(b"abc d", 4)[0].len(), 4);
        assert_eq!(laid_out(b" ", 4), [[]]);
    }
}
