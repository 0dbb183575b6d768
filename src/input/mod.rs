//! Text and tables as people save them.

mod decoding;
mod delimited;
mod file;
mod header;
mod number;
mod spreadsheet;
mod table;

pub use decoding::{decode, decode_as, encoding_of};
pub use delimited::delimiter_of;
pub use file::InputFile;
pub use number::number;
pub use table::{Row, Table};
