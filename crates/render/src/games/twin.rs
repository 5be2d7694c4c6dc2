//! The rules know nothing of Bevy, so their enums cannot be reflected. A mirror holds a twin.

/// Declares the twin of a plain enum of the rules. The compiler checks that it has every variant.
macro_rules! twin {
    ($twin:ident of $rules:ident { $($variant:ident),* }) => {
        #[doc = concat!("A mirror's [`", stringify!($rules), "`], which it equals and converts to.")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "reflect", derive(bevy::reflect::Reflect))]
        pub enum $twin {$(
            #[doc = concat!("[`", stringify!($rules), "::", stringify!($variant), "`].")]
            $variant,
        )*}

        impl From<$rules> for $twin {
            fn from(value: $rules) -> Self {
                match value { $($rules::$variant => Self::$variant,)* }
            }
        }

        impl From<$twin> for $rules {
            fn from(value: $twin) -> Self {
                match value { $($twin::$variant => Self::$variant,)* }
            }
        }

        impl PartialEq<$rules> for $twin {
            fn eq(&self, other: &$rules) -> bool {
                *self == Self::from(*other)
            }
        }
    };
}
pub(super) use twin;
