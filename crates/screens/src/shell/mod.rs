//! What every screen shares: the [`Screen`] trait, and the parts that screens are made of.

mod command;
mod dialogs;
mod effect;
mod errand;
mod job;
mod notices;
mod profile;
mod screen;
mod setting;
mod shortcuts;
mod sound;
mod time;

pub use command::{CommandTable, General, Group, Row, ToolGroup};
pub(crate) use dialogs::Dialogs;
pub use effect::Effect;
pub use errand::Errand;
pub use job::{Job, Report};
pub(crate) use job::{JobSlot, Monitor};
pub(crate) use notices::Notices;
pub use players::Date;
pub(crate) use profile::{Holdings, Profile, Whose};
pub use screen::{Input, Screen};
pub use setting::Setting;
pub use shortcuts::{ShortcutGroup, shortcut_groups};
pub use sound::Sound;
pub use time::{Now, Wake};
