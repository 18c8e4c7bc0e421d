#![doc = include_str!("../README.md")]

mod catalogue;
mod pseudo;
mod source;
mod typed;

pub use catalogue::{Catalogue, Parameter};
pub use source::CatalogueError;
#[doc(hidden)]
pub use source::parameters_in;
