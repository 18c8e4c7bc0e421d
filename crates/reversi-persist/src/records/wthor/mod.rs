//! WTHOR: games of 68 bytes in a `.wtb` file, and their names in `.JOU` and `.TRN` files.

#[cfg(feature = "fs")]
mod folder;
mod layout;
mod name_list;
mod names;
mod reader;
mod writer;

#[cfg(feature = "fs")]
pub use folder::NameFiles;
pub use layout::starts_with_header;
pub use names::WthorNames;
pub use reader::Reader;
pub use writer::Writer;
