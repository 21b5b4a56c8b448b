//! Sources and mods of version 1, as people have them on their disks. What is spelt out here must
//! go on meaning the same: a change of the format adds a version, and leaves this file alone.

use base64::prelude::{BASE64_STANDARD, Engine};
use vestige_asset::text::hex;
use vestige_asset::{ErrorKind, Source};
use vestige_catalog::Game;
use vestige_formats::adeline::hqr::Archive;
use vestige_vfs::Folder;

use super::*;

/// Two pixels, of the greys 7 and 9.
const PNG: &str =
    "iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAAAAADRSSBWAAAAC0lEQVR4nGNg5wQAABoAEWDNJJIAAAAASUVORK5CYII=";
/// The stored entries `a`, `b` and `c`.
const ARCHIVE: &[u8] = b"\x10\0\0\0\x1b\0\0\0\x26\0\0\0\x31\0\0\0\
    \x01\0\0\0\x01\0\0\0\0\0a\x01\0\0\0\x01\0\0\0\0\0b\x01\0\0\0\x01\0\0\0\0\0c";

fn folder(files: &[(&str, &[u8])]) -> Folder {
    folder_of("top", files.iter().map(|(path, bytes)| (path, bytes.to_vec())))
}

/// In hexadecimal, with a space between them. Hidden entries follow a `+`.
fn entries(file: &Source) -> String {
    let archive = Archive::read(file).unwrap();
    let chain =
        |index| Vec::from_iter(archive.chain(index).map(|it| hex(&it.unwrap().all().unwrap())));
    Vec::from_iter((0..archive.len()).map(|index| chain(index).join("+"))).join(" ")
}

#[test]
fn sources_from_scratch_give_these_entries() {
    let scene = b"island = 2\nactor hero\n position = 512, 256, 0\n life\n  say 12\n end\nend\n\
        zone exit min=1,2,3 scene=5\npoint gate position=1,2,3\n";
    let sources = folder(&[
        ("vestige.txt", b"version 1\ngame lba1\ncode-page code-page.txt\n"),
        ("code-page.txt", b"B0 U+0416\n"),
        ("FILE3D.HQR/000.txt", b"body 0 entry=7\nanimation 5 entry=30\n  hit frame=2 force=7\n"),
        ("LBA_BLL.HQR/000.txt", b"block 1 size=1,1,1\n  piece 0 shape=1 ground=2 brick=1\nend\n"),
        ("OTHER.HQR/000 first.bin", b"a"),
        ("OTHER.HQR/000.1.bin", b"b"),
        ("OTHER.HQR/002.bin", b"c"),
        ("SCENE.HQR/000.txt", scene),
        ("SPRITES.HQR/000.offsets.txt", b"# picture, x, y\n0 3 4\n"),
        ("SPRITES.HQR/000.png", &BASE64_STANDARD.decode(PNG).unwrap()),
        ("TEXT.HQR/000.po", "#. place: 0\nmsgctxt \"12\"\nmsgid \"a\"\nmsgstr \"Ж\"\n".as_bytes()),
    ]);
    let files = pack(&sources, Scope::Edited).unwrap().files;
    let found = Vec::from_iter(files.iter().map(|(path, it)| format!("{path} {}", entries(it))));
    let wanted = [
        "FILE3D.HQR 0100040700000305071e0001050207ff",
        "LBA_BLL.HQR 0400000001010101020100",
        "OTHER.HQR 61+62  63",
        "SCENE.HQR 02000000000000000000ffff00000000ffff00000000ffff00000000ffff0000000000000000ff\
         0002000100000100000400190c0000010001000100020003000000000000000000050000000000\
         000000000100010002000300",
        "SPRITES.HQR 08000000100000000201030401410709",
        "TEXT.HQR 0c00 04000600b000",
    ];
    assert_eq!(found, wanted);
}

#[test]
fn the_sums_of_an_unpacked_game_say_what_was_edited() {
    let sums = b"a51efc7c4bd2b4444723b58cee4847c4\tA.HQR\t0\t1\t.bin\n\
        3e23e8160039594a33894f6564e1b134\tA.HQR\t1\t1\t.bin\n\
        2e7d2c03a9507ae265ecf5b5356885a5\tA.HQR\t2\t1\t.bin\n\
        cde0fb0dec1400c54a0f7e7eafa73624\tLBA.CFG\n";
    let sources = folder(&[
        (".vestige/original/A.HQR", ARCHIVE),
        (".vestige/sums", sums),
        // Its sum agrees, so it is not even read.
        ("A.HQR/000.bin", b"as written"),
        ("A.HQR/001.bin", b"B"),
        ("LBA.CFG", b"settings"),
        ("vestige.txt", b"version 1\ngame lba1\ncode-page lba\n"),
    ]);
    let Packed { files, changed, .. } = pack(&sources, Scope::Edited).unwrap();
    assert_eq!(changed, ["A.HQR/1", "A.HQR/2"]);
    assert_eq!((entries(&files[0].1), &*files[1].0), ("61 42".to_owned(), "LBA.CFG"));
}

#[test]
fn a_mod_is_laid_over_the_game_unless_it_is_of_a_newer_version() {
    let modded = |manifest: &[u8]| {
        let own =
            [("A.HQR/000.bin", &b"A"[..]), ("A.HQR/001.blank", b""), ("vestige.txt", manifest)];
        with_mods(Game::Lba1, &folder(&[("A.HQR", ARCHIVE)]), &[folder(&own)])
    };
    let game = modded(b"version 1\ngame lba1\nkind mod\ncode-page lba\n").unwrap().folder;
    assert_eq!(entries(&game.find("A.HQR").unwrap().unwrap().open().unwrap()), "41  63");

    let Some(Failure(said)) = modded(b"novelty yes\nversion 2\n").err() else { panic!("accepted") };
    let [only] = &said.mistakes[..] else { panic!("{said:?}") };
    assert_eq!((only.kind(), only.line()), (ErrorKind::Unsupported, Some(2)));
    assert_eq!(only.advice(), "Use a newer vestige");
}
