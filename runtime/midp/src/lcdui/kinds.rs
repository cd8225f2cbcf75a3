//! The plumbing that lets a typed id reach one kind of screen or item.

/// Declares an enum of kinds, and for each kind `K`: `K` into the enum, `Id<K>` into the id of the
/// `$holder` that holds the enum in `$field`, and indexing of the display by `Id<K>`.
macro_rules! kinds {
    ($(#[$doc:meta])* enum $name:ident in $holder:ident.$field:ident { $($kind:ident),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
        #[expect(missing_docs, reason = "each kind is documented on its type")]
        pub enum $name {
            $($kind($kind)),*
        }

        $(
            impl From<$kind> for $name {
                fn from(kind: $kind) -> Self {
                    Self::$kind(kind)
                }
            }

            impl From<$crate::Id<$kind>> for $crate::Id<$holder> {
                fn from(id: $crate::Id<$kind>) -> Self {
                    id.cast()
                }
            }

            impl From<$crate::Id<$kind>> for $crate::CommandHolder {
                fn from(id: $crate::Id<$kind>) -> Self {
                    Self::$holder(id.cast())
                }
            }

            impl PartialEq<$crate::Id<$kind>> for $crate::Id<$holder> {
                fn eq(&self, id: &$crate::Id<$kind>) -> bool {
                    *self == id.cast::<$holder>()
                }
            }

            impl std::ops::Index<$crate::Id<$kind>> for $crate::Display {
                type Output = $kind;

                fn index(&self, id: $crate::Id<$kind>) -> &$kind {
                    match &self[id.cast::<$holder>()].$field {
                        $name::$kind(kind) => kind,
                        _ => panic!("{id:?} is no {}", stringify!($kind)),
                    }
                }
            }

            impl std::ops::IndexMut<$crate::Id<$kind>> for $crate::Display {
                fn index_mut(&mut self, id: $crate::Id<$kind>) -> &mut $kind {
                    match &mut self[id.cast::<$holder>()].$field {
                        $name::$kind(kind) => kind,
                        _ => panic!("{id:?} is no {}", stringify!($kind)),
                    }
                }
            }
        )*
    };
}

/// Lets a newtype be used as the model that it wraps.
macro_rules! wraps {
    ($name:ident.$field:tt: $model:ty) => {
        impl std::ops::Deref for $name {
            type Target = $model;

            fn deref(&self) -> &$model {
                &self.$field
            }
        }

        impl std::ops::DerefMut for $name {
            fn deref_mut(&mut self) -> &mut $model {
                &mut self.$field
            }
        }
    };
}

pub(super) use {kinds, wraps};
