//! Sound effects, synthesised with Web Audio so that there is nothing to download.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

use super::{document::prefers_reduced_motion, navigator::has_user_activation};
use crate::engine::Cell;

/// A sound effect.
#[derive(Clone, Copy)]
pub enum Sound {
    /// A disc lands in this cell.
    Landing(Cell),
    IllegalMove,
    /// A friend has joined or moved.
    YourTurn,
    Win,
    /// The player has won one of the rarest trophies.
    Fanfare,
    Loss,
    Draw,
}

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

pub fn play(sound: Sound) {
    // Browsers block audio, and log a warning, until the first click or key press.
    if !has_user_activation() {
        return;
    }
    let audio = AUDIO.with(|audio| audio.get_or_init(|| AudioContext::new().ok()).clone());
    let Some(audio) = audio else { return };
    // After a phone call or a screen lock, iOS uses the extra state `interrupted`.
    if audio.state() != AudioContextState::Running {
        let _ = audio.resume();
    }
    let note = |pitch, delay, length| _ = play_note(&audio, pitch, delay, length);
    let tune = |pitches: &[f32]| {
        for (&pitch, beat) in pitches.iter().zip(0u8..) {
            note(pitch, 0.5 + 0.11 * f64::from(beat), 0.45);
        }
    };
    match sound {
        Sound::Landing(cell) => note(170.0 + 18.0 * cell.row() as f32, fall_seconds(cell), 0.11),
        Sound::IllegalMove => note(110.0, 0.0, 0.15),
        Sound::YourTurn => tune(&[659.3, 880.0]),
        Sound::Win => tune(&[523.3, 659.3, 784.0, 1046.5]),
        Sound::Fanfare => tune(&[523.3, 523.3, 659.3, 784.0, 659.3, 784.0, 1046.5, 1318.5]),
        Sound::Loss => tune(&[392.0, 329.6, 261.6]),
        Sound::Draw => tune(&[440.0, 440.0]),
    }
}

/// The time until the disc first lands, matching the animation in `style/board.css`.
fn fall_seconds(cell: Cell) -> f64 {
    if prefers_reduced_motion() { 0.0 } else { 0.7 * (0.56 - 0.05 * f64::from(cell.row())) }
}

fn play_note(audio: &AudioContext, pitch: f32, delay: f64, length: f64) -> Result<(), JsValue> {
    let start = audio.current_time() + delay;
    let (oscillator, volume) = (audio.create_oscillator()?, audio.create_gain()?);
    oscillator.set_type(OscillatorType::Triangle);
    oscillator.frequency().set_value(pitch);
    volume.gain().set_value_at_time(0.0, start)?;
    volume.gain().linear_ramp_to_value_at_time(0.14, start + 0.006)?;
    volume.gain().exponential_ramp_to_value_at_time(0.0005, start + length)?;
    oscillator.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(start + length)
}
