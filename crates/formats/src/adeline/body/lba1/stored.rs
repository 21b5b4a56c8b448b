//! An LBA1 body as bytes.

use vestige_asset::{Result, limits};

use super::{Body, Group, JOINTED, Line, Polygon, Sphere};
use crate::adeline::body::NO_PARENT;
use crate::adeline::wire::{self, Reader, Writer};

const POINT_SIZE: u16 = 6;
const GROUP_SIZE: u16 = 38;
const FIRST_LIT_MATERIAL: u8 = 7;
const FIRST_SMOOTH_MATERIAL: u8 = 9;

/// Turns an offset into an index or back, given the size of what it counts.
type Scale<'a> = &'a dyn Fn(u16, u16) -> Result<u16>;

impl Body {
    /// Indices are not checked: see [`Body::oddities`].
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let reader = &mut Reader::at(bytes, 0);
        let mut body = Self { flags: reader.get()?, bounds: reader.get()?, ..Self::default() };
        body.workspace = reader.counted::<u16, _>()?;
        body.points = reader.counted::<u16, _>()?;
        if body.flags & JOINTED != 0 {
            body.groups = read_list(reader, Reader::get, scale_group)?;
        }
        body.normals = reader.counted::<u16, _>()?;
        body.polygons = read_list(reader, read_polygon, scale_polygon)?;
        body.lines = read_list(reader, Reader::get, scale_line)?;
        body.spheres = read_list(reader, Reader::get, scale_sphere)?;
        body.trailing = reader.cursor.rest().to_vec();
        Ok(body)
    }

    /// The entry's bytes.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut writer = Writer::default();
        writer.put(&self.flags)?;
        writer.put(&self.bounds)?;
        writer.counted::<u16, _>(&self.workspace)?;
        writer.counted::<u16, _>(&self.points)?;
        if self.flags & JOINTED != 0 {
            write_list(&mut writer, &self.groups, Writer::put, scale_group)?;
        } else if !self.groups.is_empty() {
            return Err(wire::unwritable("the body has groups, but not the flag that says so"));
        }
        writer.counted::<u16, _>(&self.normals)?;
        write_list(&mut writer, &self.polygons, write_polygon, scale_polygon)?;
        write_list(&mut writer, &self.lines, Writer::put, scale_line)?;
        write_list(&mut writer, &self.spheres, Writer::put, scale_sphere)?;
        writer.list(&self.trailing)?;
        Ok(writer.bytes)
    }
}

fn read_list<'a, T>(
    reader: &mut Reader<'a>,
    read: impl Fn(&mut Reader<'a>) -> Result<T>,
    scale: fn(&mut T, Scale) -> Result<()>,
) -> Result<Vec<T>> {
    let mut items = Vec::new();
    for _ in 0..reader.get::<u16>()? {
        let mut item = read(reader)?;
        limits::VALUES.check(reader.cursor.position() / 2)?;
        scale(&mut item, &|offset, size| match offset % size {
            0 => Ok(offset / size),
            _ => Err(reader.damaged(format!("offset {offset} is not a multiple of {size}"))),
        })?;
        items.push(item);
    }
    Ok(items)
}

fn write_list<T: Clone>(
    writer: &mut Writer,
    items: &[T],
    write: fn(&mut Writer, &T) -> Result<()>,
    scale: fn(&mut T, Scale) -> Result<()>,
) -> Result<()> {
    writer.number::<u16>(items.len())?;
    items.iter().cloned().try_for_each(|mut item| {
        scale(&mut item, &|index, size| wire::fit(usize::from(index) * usize::from(size)))?;
        write(writer, &item)
    })
}

fn read_polygon(reader: &mut Reader) -> Result<Polygon> {
    let [material, corners]: [u8; 2] = reader.get()?;
    let colour = reader.get()?;
    let (normals, points) = if material >= FIRST_SMOOTH_MATERIAL {
        reader.list::<[u16; 2]>(corners.into())?.into_iter().map(<(u16, u16)>::from).unzip()
    } else {
        (reader.list((material >= FIRST_LIT_MATERIAL).into())?, reader.list(corners.into())?)
    };
    Ok(Polygon { material, colour, points, normals })
}

fn write_polygon(writer: &mut Writer, polygon: &Polygon) -> Result<()> {
    let Polygon { material, colour, points, normals } = polygon;
    writer.put(&[*material, wire::fit(points.len())?])?;
    writer.put(colour)?;
    let is_smooth = *material >= FIRST_SMOOTH_MATERIAL;
    let needed = if is_smooth { points.len() } else { (*material >= FIRST_LIT_MATERIAL).into() };
    if normals.len() != needed {
        return Err(wire::unwritable(format!("a polygon's material needs {needed} normals")));
    }
    if is_smooth {
        return normals.iter().zip(points).try_for_each(|(&n, &point)| writer.put(&[n, point]));
    }
    writer.list(normals)?;
    writer.list(points)
}

fn scale_group(group: &mut Group, scale: Scale) -> Result<()> {
    group.first_point = scale(group.first_point, POINT_SIZE)?;
    // The root has no pivot, so that field may hold anything.
    if group.parent != NO_PARENT {
        group.pivot = scale(group.pivot, POINT_SIZE)?;
        group.parent = scale(group.parent, GROUP_SIZE)?;
    }
    Ok(())
}

fn scale_polygon(polygon: &mut Polygon, scale: Scale) -> Result<()> {
    scale_points(&mut polygon.points, scale)
}

fn scale_line(line: &mut Line, scale: Scale) -> Result<()> {
    scale_points(&mut line.points, scale)
}

fn scale_sphere(sphere: &mut Sphere, scale: Scale) -> Result<()> {
    scale_points(std::slice::from_mut(&mut sphere.point), scale)
}

fn scale_points(points: &mut [u16], scale: Scale) -> Result<()> {
    for point in points {
        *point = scale(*point, POINT_SIZE)?;
    }
    Ok(())
}
