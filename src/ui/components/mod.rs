//! The pieces that pages are made of.

mod board;
mod cell_table;
mod choice;
mod column_buttons;
mod dialog;
mod header;
mod icon;
mod notice_list;
mod settings_panel;
mod shortcut_list;
mod switch;

pub use board::{Board, place};
pub use cell_table::CellTable;
pub use choice::{Choice, choices};
pub use column_buttons::ColumnButtons;
pub use dialog::Dialog;
pub use header::Header;
pub use icon::Icon;
pub use notice_list::NoticeList;
pub use settings_panel::SettingsPanel;
pub use shortcut_list::ShortcutList;
pub use switch::Switch;
