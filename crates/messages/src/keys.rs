//! A struct for each text, and the macro that fills them in. `build.rs` writes both.

#![allow(missing_docs, non_camel_case_types, reason = "each is named after its text")]

use crate::text::{Text, Value};

include!(concat!(env!("OUT_DIR"), "/keys.rs"));
