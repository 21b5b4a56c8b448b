//! The memory of the last few pictures, kept for the next. The system's allocator gives such large
//! blocks back to the system, and getting them again took a third of an outdoor redraw.

use std::cell::RefCell;
use std::thread::LocalKey;

/// A picture, and the backdrop that it is made from.
const MOST_BUFFERS: usize = 2;
/// Twice the pixels of 1920x1080. Anything larger is no game's frame.
const LONGEST: usize = 1 << 22;

type Shelf<T> = LocalKey<RefCell<Vec<Vec<T>>>>;

thread_local! {
    pub(super) static PIXELS: RefCell<Vec<Vec<u8>>> = const { RefCell::new(Vec::new()) };
    pub(super) static DEPTHS: RefCell<Vec<Vec<u16>>> = const { RefCell::new(Vec::new()) };
}

/// Empty, with room for `length`.
pub(super) fn take<T>(shelf: &'static Shelf<T>, length: usize) -> Vec<T> {
    let fitting = |buffers: &mut Vec<Vec<T>>| {
        let place = buffers.iter().position(|buffer| buffer.capacity() == length)?;
        Some(buffers.remove(place))
    };
    shelf.with_borrow_mut(fitting).unwrap_or_else(|| Vec::with_capacity(length))
}

pub(super) fn filled<T: Copy>(shelf: &'static Shelf<T>, length: usize, value: T) -> Vec<T> {
    let mut buffer = take(shelf, length);
    buffer.resize(length, value);
    buffer
}

/// The oldest makes way. A thread that is ending keeps nothing.
pub(super) fn keep<T>(shelf: &'static Shelf<T>, mut buffer: Vec<T>) {
    if !(1..=LONGEST).contains(&buffer.capacity()) {
        return;
    }
    buffer.clear();
    let _ = shelf.try_with(|buffers| {
        let mut buffers = buffers.borrow_mut();
        if buffers.len() == MOST_BUFFERS {
            buffers.remove(0);
        }
        buffers.push(buffer);
    });
}

#[cfg(test)]
mod tests {
    use crate::Canvas;

    #[test]
    fn a_new_canvas_shows_nothing_of_the_last() {
        let mut last = Canvas::new(3, 2);
        last.redraw_in_bands(7, |_| {});
        let address = last.pixels().as_ptr();
        drop(last);
        let next = Canvas::new(3, 2);
        assert_eq!(
            (next.pixels().as_ptr(), next.pixels(), next.depths()),
            (address, &[0; 6][..], &[][..])
        );
    }
}
