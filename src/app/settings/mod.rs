//! The contents of the settings and keyboard shortcut dialogs.

mod board_picker;
mod device_link;
mod language_menu;
mod link_code_card;
mod panel;
mod server_copy;
mod shortcut_list;

pub use device_link::DeviceLinkPanel;
pub use panel::SettingsPanel;
pub use shortcut_list::ShortcutList;
