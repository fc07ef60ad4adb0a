//! Results as documents.

pub(crate) mod figures;
pub(crate) mod games;
pub(crate) mod json;
pub(crate) mod paths;
