//! Every text of Recreo, in Spanish and English.
//!
//! Code names a text with [`text!`], and a [`Catalog`] puts it into a language at the last moment.
//!
//! ```
//! use messages::{Catalog, Language, text};
//!
//! let announcement = text!("winner", name = "Ana");
//! assert_eq!(Catalog::new(Language::Spanish).say(&announcement), "¡Gana Ana!");
//! ```
//!
//! A text that does not exist does not compile, and neither does a missing or a strange variable.
//!
//! ```compile_fail
//! messages::text!("winer", name = "Ana");
//! ```
//! ```compile_fail
//! messages::text!("winner");
//! ```
//! ```compile_fail
//! messages::text!("winner", name = "Ana", score = 3_u32);
//! ```
//!
//! Internal to Recreo; its items may change in any release.

mod catalog;
mod inline;
#[doc(hidden)]
pub mod keys;
mod language;
mod text;

pub use catalog::Catalog;
pub use inline::{inline, isolated};
pub use language::Language;
pub use text::{Text, Value};
