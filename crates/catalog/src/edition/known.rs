//! The editions on record, and the files that each should have.

use crate::Game::{self, Captive, Lba1, Lba2, Liberation, TimeCommando};

/// One way in which a game was published.
#[derive(Debug, PartialEq, Eq)]
pub struct Edition {
    /// The game.
    pub game: Game,
    /// The stable name used in JSON, unique within the game.
    pub id: &'static str,
    /// What people call it.
    pub name: &'static str,
    /// The editions whose files it may reuse, so that signs of them do not speak against it.
    pub(super) reuses: &'static [&'static str],
    pub(super) needs: &'static [Need],
}

/// Something that an edition should have.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Need {
    /// Patterns of paths, with spaces between them.
    Files(&'static str),
    /// Two files for each of these names.
    Islands(&'static str),
    /// Every recording of the game's CD, under any name.
    Recordings,
    /// So many of Liberation's numbered floppies.
    Floppies(u8),
}

use Need::{Files, Floppies, Islands, Recordings};

const LBA1_DATA: Need = Files(
    "RESS.HQR TEXT.HQR SCENE.HQR BODY.HQR ANIM.HQR FILE3D.HQR INVOBJ.HQR SPRITES.HQR SAMPLES.HQR \
     LBA_GRI.HQR LBA_BLL.HQR LBA_BRK.HQR",
);
const LBA1_MIDI: Need = Files("MIDI_MI.HQR MIDI_SB.HQR");
const LBA1_CD: &[Need] =
    &[LBA1_DATA, LBA1_MIDI, Files("*FLASAMP.HQR FLA/*.FLA VOX/*.VOX"), Recordings];
const LBA1_REISSUE: &[Need] = &[LBA1_DATA, Files("FLA/*.FLA VOX/*"), Recordings];
const LBA1_DISCS: &[&str] = &["cd-europe", "cd-north-america"];
const LBA1_DOS: &[&str] = &["cd-europe", "cd-north-america", "cd-install"];
const LBA1_ANY_PC: &[&str] =
    &["cd-europe", "cd-north-america", "cd-install", "floppy", "gog-dos", "steam-dos", "enhanced"];

const LBA2_DATA: Need = Files(
    "RESS.HQR TEXT.HQR SCENE.HQR BODY.HQR ANIM.HQR OBJFIX.HQR SPRITES.HQR SPRIRAW.HQR SAMPLES.HQR \
     SCREEN.HQR HOLOMAP.HQR LBA_BKG.HQR",
);
const LBA2_FULL: &[Need] = &[
    LBA2_DATA,
    Files("LBA2.HQR ANIM3DS.HQR VIDEO/VIDEO.HQR VOX/*.VOX"),
    Islands(
        "ASCENCE CELEBRA2 CELEBRAT CITABAU CITADEL DESERT EMERAUDE ILOTCX KNARTAS MOON MOSQUIBE \
         OTRINGAL PLATFORM SOUSCELB",
    ),
    Recordings,
];

const TIME_COMMANDO: &[Need] = &[Files(
    "RESSOURC.HQR CREDITS.HQR SEQUENCE/*.ACF STAGE00/* STAGE01/* STAGE02/* STAGE03/* STAGE04/* \
     STAGE05/* STAGE06/* STAGE07/* STAGE08/* STAGE09/* STAGE0A/*",
)];

const CAPTIVE_DOS: &[Need] = &[Files(
    "CAPPO.EXE *CAP_A.BIN ANIMS/*.ANM SOUND/*.MID CAPICS/WALLA.PL5 CAPICS/WALLB.PL5 \
     CAPICS/WALLC.PL5 CAPICS/WALLD.PL5 CAPICS/WALLE.PL5 CAPICS/ROOFS.PL5 CAPICS/DOORS1.PL5 \
     CAPICS/OBJECTS.PL5 CAPICS/GAMESCRN.PL5 CAPICS/ICONS.PL5",
)];

const LIBERATION: &[Need] = &[Files("*captiveII *CityGen *PlotGen *.x3g *.VGM")];

const fn edition(
    game: Game,
    id: &'static str,
    name: &'static str,
    reuses: &'static [&'static str],
    needs: &'static [Need],
) -> Edition {
    Edition { game, id, name, reuses, needs }
}

#[rustfmt::skip]
static EDITIONS: &[Edition] = &[
    edition(Lba1, "cd-europe", "CD, Europe", &[], LBA1_CD),
    edition(Lba1, "cd-north-america", "CD, North America (Relentless)", &[], LBA1_CD),
    edition(Lba1, "cd-install", "hard-disk install of a CD", LBA1_DISCS, &[LBA1_DATA]),
    edition(Lba1, "floppy", "floppies", LBA1_DOS, &[LBA1_DATA, LBA1_MIDI, Files("FLA_GIF.HQR")]),
    edition(Lba1, "demo", "demo", LBA1_DOS, &[]),
    edition(Lba1, "preview", "preview", LBA1_DOS, &[]),
    edition(Lba1, "slide-show", "slide show", LBA1_DOS, &[]),
    edition(Lba1, "gog-dos", "GOG's DOSBox copy", &["cd-north-america", "cd-install"], LBA1_CD),
    edition(Lba1, "steam-dos", "Steam's DOSBox copy", &["cd-north-america", "cd-install"], LBA1_CD),
    edition(Lba1, "enhanced", "DotEmu Enhanced", LBA1_ANY_PC, LBA1_REISSUE),
    edition(Lba1, "classic", "2point21 Classic", LBA1_ANY_PC, LBA1_REISSUE),
    edition(Lba1, "lbawin", "LbaWin", LBA1_ANY_PC, &[LBA1_DATA]),
    edition(Lba1, "japan", "Japan", LBA1_DOS, &[]),
    edition(Lba1, "playstation", "PlayStation", &[], &[Files("*GAME.HQR *SCENES.BLK")]),

    edition(Lba2, "ea", "Electronic Arts CD", &[], LBA2_FULL),
    edition(Lba2, "activision", "Activision CD (Twinsen's Odyssey)", &[], LBA2_FULL),
    edition(Lba2, "activision-brazil", "Activision CD, Brazil", &[], LBA2_FULL),
    edition(Lba2, "virgin", "Virgin CD", &["activision", "ea"], LBA2_FULL),
    edition(Lba2, "demo", "demo", &[], &[LBA2_DATA, Files("SCRSHOT.HQR"), Islands("CITADEL")]),
    edition(Lba2, "gog-dos", "GOG's DOSBox copy", &["ea"], LBA2_FULL),
    edition(Lba2, "steam-dos", "Steam's DOSBox copy", &["ea"], LBA2_FULL),
    edition(Lba2, "classic", "2point21 Classic", &["ea"], LBA2_FULL),

    edition(TimeCommando, "cd", "PC CD", &[], TIME_COMMANDO),
    edition(TimeCommando, "gog", "GOG's DOSBox copy", &["cd"], TIME_COMMANDO),

    edition(Captive, "dos", "DOS", &[], CAPTIVE_DOS),
    edition(Captive, "dos-1.06", "DOS, version 1.06", &["dos"], CAPTIVE_DOS),
    edition(Captive, "amiga", "Amiga", &[], &[]),
    edition(Captive, "atari-st", "Atari ST", &["amiga"], &[]),

    edition(Liberation, "floppy", "Amiga floppies", &["cd32"], &[Floppies(5)]),
    edition(Liberation, "cd32", "CD32", &[], LIBERATION),
    edition(Liberation, "cd32-rev0", "CD32, first release", &["cd32"], LIBERATION),
    edition(Liberation, "cd32-rev1", "CD32, Rev 1", &["cd32"], LIBERATION),
    edition(Liberation, "cd32-rev2", "CD32, Rev 2", &["cd32"], LIBERATION),
    edition(Liberation, "cd32-rev3", "CD32, Rev 3", &["cd32"], LIBERATION),
];

impl Edition {
    /// Those on record for `game`.
    pub(crate) fn all_of(game: Game) -> impl Iterator<Item = &'static Self> {
        EDITIONS.iter().filter(move |edition| edition.game == game)
    }

    /// Whether a sign of `editions` may be met in this one.
    pub(super) fn allows(&self, editions: &[&str]) -> bool {
        editions.is_empty() || editions.iter().any(|id| *id == self.id || self.reuses.contains(id))
    }
}

/// What to expect of a copy whose edition is not known.
pub(super) fn usual_needs(game: Game) -> &'static [Need] {
    match game {
        Lba1 => &[LBA1_DATA],
        Lba2 => LBA2_FULL,
        TimeCommando => TIME_COMMANDO,
        Captive => &[],
        Liberation => LIBERATION,
    }
}

/// Patterns of the files whose fingerprints tell editions apart, with spaces between them.
pub(super) fn key_files(game: Game) -> &'static str {
    match game {
        Lba1 => {
            "TEXT.HQR LBA_GRI.HQR SCENE.HQR BODY.HQR FILE3D.HQR LBA.EXE RELENT.EXE LBAJ.EXE TLBA1C.exe"
        }
        Lba2 => "RESS.HQR SCENE.HQR TEXT.HQR LBA2.EXE TWINSEN.EXE TLBA2C.exe",
        TimeCommando => "RESSOURC.HQR CREDITS.HQR TIMECO.EXE",
        Captive => "CAPPO.EXE *federation *fed_MapGen *Fed7-E",
        Liberation => "*captiveII *CityGen *PlotGen",
    }
}
