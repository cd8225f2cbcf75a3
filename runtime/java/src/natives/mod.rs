//! The library's native methods: typed functions over one context, in a table for each module.

pub(crate) mod cldc;
mod events;
mod game;
mod lcdui;
mod media;
mod midlet;
mod push;
mod rms;
#[cfg(test)]
mod tests;
mod vendor;

use std::sync::LazyLock;

use candybar_jvm::{Host, Ref, Result, Vm};
use candybar_midp::Services;

use crate::peers::{Cx, Peers};

/// Each family's tables.
const FAMILIES: &[&[&[Native]]] = &[
    cldc::TABLES,
    &[events::NATIVES, midlet::NATIVES],
    lcdui::TABLES,
    game::TABLES,
    vendor::TABLES,
    &[media::NATIVES, push::NATIVES, rms::NATIVES],
];

/// Every native, in the order of their keys.
static ALL: LazyLock<Vec<&Native>> = LazyLock::new(|| {
    let mut all: Vec<_> = FAMILIES.iter().copied().flatten().copied().flatten().collect();
    all.sort_unstable_by_key(|native| native.key());
    all
});

/// A native method, and the function behind it.
pub(crate) struct Native {
    pub class: &'static str,
    /// Its name and descriptor.
    pub method: &'static str,
    pub call: fn(&mut Cx) -> Result<()>,
    /// What the function takes and returns.
    #[cfg(test)]
    pub signature: fn() -> candybar_jvm::Signature,
}

impl Native {
    fn key(&self) -> (&str, &str) {
        (self.class, self.method)
    }
}

/// The class and name of the native with this number, as Java source has them.
pub(crate) fn name(native: u16) -> String {
    let Native { class, method, .. } = ALL[usize::from(native)];
    format!("{}.{}", class.replace('/', "."), method.split('(').next().unwrap_or(method))
}

/// Defines a module's `NATIVES`, from classes that each list `"name(descriptor)" => function`.
macro_rules! natives {
    ($($class:literal { $($method:literal => $function:expr),* $(,)? })*) => {
        pub(crate) const NATIVES: &[$crate::natives::Native] = &[$($($crate::natives::Native {
            class: $class,
            method: $method,
            call: |cx| candybar_jvm::NativeFn::call($function, cx),
            #[cfg(test)]
            signature: || candybar_jvm::NativeFn::<$crate::natives::Cx, _>::signature(&$function),
        },)*)*];
    };
}
pub(crate) use natives;

/// The natives as the machine calls them.
pub(crate) struct Natives<'a> {
    pub services: &'a mut Services,
    pub peers: &'a mut Peers,
}

impl Host for Natives<'_> {
    fn find_native(&self, class: &str, name: &str, descriptor: &str) -> Option<u16> {
        let method = [name, descriptor].concat();
        let index = ALL.binary_search_by_key(&(class, &*method), |native| native.key());
        index.ok().map(|index| index as u16)
    }

    #[inline]
    fn call_native(&mut self, native: u16, vm: &mut Vm) -> Result<()> {
        (ALL[usize::from(native)].call)(&mut Cx { vm, services: self.services, peers: self.peers })
    }

    fn release(&mut self, object: Ref) {
        self.peers.release(object, self.services);
    }
}
