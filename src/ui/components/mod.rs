//! The pieces that pages are made of.

mod board;
mod cell_table;
mod choice;
mod column_buttons;
mod confirm;
mod copy_button;
mod device_link;
mod dialog;
mod header;
mod icon;
mod notice_list;
mod qr_code;
mod server_copy;
mod settings_panel;
mod shortcut_list;
mod stepper;
mod switch;

pub use board::{Board, place};
pub use cell_table::CellTable;
pub use choice::{Choice, choices};
pub use column_buttons::ColumnButtons;
pub use confirm::ConfirmButton;
pub use copy_button::CopyButton;
pub use device_link::DeviceLink;
pub use dialog::Dialog;
pub use header::Header;
pub use icon::Icon;
pub use notice_list::NoticeList;
pub use server_copy::{ServerCopy, whereabouts};
pub use settings_panel::SettingsPanel;
pub use shortcut_list::ShortcutList;
pub use stepper::Stepper;
pub use switch::Switch;
