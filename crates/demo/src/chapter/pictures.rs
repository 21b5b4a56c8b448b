//! The screens and the movies, which are views of the isle itself.

use vestige_asset::{Palette, Result, Sound};
use vestige_formats::media::smk::{self, Shot};
use vestige_raster::Rect;
use vestige_raster::lba2::{Angle, Camera, Projection};

use super::colours;
use super::island::{Isle, Weather};
use crate::art::canvas::{Canvas, ferry};
use crate::art::palette::{Ramp, dither, palette};
use crate::art::sheaf::Sheaf;
use crate::art::sounds::{CHIME, FANFARE, Noise, SURF, THUNDER};
use crate::music::EFFECT;
use crate::scenery::scatter;

pub(super) const TITLE: &str = "Squall Isle";
const SCREEN: [usize; 2] = [640, 480];
const FILM: [usize; 2] = [320, 200];
const FPS: usize = 10;

/// The cube, what is looked at in it, the pitch and the heading, and the distance.
type Outlook = (usize, [i32; 3], [i32; 2], i32);

const FROM_THE_SEA: Outlook = (0, [15_500, 2300, 22_000], [130, 3850], 20_000);
const THE_MILL: Outlook = (1, [17_700, 4400, 14_500], [50, 380], 15_000);

type Frame = (Canvas, Palette);

fn view(
    isle: &Isle,
    weather: Weather,
    outlook: Outlook,
    [width, height]: [usize; 2],
) -> Result<Canvas> {
    let (cube, target, [pitch, heading], distance) = outlook;
    let picture = Rect::sized(0, 0, width as i32, height as i32);
    let angles = [pitch, heading, 0].map(Angle::new);
    let camera = Camera::following(Projection::outdoors(picture), target, angles, distance);
    Ok(Canvas::new(width, isle.picture(weather, Weather::Fair.fog(), (cube, camera), picture)?))
}

pub(super) fn screens(isle: &Isle, sheaf: &mut Sheaf) -> Result<()> {
    let menu = view(isle, Weather::Fair, FROM_THE_SEA, SCREEN)?;
    let menu = menu.titled(TITLE, [320.0, 84.0], 4.4, Ramp::Gold);
    let fair = colours::fair();
    let screens = [(Canvas::logo(), palette()), (menu.clone(), fair.clone()), (menu, fair)];
    for ((canvas, palette), entry) in screens.into_iter().zip((0..).step_by(2)) {
        sheaf.add(format!("SCREEN.HQR/{entry}.bin"), canvas.pixels);
        sheaf.add(format!("SCREEN.HQR/{}.bin", entry + 1), palette.as_bytes());
    }
    Ok(())
}

/// The engine asks for all but `BELLS` by name.
pub(super) fn movies(isle: &Isle, sheaf: &mut Sheaf) -> Result<()> {
    let sunny = view(isle, Weather::Fair, THE_MILL, FILM)?;
    let end = sunny.clone().titled("The End", [320.0, 330.0], 6.0, Ramp::Gold);
    let movies = [
        ("INTRO", film(&crossing(isle)?, &[(0, SURF), (22, THUNDER), (40, THUNDER)])?),
        (
            "BELLS",
            film(&clearing(isle, &sunny)?, &[(0, CHIME), (5, CHIME), (10, CHIME), (22, FANFARE)])?,
        ),
        ("BABY", film(&vec![(end, colours::fair()); 30], &[(0, FANFARE)])?),
    ];
    let mut names = String::new();
    for (entry, (name, file)) in movies.into_iter().enumerate() {
        names += &format!("{name}.SMK\n");
        sheaf.add(format!("VIDEO/VIDEO.HQR/{entry} {name}.smk"), file);
    }
    sheaf.add("RESS.HQR/48 movie names.txt", names);
    Ok(())
}

/// The ferry leaves Lantern Rock, and comes to the isle.
fn crossing(isle: &Isle) -> Result<Vec<Frame>> {
    let (dusk, boat) = (Canvas::seascape(FILM[0], FILM[1]).lit(-1.0), ferry());
    let leaving = (0..22).map(|frame| (dusk.clone().with_ferry(&boat, 60 - frame), palette()));
    let storm = view(isle, Weather::Storm, FROM_THE_SEA, FILM)?;
    let titled = storm.clone().titled(TITLE, [320.0, 64.0], 5.2, Ramp::Gold);
    let arriving = (0..42).map(|frame| {
        let brightness = 1.0 + 0.6 * 0.5f32.powi((frame % 18) as i32) * f32::from(frame < 36);
        let still = if frame < 18 { &storm } else { &titled };
        (in_rain(still.clone(), frame), colours::stormy(brightness))
    });
    Ok(leaving.chain(arriving).collect())
}

/// The storm leaves the mill, from the left.
fn clearing(isle: &Isle, sunny: &Canvas) -> Result<Vec<Frame>> {
    let storm = view(isle, Weather::Storm, THE_MILL, FILM)?;
    let (gloom, fair) = (colours::stormy(1.0), colours::fair());
    let frame = |frame: usize| {
        let share = ((frame as f32 - 12.0) / 16.0).clamp(0.0, 1.0);
        let mut canvas = in_rain(storm.clone(), frame);
        for (index, pixel) in canvas.pixels.iter_mut().enumerate() {
            let (x, y) = (index % FILM[0], index / FILM[0]);
            if x as f32 + 60.0 * dither(x, y) < share * (FILM[0] + 60) as f32 {
                *pixel = sunny.pixels[index];
            }
        }
        let mix =
            |from: u8, to: u8| (f32::from(from) * (1.0 - share) + f32::from(to) * share) as u8;
        let colour =
            |index: usize| [0, 1, 2].map(|part| mix(gloom.0[index][part], fair.0[index][part]));
        (canvas, Palette(std::array::from_fn(colour)))
    };
    Ok((0..40).map(frame).collect())
}

fn in_rain(mut canvas: Canvas, frame: usize) -> Canvas {
    for drop in 0..70 {
        let [x, y] = [0, 1].map(|axis| scatter(2 * drop + axis, frame) as usize % FILM[axis]);
        (0..9).for_each(|along| canvas.set(x + along / 3, y + along, Ramp::Grey.shade(14.0)));
    }
    canvas
}

/// `noises` has the frame on which each starts.
fn film(frames: &[Frame], noises: &[(usize, Noise)]) -> Result<Vec<u8>> {
    const SILENCE: u8 = 128;
    let a_frame = EFFECT.rate as usize / FPS;
    let mut levels = vec![SILENCE; frames.len() * a_frame];
    for (frame, noise) in noises {
        for (sum, level) in levels[frame * a_frame..].iter_mut().zip(noise.levels()) {
            *sum = sum.saturating_add_signed(level.wrapping_sub(SILENCE) as i8);
        }
    }
    let shots = frames.iter().map(|(canvas, palette)| Shot { pixels: &canvas.pixels, palette });
    smk::write(FILM, FPS as u32, &Vec::from_iter(shots), Some(&Sound::new(EFFECT, levels.into())))
}
