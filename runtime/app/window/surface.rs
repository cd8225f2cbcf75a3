//! Where the window's pixels go.

use anyhow::Result;
use candybar_midp::{Point, Rect, Size};
use minifb::Window;

/// A rectangle of some larger picture's pixels.
#[derive(Clone, Copy)]
pub struct Cutout<'a> {
    pub pixels: &'a [u32],
    /// That picture's width.
    pub stride: i32,
    pub area: Rect,
}

impl<'a> Cutout<'a> {
    pub fn rows(self) -> impl Iterator<Item = &'a [u32]> {
        let Self { pixels, stride, area } = self;
        let row = move |y| &pixels[(y * stride + area.x) as usize..][..area.width as usize];
        (area.y..area.bottom()).map(row)
    }
}

/// Takes the parts of the window that have changed.
pub trait Surface {
    /// Shows each cutout at its place in a `window` of this `size`.
    fn show(&mut self, window: &mut Window, size: Size, changes: &[(Point, Cutout)]) -> Result<()>;
}

/// All of the window's pixels, since minifb takes no less.
///
/// On Windows and macOS, minifb keeps a pointer to them and reads it whenever the system asks for a
/// repaint. So they move only just before it is given the new pointer, and must outlive the window.
#[derive(Default)]
pub struct Buffer(Vec<u32>);

impl Buffer {
    fn update(&mut self, size: Size, changes: &[(Point, Cutout)]) {
        self.0.resize(size.area(), 0);
        for (at, cutout) in changes {
            let rows = self.0.chunks_mut(size.width as usize).skip(at.y as usize);
            for (row, source) in rows.zip(cutout.rows()) {
                row[at.x as usize..][..source.len()].copy_from_slice(source);
            }
        }
    }
}

impl Surface for Buffer {
    fn show(&mut self, window: &mut Window, size: Size, changes: &[(Point, Cutout)]) -> Result<()> {
        self.update(size, changes);
        Ok(window.update_with_buffer(&self.0, size.width as usize, size.height as usize)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_buffer_keeps_what_a_change_leaves_alone() {
        let cutout = |area| Cutout { pixels: &[1, 2, 3, 4, 5, 6], stride: 3, area };
        let (mut buffer, size) = (Buffer::default(), Size::new(3, 2));
        buffer.update(size, &[(Point::new(0, 0), cutout(size.into()))]);
        buffer.update(size, &[(Point::new(0, 0), cutout(Rect::new(1, 1, 2, 1)))]);
        assert_eq!(buffer.0, [5, 6, 3, 4, 5, 6]);
    }
}
