//! The contents of the settings and keyboard shortcut dialogs.

mod board_picker;
mod code_card;
mod device_link;
mod language_menu;
mod panel;
mod server_copy;
mod shortcut_list;

pub use device_link::DeviceLink;
pub use panel::SettingsPanel;
pub use shortcut_list::ShortcutList;
