//! Results as documents.

pub(crate) mod figures;
pub(crate) mod json;
pub(crate) mod paths;
