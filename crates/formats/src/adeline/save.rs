//! Saved games. Both games call them `*.LBA`.

pub mod lba1;
pub mod lba2;

/// Whether `name` could have been typed in either game's menu.
fn is_name(name: &[u8]) -> bool {
    name.len() <= 255 && name.iter().all(|&byte| byte >= b' ')
}
