//! Results as sentences, documents, figures and JSON.

pub(crate) mod course;
mod document;
pub(crate) mod domains;
pub(crate) mod draw;
pub(crate) mod formats;
pub(crate) mod games;
pub(crate) mod json;
pub(crate) mod limits;
pub(crate) mod paths;
pub(crate) mod reading;
pub(crate) mod words;

pub(crate) use document::{Block, Document, Table};
pub(crate) use formats::Format;
