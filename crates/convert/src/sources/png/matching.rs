//! From a picture's colours to the indices of a game's palette.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use vestige_asset::{Image, Palette, Pixels};

use super::{Colour, Picture, Samples, is_drawn};
use crate::sources::context::Context;

impl Picture {
    /// The picture in the entry's palette, with a note if that changed its colours.
    ///
    /// `known` is the picture that it replaces, which settles the index of a colour that the
    /// palette has twice.
    pub(crate) fn in_palette(&self, context: &Context, known: Option<&Image>) -> Image {
        let indices = self.indices(0..=255, context, known);
        Image::indexed(self.width, self.height, indices, None).masked(self.mask())
    }

    /// For each pixel, whether it is drawn.
    pub(crate) fn mask(&self) -> Vec<bool> {
        self.colours().into_iter().map(is_drawn).collect()
    }

    /// The pixels of [`Picture::in_palette`], where only some indices can be drawn. Those that are
    /// clear are 0.
    pub(crate) fn indices(
        &self,
        allowed: RangeInclusive<u8>,
        context: &Context,
        known: Option<&Image>,
    ) -> Vec<u8> {
        let palette = context.palette();
        // If the palette has been edited too, the picture may still show the old one.
        let former = context.original_palette().unwrap_or_else(|| palette.clone());
        self.matched([&palette, &former], allowed, context, known)
    }

    /// The same for a palette, and the one that the picture may have been painted in.
    pub(crate) fn matched(
        &self,
        palettes: [&Palette; 2],
        allowed: RangeInclusive<u8>,
        context: &Context,
        known: Option<&Image>,
    ) -> Vec<u8> {
        let is_hazy = |colour: &Colour| (1..255).contains(&colour[3]);
        let colours = self.colours();
        if colours.iter().any(is_hazy) {
            context.note(&self.path, "pixels that are partly clear were made solid or clear");
        }
        // An editor that has shortened the palette has also merged its equal colours.
        let own = palettes.into_iter().find_map(|one| self.indices_in(one, &allowed));
        if let Some(own) = own.filter(|_| known.is_none() || self.own_palette().is_some()) {
            return own;
        }
        let mut matcher = Matcher::new(palettes[0], allowed, known);
        let known = known.filter(|known| (known.width, known.height) == (self.width, self.height));
        let index = |(at, colour): (usize, Colour)| {
            let has_colour =
                |index: &u8| palettes.iter().any(|one| one.0[usize::from(*index)] == colour[..3]);
            let unchanged = known.and_then(|known| drawn_index(known, at)).filter(has_colour);
            if is_drawn(colour) { unchanged.unwrap_or_else(|| matcher.index(colour)) } else { 0 }
        };
        let indices = colours.into_iter().enumerate().map(index).collect();
        if matcher.changed > 0 {
            let message = "colours that the palette lacks were changed to the nearest";
            context.note(&self.path, format!("{message}, in {} of its pixels", matcher.changed));
        }
        indices
    }

    /// Its own palette and indices, if it has all 256 colours.
    pub(crate) fn own_palette(&self) -> Option<(Palette, &[u8])> {
        let Samples::Indexed { indices, table } = &self.samples else { return None };
        let table: &[Colour; 256] = table.as_slice().try_into().ok()?;
        Some((Palette(table.map(|[r, g, b, _]| [r, g, b])), indices))
    }

    /// The picture's own indices, with 0 where it is clear, if its palette is the start of this one.
    pub(crate) fn indices_in(
        &self,
        palette: &Palette,
        allowed: &RangeInclusive<u8>,
    ) -> Option<Vec<u8>> {
        let Samples::Indexed { indices, table } = &self.samples else { return None };
        // Editors blacken the colour that is clear.
        let agrees = |(&own, wanted): (&Colour, &[u8; 3])| !is_drawn(own) || own[..3] == *wanted;
        table.iter().zip(&palette.0).all(agrees).then_some(())?;
        let index = |&index: &u8| match is_drawn(table[usize::from(index)]) {
            true => allowed.contains(&index).then_some(index),
            false => Some(0),
        };
        indices.iter().map(index).collect()
    }
}

fn drawn_index(image: &Image, at: usize) -> Option<u8> {
    let Pixels::Indexed { indices, .. } = &image.pixels else { return None };
    image.opaque.as_ref().is_none_or(|opaque| opaque[at]).then(|| indices[at])
}

struct Matcher<'a> {
    palette: &'a Palette,
    /// Of equal colours, the earlier is taken.
    candidates: Vec<u8>,
    found: HashMap<[u8; 3], u8>,
    changed: usize,
}

impl<'a> Matcher<'a> {
    fn new(palette: &'a Palette, allowed: RangeInclusive<u8>, known: Option<&Image>) -> Self {
        let mut uses = [0_usize; 256];
        if let Some(known) = known {
            let drawn = (0..known.width * known.height).filter_map(|at| drawn_index(known, at));
            drawn.for_each(|index| uses[usize::from(index)] += 1);
        }
        let mut candidates: Vec<u8> = allowed.collect();
        candidates.sort_by_key(|&index| std::cmp::Reverse(uses[usize::from(index)]));
        Self { palette, candidates, found: HashMap::new(), changed: 0 }
    }

    fn index(&mut self, [r, g, b, _]: Colour) -> u8 {
        // The eye is keenest on green, and least so on blue.
        let distance = |index: &u8| -> u32 {
            let channels = self.palette.0[usize::from(*index)].into_iter().zip([r, g, b]);
            let squares = channels.map(|(one, other)| u32::from(one.abs_diff(other)).pow(2));
            squares.zip([3, 4, 2]).map(|(square, weight)| square * weight).sum()
        };
        let nearest = || self.candidates.iter().copied().min_by_key(distance).unwrap_or(0);
        let index = *self.found.entry([r, g, b]).or_insert_with(nearest);
        self.changed += usize::from(self.palette.0[usize::from(index)] != [r, g, b]);
        index
    }
}
