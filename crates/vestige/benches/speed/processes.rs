//! The command against other commands, as whole processes.

use std::fs::{self, File};
use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use vestige_asset::{Source, Timestamp};
use vestige_formats::adeline::hqr;
use vestige_formats::compression::lz::Method;
use vestige_vfs::disc::write::Disc;

use crate::measure::{Outcome, Timing, corpus, least_of, megabytes, race, time_process};
use crate::program::{VESTIGE, peak_bytes};
use crate::rnc_packer;
use crate::text::prose;

pub(crate) fn rnc(method: u8) -> Outcome<Timing> {
    let (folder, text) = (tempfile::tempdir()?, prose()?);
    let [packed, unpacked] = ["packed", "unpacked"].map(|name| folder.path().join(name));
    fs::write(&packed, rnc_packer::pack(&text, method))?;
    let checked = |seconds: Option<f64>| -> Outcome<Option<f64>> {
        if seconds.is_some() {
            assert!(fs::read(&unpacked)? == text, "the text did not come back");
            fs::remove_file(&unpacked)?;
        }
        Ok(seconds)
    };
    let ours = || {
        let seconds = time_process(
            Command::new(VESTIGE).arg("cat").arg(&packed).stdout(File::create(&unpacked)?),
        )?;
        Ok(checked(seconds)?.ok_or("vestige is not built")?)
    };
    let rival = || {
        checked(time_process(Command::new("ancient").arg("decompress").args([&packed, &unpacked]))?)
    };
    race(30, megabytes(text.len() as u64), ours, rival)
}

pub(crate) fn smk_to_png() -> Outcome<Timing> {
    const FRAMES: usize = 100;
    let (movie, folder) = (corpus("movies/wetlogo.smk")?, tempfile::tempdir()?);
    let out = folder.path().join("out");
    let run = |command: &mut Command| -> Outcome<Option<f64>> {
        let seconds = time_process(command.stdout(Stdio::null()).stderr(Stdio::null()))?;
        assert!(seconds.is_none() || count_files(&out)? == FRAMES, "frames are missing");
        fs::remove_dir_all(&out)?;
        Ok(seconds)
    };
    let ours = || {
        let mut export = Command::new(VESTIGE);
        export.arg("export").arg(&movie).args(["--format", "png", "-o"]).arg(&out);
        fs::create_dir(&out)?;
        Ok(run(&mut export)?.ok_or("vestige is not built")?)
    };
    let rival = || {
        fs::create_dir_all(out.join("frames"))?;
        run(Command::new("ffmpeg").arg("-i").arg(&movie).arg(out.join("frames/%04d.png")))
    };
    race(10, Some((FRAMES as f64, "frames")), ours, rival)
}

pub(crate) const BRICKS: usize = 20_000;

/// Writes the 1,097 bricks of the corpus's prison over and over, with the game's palette beside
/// them. Gives the archive's path.
pub(crate) fn many_bricks(folder: &Path) -> Outcome<PathBuf> {
    let game = corpus("lba1/prison")?;
    let source = hqr::Archive::read(&fs::read(game.join("LBA_BRK.HQR"))?.into())?;
    let mut bricks = Vec::new();
    for index in 0..source.len() {
        let Some(brick) = source.entry(index)? else { continue };
        bricks.push(hqr::Item::packed(&brick.all()?, Method::Lzss).into());
    }
    let archive = folder.join("LBA_BRK.HQR");
    fs::write(&archive, hqr::write(&bricks.into_iter().cycle().take(BRICKS).collect::<Vec<_>>())?)?;
    fs::copy(game.join("RESS.HQR"), folder.join("RESS.HQR"))?;
    Ok(archive)
}

pub(crate) fn bricks_to_png() -> Outcome<Timing> {
    let folder = tempfile::tempdir()?;
    let (archive, out) = (many_bricks(folder.path())?, folder.path().join("out"));
    let ours = || {
        let mut command = Command::new(VESTIGE);
        command.arg("export").arg(&archive).args(["--format", "png", "-o"]).arg(&out);
        let seconds = time_process(command.stderr(Stdio::null()))?.ok_or("vestige is not built")?;
        assert_eq!(fs::read_dir(&out)?.count(), BRICKS);
        fs::remove_dir_all(&out)?;
        Ok(seconds)
    };
    Ok(Timing::new(least_of(5, ours)?, None))
}

/// 7-Zip cannot read raw sectors, so it always gets the plain image.
pub(crate) fn extract_raw(raw_sectors: bool) -> Outcome<Timing> {
    let folder = tempfile::tempdir()?;
    let [iso, bin, out] = ["disc.iso", "disc.bin", "out"].map(|name| folder.path().join(name));
    let disc = large_disc()?;
    disc.iso()?.copy_to(&mut File::create(&iso)?)?;
    if raw_sectors {
        disc.write_raw("disc.bin", &mut BufWriter::new(File::create(&bin)?))?;
    }
    let image = if raw_sectors { &bin } else { &iso };
    let arguments =
        ["extract".as_ref(), image.as_os_str(), "--raw".as_ref(), "-o".as_ref(), out.as_os_str()];
    let run = |command: &mut Command| -> Outcome<Option<f64>> {
        let seconds = time_process(command.stdout(Stdio::null()).stderr(Stdio::null()))?;
        if seconds.is_some() {
            assert_eq!(count_files(&out)?, disc.files.len());
            fs::remove_dir_all(&out)?;
        }
        Ok(seconds)
    };
    let ours = || Ok(run(Command::new(VESTIGE).args(arguments))?.ok_or("vestige is not built")?);
    let rival = || run(Command::new("7z").arg("x").arg(format!("-o{}", out.display())).arg(&iso));
    let mut timing = race(5, megabytes(iso.metadata()?.len()), ours, rival)?;
    timing.peak_bytes = peak_bytes(&arguments)?;
    Ok(timing)
}

/// 600 MB in 20 folders: a movie of 20 MB, and 99 files of up to 200 KB, in each.
pub(crate) fn large_disc() -> Outcome<Disc> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut noise = vec![0; 20_000_000];
    random.fill(&mut noise);
    let noise = Source::from(noise);
    let file = |number: u64| {
        let size = if number.is_multiple_of(100) { noise.len() } else { random.u64(..202_000) };
        (format!("STAGE{:02}/F{number:04}.DAT", number / 100), noise.clamp(0, size))
    };
    let date = Timestamp::from_unix(800_000_000).ok_or("no such date")?;
    Ok(Disc {
        label: "LARGE".to_owned(),
        date,
        files: (0..2000).map(file).collect(),
        audio: Vec::new(),
    })
}

fn count_files(folder: &Path) -> Outcome<usize> {
    fs::read_dir(folder)?.map(|inner| Ok(fs::read_dir(inner?.path())?.count())).sum()
}
