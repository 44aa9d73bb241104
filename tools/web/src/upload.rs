//! A file that comes with a request.

use std::path::PathBuf;

use serde::Deserialize;
use transfer::File;

#[derive(Deserialize)]
pub struct Upload {
    name: PathBuf,
    /// Its place among the request's files.
    bytes: usize,
}

impl Upload {
    pub fn among<'a>(&'a self, uploads: &'a [Vec<u8>]) -> File<'a> {
        File {
            path: &self.name,
            bytes: &uploads[self.bytes],
        }
    }
}
