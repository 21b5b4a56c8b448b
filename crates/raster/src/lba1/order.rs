//! The order of a model's faces.
//!
//! Faces that share their farthest corner are equally deep, which is common. So the picture depends
//! on how the sort leaves ties, and this one leaves them as the original's does.

use std::cmp::Reverse;

/// Lists this short are sorted by selection.
const SHORT: usize = 8;
/// The original has no room for more, and its sort is slow on long lists of ties.
const LONGEST: usize = 1000;

/// Puts the greatest depth first.
pub(super) fn farthest_first<T>(items: &mut [(i16, T)]) {
    if items.len() > LONGEST {
        return items.sort_by_key(|item| Reverse(item.0));
    }
    if items.len() <= SHORT {
        for place in 0..items.len() {
            let farthest = (place..items.len()).min_by_key(|&index| Reverse(items[index].0));
            items.swap(place, farthest.unwrap_or(place));
        }
        return;
    }
    let pivot = partition(items);
    farthest_first(&mut items[..pivot]);
    farthest_first(&mut items[pivot + 1..]);
}

/// Moves the first item to its place, which it gives.
fn partition<T>(items: &mut [(i16, T)]) -> usize {
    let (depth, mut low, mut high) = (items[0].0, 1, items.len() - 1);
    while low <= high {
        if items[low].0 >= depth {
            low += 1;
        } else if items[high].0 <= depth {
            high -= 1;
        } else {
            items.swap(low, high);
        }
    }
    items.swap(0, high);
    high
}
