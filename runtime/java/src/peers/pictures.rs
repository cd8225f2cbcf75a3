//! The peers of an `Image` and a `Graphics`, and what pixels cost.

use std::time::Duration;

use candybar_jvm::{Ref, Result, Vm};
use candybar_midp::{Graphics, Image, Pen};
use serde::{Deserialize, Serialize};

use super::{Cx, Peers};

/// The peer of a `Graphics`.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Brush {
    pub pen: Pen,
    /// The `Image` that it draws on, which the `Graphics` keeps alive.
    pub target: Ref,
}

impl Peers {
    /// Goes on drawing with a `Graphics`.
    #[inline(always)]
    pub(crate) fn graphics(&mut self, object: Ref) -> Result<Graphics<'_>> {
        let Brush { pen, target } = self.brushes.get(object)?;
        Ok(self.images.get_mut(*target)?.graphics_with(*pen))
    }
}

/// Makes `image` the pixels of an `Image`, if the heap has room for them, and returns that.
pub(crate) fn adopt(cx: &mut Cx, this: Ref, image: Image) -> Result<Ref> {
    charge_pixels(cx.vm, 2 * image.size().area());
    cx.vm.attach(this, size_of::<Image>() + size_of_val(image.pixels()))?;
    cx.peers.images.insert(this, image);
    Ok(this)
}

/// Charges a nanosecond a pixel, which is about what the slowest drawing takes of the host.
#[inline]
pub(crate) fn charge_pixels(vm: &mut Vm, pixels: usize) {
    vm.charge(Duration::from_nanos(pixels as u64));
}
