//! UI components shared between pages.

mod board_view;
mod cell_table;
mod column_buttons;
mod column_labels;
mod dialog;
mod disc_grid;
mod face;
mod icon;
mod marks;
mod notice_list;
mod select;
mod status_bar;
mod tool_button;

pub use board_view::BoardView;
pub use cell_table::CellTable;
pub use column_buttons::BoardInput;
pub use column_labels::ColumnLabel;
pub use dialog::Dialog;
pub use disc_grid::DiscGrid;
pub use face::Face;
pub use icon::Icon;
pub use marks::Mark;
pub use notice_list::NoticeList;
pub use select::{Select, select_options};
pub use status_bar::{StatusBar, StatusDisc};
pub use tool_button::ToolButton;

#[cfg(feature = "on-demand")]
mod confetti;
#[cfg(feature = "on-demand")]
mod confirm_button;
#[cfg(feature = "on-demand")]
mod confirm_dialog;
#[cfg(feature = "on-demand")]
mod copy_button;
#[cfg(feature = "on-demand")]
mod deferred;
#[cfg(feature = "on-demand")]
mod message_slot;
#[cfg(feature = "on-demand")]
mod move_line;
#[cfg(feature = "on-demand")]
mod name_input;
#[cfg(feature = "on-demand")]
mod progress_bar;
#[cfg(feature = "on-demand")]
mod qr_code;
#[cfg(feature = "on-demand")]
mod share;
#[cfg(feature = "on-demand")]
mod stepper;
#[cfg(feature = "on-demand")]
mod switch;

#[cfg(feature = "on-demand")]
pub use {
    confetti::Confetti,
    confirm_button::ConfirmButton,
    confirm_dialog::ConfirmDialog,
    copy_button::CopyButton,
    deferred::Deferred,
    disc_grid::{Disc, cell_classes},
    message_slot::with_slot,
    move_line::MoveLine,
    name_input::NameInput,
    progress_bar::ProgressBar,
    qr_code::QrImage,
    share::Sharer,
    stepper::{Stepper, StepperLabels},
    switch::Switch,
};
