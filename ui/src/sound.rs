//! Quiet sounds, synthesised when they are first needed.

use std::{
    cell::{Cell, OnceCell},
    time::Duration,
};

use leptos::prelude::set_timeout;
use oakboard_rules::MoveFacts;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, GainNode, OscillatorType};

/// The time until a piece lands. Waking the sound device is slow, and any sooner it would hold up the slide.
const LANDING: Duration = Duration::from_millis(160);
/// The time until the output is suspended. One that is left running keeps the processor awake.
const REST_AFTER: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sound {
    Move,
    Capture,
    Check,
    End,
    Win,
}

/// A tone that starts sharply and dies away. Times are in seconds.
struct Tone {
    hertz: f32,
    delay: f64,
    length: f64,
    volume: f32,
}

const fn tone(hertz: f32, delay: f64, length: f64, volume: f32) -> Tone {
    Tone { hertz, delay, length, volume }
}

/// The sound of wood on wood is two short partials that are not in harmony.
const KNOCK: [Tone; 2] = [tone(210.0, 0.0, 0.09, 0.22), tone(590.0, 0.0, 0.04, 0.09)];
const SECOND_KNOCK: [Tone; 2] = [tone(165.0, 0.07, 0.11, 0.24), tone(830.0, 0.07, 0.04, 0.09)];
const RING: [Tone; 1] = [tone(784.0, 0.05, 0.35, 0.06)];
const CHIME: [Tone; 3] = [tone(392.0, 0.12, 0.7, 0.07), tone(494.0, 0.26, 0.7, 0.07), tone(587.0, 0.4, 0.9, 0.07)];
const FANFARE: [Tone; 5] = [
    tone(523.0, 0.12, 0.3, 0.07),
    tone(659.0, 0.24, 0.3, 0.07),
    tone(784.0, 0.36, 0.3, 0.07),
    tone(1047.0, 0.52, 1.1, 0.07),
    tone(523.0, 0.52, 1.1, 0.05),
];

thread_local! {
    static OUTPUT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
    static PLAYING: Cell<u32> = const { Cell::new(0) };
}

impl Sound {
    pub(crate) fn of(facts: &MoveFacts) -> Self {
        match facts.captured {
            _ if facts.check => Self::Check,
            Some(_) => Self::Capture,
            None => Self::Move,
        }
    }

    pub(crate) fn play_on_landing(self) {
        set_timeout(move || self.play(), LANDING);
    }

    fn play(self) {
        let Some(output) = OUTPUT.with(|output| output.get_or_init(|| AudioContext::new().ok()).clone()) else {
            return;
        };
        let more: &[Tone] = match self {
            Self::Move => &[],
            Self::Capture => &SECOND_KNOCK,
            Self::Check => &RING,
            Self::End => &CHIME,
            Self::Win => &FANFARE,
        };
        // A device that cannot play sound just stays silent.
        if PLAYING.get() == 0 {
            let _ = output.resume();
        }
        let tones: Vec<_> = KNOCK.iter().chain(more).filter_map(|tone| tone.sound(&output).ok()).collect();
        PLAYING.set(PLAYING.get() + 1);
        let rest = move || {
            // The output may hold on to whatever is connected to it.
            for tone in tones {
                let _ = tone.disconnect();
            }
            PLAYING.set(PLAYING.get() - 1);
            if PLAYING.get() == 0 {
                let _ = output.suspend();
            }
        };
        set_timeout(rest, REST_AFTER);
    }
}

impl Tone {
    fn sound(&self, output: &AudioContext) -> Result<GainNode, JsValue> {
        let oscillator = output.create_oscillator()?;
        let envelope = output.create_gain()?;
        let start = output.current_time() + self.delay;
        oscillator.set_type(OscillatorType::Sine);
        oscillator.frequency().set_value(self.hertz);
        envelope.gain().set_value_at_time(self.volume, start)?;
        envelope.gain().exponential_ramp_to_value_at_time(0.0001, start + self.length)?;
        oscillator.connect_with_audio_node(&envelope)?.connect_with_audio_node(&output.destination())?;
        oscillator.start_with_when(start)?;
        oscillator.stop_with_when(start + self.length)?;
        Ok(envelope)
    }
}
