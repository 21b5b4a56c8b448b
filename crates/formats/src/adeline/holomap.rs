//! The holomap's data in both games: the globes, and what is marked on them.
//!
//! A turn is 1,024 units of angle in LBA1 and 4,096 in LBA2.

use vestige_asset::{Document, Fields, Result, Source, json, limits};

use super::bitmap::chart;
use super::notation::{Form, Formed, Pass};
use super::oddity::wrong_count;
use super::padded::{Padded, Table, illustrated};
use super::wire::{Reader, Value, Wire, Writer, fixed_records, list};

/// The width of a [`Relief`].
pub const MERIDIANS: usize = 32;
/// Its height.
pub const PARALLELS: usize = 17;

/// A globe's heights, in rows from pole to pole like its texture's. A step adds 2 to a radius of
/// 1,000. LBA2 takes 255 as 250.
pub type Relief = Padded<[[u8; MERIDIANS]; PARALLELS]>;

/// LBA2's u and v for each corner of a globe's mesh, in 256ths of a texel. Each row repeats its
/// first meridian at the end.
pub type Coordinates = Table<[u16; 2]>;

fixed_records! {
    /// One of the [`Coordinates`], with names for its text.
    pub struct Corner {
        /// Across.
        pub u: u16,
        /// Down.
        pub v: u16,
    }

    /// Where an LBA1 scene is on the globe. Record `n` is of scene `n`.
    pub struct Place {
        /// The latitude.
        pub alpha: i16,
        /// The longitude.
        pub beta: i16,
        /// Added to the globe's radius.
        pub altitude: i16,
        /// The text that describes it.
        pub text: i16,
    }

    /// The fixed part of a [`Route`].
    pub struct Journey {
        /// The [`Place`] that it leaves.
        pub from: i16,
        /// The [`Place`] that it reaches.
        pub to: i16,
        /// Its body is entry `31 + 2 * vehicle` of `RESS.HQR`, and its animation the next.
        pub vehicle: i16,
        /// The alpha, beta and gamma that the globe is seen from.
        pub camera: [i16; 3],
    }
}

/// A journey that LBA1 shows between two scenes.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Route {
    /// Its ends and its vehicle.
    pub journey: Journey,
    /// The alpha and beta of each dot on the way. There is room for 65,535.
    pub points: Vec<[i16; 2]>,
}

/// Every route, by number. No count is stored.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Routes(pub Vec<Route>);

impl Route {
    fn get(reader: &mut Reader) -> Result<Self> {
        Ok(Self { journey: reader.get()?, points: reader.counted::<u16, _>()? })
    }

    fn fields(&self) -> Fields {
        let mut fields = self.journey.json();
        fields["points"] = list(&self.points);
        fields
    }
}

impl Formed for Route {
    fn pass<F: Form>(&mut self, _: &'static str, form: &mut F) -> Pass<F> {
        self.journey.pass("", form)?;
        self.points.pass("points", form)
    }
}

impl Wire for Routes {
    /// The game stops at the route that it wants, so whatever follows the last whole one is spare.
    fn get(reader: &mut Reader) -> Result<Self> {
        limits::VALUES.check(reader.cursor.rest().len())?;
        let mut routes = vec![Route::get(reader)?];
        let mut ahead = reader.clone();
        while let Ok(route) = Route::get(&mut ahead) {
            routes.push(route);
            *reader = ahead.clone();
        }
        Ok(Self(routes))
    }

    fn put(&self, writer: &mut Writer) -> Result<()> {
        for Route { journey, points } in &self.0 {
            writer.put(journey)?;
            writer.counted::<u16, _>(points)?;
        }
        Ok(())
    }
}

fixed_records! {
    /// A mark on LBA2's holomap. Record `n` is of island `n`, and record `50 + n` of scene `n`.
    pub struct Arrow {
        /// Its x, y and z on the island.
        pub position: [i32; 3],
        /// The latitude on the planet.
        pub alpha: i32,
        /// The longitude.
        pub beta: i32,
        /// The height above the planet.
        pub altitude: i32,
        /// The text that describes it.
        pub text: i32,
        /// An inventory model, which the game does not use.
        pub model: i8,
        /// Bit 0: shown. Bit 1: has been asked for. Bit 2: the scene is outdoors.
        pub flags: u8,
        /// The planet's number.
        pub planet: u8,
        /// The island's number.
        pub island: u8,
    }

    /// How the picture of an LBA2 island was taken, so that arrows can be drawn on it.
    pub struct IslandView {
        /// The x and z, on the island's map, of the cube that is looked at.
        pub cube: [i32; 2],
        /// The x and z within that cube.
        pub offset: [i32; 2],
        /// The camera's pitch.
        pub alpha: i32,
        /// The camera's heading.
        pub beta: i32,
        /// In world units.
        pub distance: i32,
        /// The light's pitch.
        pub light_alpha: i32,
        /// The light's heading.
        pub light_beta: i32,
    }
}

/// Reads a [`Relief`], and shows it with its highest point white.
pub fn read_relief(source: &Source) -> Result<Document> {
    let relief = Relief::read(&source.all()?)?;
    let levels: Vec<i32> = relief.value.as_flattened().iter().copied().map(i32::from).collect();
    let highest = levels.iter().copied().max().unwrap_or(0);
    let summary = json!({ "width": MERIDIANS, "height": PARALLELS, "highest": highest });
    let document = relief.into_document(summary, |rows| json!({ "heights": rows.json() }));
    Ok(illustrated(document, vec![chart(MERIDIANS, &levels, highest)]))
}

/// Reads a [`Table`] of [`Place`]s.
pub fn read_places(source: &Source) -> Result<Document> {
    let table = Table::<Place>::read(&source.all()?)?;
    let summary = json!({ "count": table.value.len() });
    Ok(table.into_document(summary, |places| json!({ "places": list(places) })))
}

/// Reads the [`Routes`].
pub fn read_routes(source: &Source) -> Result<Document> {
    let routes = Padded::<Routes>::read(&source.all()?)?;
    let summary = json!({ "count": routes.value.0.len() });
    Ok(routes.into_document(summary, |routes| {
        let routes: Fields = routes.0.iter().map(Route::fields).collect();
        json!({ "routes": routes })
    }))
}

/// Reads the [`Coordinates`].
pub fn read_coordinates(source: &Source) -> Result<Document> {
    let table = Coordinates::read(&source.all()?)?;
    let count = table.value.len();
    let document = table.into_document(json!({ "count": count }), |corners| {
        let rows: Fields = corners.chunks(MERIDIANS + 1).map(list).collect();
        json!({ "coordinates": rows })
    });
    Ok(document.with_oddities(wrong_count("corners", count, (MERIDIANS + 1) * PARALLELS)))
}

/// Reads a [`Table`] of [`Arrow`]s.
pub fn read_arrows(source: &Source) -> Result<Document> {
    let table = Table::<Arrow>::read(&source.all()?)?;
    let summary = json!({ "count": table.value.len() });
    Ok(table.into_document(summary, |arrows| json!({ "arrows": list(arrows) })))
}

/// Reads an [`IslandView`].
pub fn read_island_view(source: &Source) -> Result<Document> {
    let view = Padded::<IslandView>::read(&source.all()?)?;
    let summary = view.value.json();
    Ok(view.into_document(summary, IslandView::json))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::adeline::wire::Fixed;

    #[test]
    fn records_have_the_sizes_that_the_games_give_them() {
        assert_eq!([Place::SIZE, Arrow::SIZE, IslandView::SIZE], [8, 32, 36]);
        assert!(Relief::read(&[0; 544]).unwrap().spare.is_empty());
        assert!(Relief::read(&[0; 543]).is_err());
    }

    #[test]
    fn routes_follow_one_another_until_one_is_not_whole() {
        let words: [&[i16]; 3] =
            [&[1, 2, 3, 4, 5, 6, 2, 7, -8, 9, 10], &[2, 1, 0, 0, 0, 0, 0], &[0, 0, 0, 0, 0, 0, 5]];
        let bytes: Vec<u8> = words.concat().into_iter().flat_map(i16::to_le_bytes).collect();
        let routes = Padded::<Routes>::read(&bytes).unwrap();
        let journey = Journey { from: 1, to: 2, vehicle: 3, camera: [4, 5, 6] };
        assert_eq!(routes.value.0[0], Route { journey, points: vec![[7, -8], [9, 10]] });
        assert_eq!((routes.value.0.len(), routes.spare.len()), (2, 14));
        assert_eq!(routes.to_bytes().unwrap(), bytes);
    }
}
