//! Macros that compile only while an item keeps its shape, and a check of serialised forms.

use std::{
    fmt::Debug,
    panic::{RefUnwindSafe, UnwindSafe},
};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

/// The traits that the compiler implements by itself, which a change to a private field can take away.
pub(crate) trait Auto: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Auto for T {}

/// The traits of plain data.
pub(crate) trait Data: Auto + Clone + Debug + Eq {}
impl<T: Auto + Clone + Debug + Eq> Data for T {}

/// Both of serde's traits.
pub(crate) trait Serde: Serialize + DeserializeOwned {}
impl<T: Serialize + DeserializeOwned> Serde for T {}

/// Checks that each function or constant has the given type.
macro_rules! items {
    ($($item:expr => $type:ty;)*) => {
        $(const _: $type = $item;)*
    };
}

/// Checks that each type implements the given traits.
macro_rules! implements {
    ($($type:ty: [$($bounds:tt)*];)*) => {
        $(const _: fn() = {
            fn check<T: $($bounds)*>() {}
            check::<$type>
        };)*
    };
}

/// Checks the public fields of a struct. An `exhaustive` one has no others, so a caller can build it.
macro_rules! fields {
    (exhaustive $name:ident { $($field:ident: $type:ty),* $(,)? }) => {
        const _: fn($($type),*) -> $name = |$($field),*| $name { $($field),* };
    };
    ($name:ident { $($field:ident: $type:ty),* $(,)? }) => {
        $(const _: fn(&mut $name) -> &mut $type = |value| &mut value.$field;)*
    };
}

/// Checks that a caller can build each variant of an enum. An `exhaustive` one has no others, so a caller can match
/// it without a wildcard. A tuple variant's fields go by number.
macro_rules! variants {
    (exhaustive $name:ident { $($variant:ident $({ $($field:tt: $type:ty),* })?),* $(,)? }) => {
        variants!($name { $($variant $({ $($field: $type),* })?),* });
        const _: fn($name) = |value| match value {
            $($name::$variant { .. } => {})*
        };
    };
    ($name:ident { $($variant:ident $({ $($field:tt: $type:ty),* })?),* $(,)? }) => {
        $(variants!(@one $name $variant $({ $($field: $type),* })?);)*
    };
    (@one $name:ident $variant:ident) => {
        const _: $name = $name::$variant;
    };
    (@one $name:ident $variant:ident { 0: $type:ty }) => {
        const _: fn($type) -> $name = $name::$variant;
    };
    (@one $name:ident $variant:ident { $($field:ident: $type:ty),* }) => {
        const _: fn($($type),*) -> $name = |$($field),*| $name::$variant { $($field),* };
    };
}

/// Asserts that `value` is written as `json`, and read back from it.
#[track_caller]
pub(crate) fn assert_json<T: Serde + Debug + PartialEq>(value: &T, json: &Value) {
    assert_eq!(&serde_json::to_value(value).unwrap(), json);
    assert_eq!(&T::deserialize(json).unwrap(), value);
}
