//! Macros for the kinds of screen and item.

/// Declares an enum of kinds, and for each kind `K`: `K` into the enum, and `Id<K>` as the id of the
/// `$holder` that holds the enum.
macro_rules! kinds {
    ($(#[$doc:meta])* enum $name:ident in $holder:ident { $($kind:ident),* $(,)? }) => {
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

            impl PartialEq<$crate::Id<$kind>> for $crate::Id<$holder> {
                fn eq(&self, id: &$crate::Id<$kind>) -> bool {
                    *self == id.cast::<$holder>()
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
