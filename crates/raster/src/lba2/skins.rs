//! The page of textures for bodies, in which some squares burn or swirl.
//!
//! Such a square is drawn in the page as a frame of colour 1 with its recipe inside. Here each is
//! a function of the time, so that a picture does not depend on how many came before it.

mod fire;
mod plasma;

use fire::Fire;
pub use plasma::Plasma;

const SIDE: usize = 256;
const FRAME: u8 = 1;
const MOST_EFFECTS: usize = 12;

/// A page, and what moves in it.
#[derive(Debug, Clone)]
pub struct Skins {
    page: Vec<u8>,
    /// Each with the place of its first texel.
    effects: Vec<(usize, Effect)>,
}

#[derive(Debug, Clone)]
enum Effect {
    Plasma(Plasma),
    Fire(Fire),
}

impl Skins {
    /// Nothing changes for this many milliseconds.
    pub const STEP: u32 = 20;

    /// As in the game, the search ends at the first frame whose side is no power of two.
    pub fn new(page: &[u8]) -> Self {
        let mut skins = Self { page: page.to_vec(), effects: Vec::new() };
        skins.page.resize(SIDE * SIDE, 0);
        for start in 0..SIDE * (SIDE - 4) {
            if skins.page[start] != FRAME {
                continue;
            }
            let inside = |row: usize| &skins.page[start + row * SIDE + 1..][..SIDE - 1];
            let side = 2 + inside(1).iter().take_while(|&&texel| texel == 0).count();
            if !side.is_power_of_two() || skins.effects.len() == MOST_EFFECTS {
                break;
            }
            let effect = Effect::new(side, inside(2), inside(3));
            skins.effects.extend(effect.map(|effect| (start, effect)));
            paint(&mut skins.page, start, side, |_, _| 0);
        }
        skins
    }

    /// The page after `time` milliseconds of movement.
    pub fn at(&self, time: u32) -> Vec<u8> {
        let (mut page, step) = (self.page.clone(), time / Self::STEP);
        for (start, effect) in &self.effects {
            match effect {
                Effect::Plasma(plasma) => plasma.paint(&mut page, *start, step * Self::STEP),
                Effect::Fire(fire) => fire.paint(&mut page, *start, step),
            }
        }
        page
    }
}

impl Effect {
    fn new(side: usize, recipe: &[u8], colours: &[u8]) -> Option<Self> {
        let or = |number: u8, usual: u8| if number == 0 { usual } else { number };
        match *recipe {
            [0, knots, speed, ..] => {
                let colours = colours.split(|&colour| colour == FRAME).next()?;
                Some(Self::Plasma(Plasma::new(side, or(knots, 4), or(speed, 5), colours)))
            }
            [1, ..] => Some(Self::Fire(Fire(*colours.first_chunk()?))),
            _ => None,
        }
    }
}

/// Gives each texel of a square the colour for its column and row.
fn paint(page: &mut [u8], start: usize, side: usize, colour: impl Fn(usize, usize) -> u8) {
    let rows = page.get_mut(start..).unwrap_or_default().chunks_mut(SIDE);
    for (y, row) in rows.take(side).enumerate() {
        row.iter_mut().take(side).enumerate().for_each(|(x, texel)| *texel = colour(x, y));
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    const START: usize = 8 * SIDE + 64;

    fn page_with(side: usize, recipe: &[u8], colours: &[u8]) -> Vec<u8> {
        let mut page = vec![200; SIDE * SIDE];
        let is_edge = |at: usize| at == 0 || at == side - 1;
        paint(&mut page, START, side, |x, y| (is_edge(x) || is_edge(y)).into());
        page[START + 2 * SIDE + 1..][..recipe.len()].copy_from_slice(recipe);
        page[START + 3 * SIDE + 1..][..colours.len()].copy_from_slice(colours);
        page
    }

    fn colours_of(page: &[u8]) -> Vec<u8> {
        BTreeSet::from_iter(page.iter().copied()).into_iter().collect()
    }

    #[test]
    fn a_plasma_swirls_in_its_own_colours_and_its_own_square() {
        let skins = Skins::new(&page_with(64, &[0, 4, 2], &[50, 51, 52, 53, FRAME]));
        let (early, late) = (skins.at(100), skins.at(400));
        assert_eq!(colours_of(&early), [50, 51, 52, 53, 200]);
        assert_eq!(early.iter().filter(|&&texel| texel != 200).count(), 64 * 64);
        assert!(early != late && early == skins.at(119));
    }

    #[test]
    fn a_fire_burns_from_below() {
        let skins = Skins::new(&page_with(32, &[1], &Vec::from_iter(80..96)));
        let page = skins.at(5000);
        let heat = |y: usize| page[START + y * SIDE..][..32].iter().map(|&it| u32::from(it)).sum();
        let [top, middle, bottom]: [u32; 3] = [0, 16, 31].map(heat);
        assert!(top < middle && middle < bottom, "{top} {middle} {bottom}");
        assert!(colours_of(&page).iter().all(|it| matches!(it, 0 | 80..96 | 200)));
        assert!(page != skins.at(5020));
    }

    #[test]
    fn any_page_can_be_played() {
        let odd = page_with(24, &[0], &[50, FRAME]);
        assert!(Skins::new(&odd).at(60) == odd, "no frame is 24 wide");
        for page in [vec![], vec![FRAME; SIDE * SIDE], page_with(4, &[0, 255], &[FRAME])] {
            assert_eq!(Skins::new(&page).at(u32::MAX).len(), SIDE * SIDE);
        }
    }
}
