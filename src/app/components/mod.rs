//! UI components shared between pages.

mod board;
mod cell_table;
mod choice;
mod column_buttons;
mod column_labels;
mod dialog;
mod face;
mod icon;
mod marks;
mod notice_list;
mod picture;
mod status;
mod tool;

pub use board::Board;
pub use cell_table::CellTable;
pub use choice::{Choice, choices};
pub use column_buttons::Hand;
pub use column_labels::Label;
pub use dialog::Dialog;
pub use face::Face;
pub use icon::Icon;
pub use marks::Mark;
pub use notice_list::NoticeList;
pub use picture::Picture;
pub use status::{Status, Token};
pub use tool::Tool;

#[cfg(feature = "on-demand")]
mod confetti;
#[cfg(feature = "on-demand")]
mod confirm;
#[cfg(feature = "on-demand")]
mod copy_button;
#[cfg(feature = "on-demand")]
mod later;
#[cfg(feature = "on-demand")]
mod move_line;
#[cfg(feature = "on-demand")]
mod progress_bar;
#[cfg(feature = "on-demand")]
mod qr_code;
#[cfg(feature = "on-demand")]
mod share;
#[cfg(feature = "on-demand")]
mod slot;
#[cfg(feature = "on-demand")]
mod stepper;
#[cfg(feature = "on-demand")]
mod switch;

#[cfg(feature = "on-demand")]
pub use {
    confetti::Confetti,
    confirm::ConfirmButton,
    copy_button::CopyButton,
    later::Later,
    move_line::MoveLine,
    picture::{Disc, place},
    progress_bar::ProgressBar,
    qr_code::QrImage,
    share::Sharer,
    slot::with_slot,
    stepper::{StepNames, Stepper},
    switch::Switch,
};
