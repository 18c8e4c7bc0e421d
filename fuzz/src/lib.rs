//! What the fuzz targets share.

mod records;

pub use records::{check_records, check_wthor};
