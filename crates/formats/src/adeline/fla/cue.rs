//! What a frame asks of the sound and of the screen's brightness.

use vestige_asset::{Cursor, Fields, Playing, Result, json};

use super::block::{EVENT, PLAY_SAMPLE, STOP_SAMPLE};

const EVERY_SAMPLE: i16 = -1;

/// Something that happens as a frame is shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    /// Starts a sample, beside those that are playing.
    Play(SampleCue),
    /// Ends every playing of the sample with this number.
    Stop(i16),
    /// Ends every sample.
    StopAll,
    /// Starts the tune, unless it is playing.
    StartMusic,
    /// Fades the tune out over a second.
    FadeMusic,
    /// Fades the frame before to black, while the movie waits.
    FadeOut,
    /// Fades this frame in, while the movie waits.
    FadeIn,
}

/// How a sample is played.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SampleCue {
    /// An entry of `FLASAMP.HQR`, or -1 for none.
    pub sample: i16,
    /// Scales the sample's rate. See [`SampleCue::NATURAL_PITCH`].
    pub pitch: u16,
    /// The number of plays, with 0 for 65,536.
    pub repeat: u16,
    /// Left and right, up to [`SampleCue::FULL_VOLUME`].
    pub volumes: [u8; 2],
}

impl SampleCue {
    /// The pitch at which a sample plays as it was recorded.
    pub const NATURAL_PITCH: u16 = Playing::NATURAL_PITCH;
    /// The loudest that a side is meant to be.
    pub const FULL_VOLUME: u8 = Playing::FULL_VOLUME;
}

impl Cue {
    /// As much of a payload as any cue uses.
    pub(super) const SIZE: u64 = 9;

    /// `None` if the game would do nothing with this block.
    pub(super) fn read(kind: u8, payload: &[u8]) -> Result<Option<Self>> {
        let mut fields = Cursor::new(payload);
        Ok(Some(match (kind, fields.i16()?) {
            (PLAY_SAMPLE, sample) => {
                let (pitch, repeat) = (fields.u16()?, fields.u16()?);
                let [_balance, left, right] = fields.array()?;
                Self::Play(SampleCue { sample, pitch, repeat, volumes: [left, right] })
            }
            (STOP_SAMPLE, EVERY_SAMPLE) => Self::StopAll,
            (STOP_SAMPLE, sample) => Self::Stop(sample),
            (EVENT, 1) => Self::StartMusic,
            (EVENT, 2) => Self::FadeOut,
            (EVENT, 3) => Self::FadeIn,
            (EVENT, 4) => Self::FadeMusic,
            _ => return Ok(None),
        }))
    }

    /// The kind and the payload.
    pub(super) fn to_block(self) -> (u8, Vec<u8>) {
        let word = |kind: u8, value: i16| (kind, value.to_le_bytes().to_vec());
        match self {
            Self::Play(SampleCue { sample, pitch, repeat, volumes: [left, right] }) => {
                let words = [sample as u16, pitch, repeat].map(u16::to_le_bytes);
                (PLAY_SAMPLE, [words.as_flattened(), &[0, left, right, 0]].concat())
            }
            Self::Stop(sample) => word(STOP_SAMPLE, sample),
            Self::StopAll => word(STOP_SAMPLE, EVERY_SAMPLE),
            Self::StartMusic => word(EVENT, 1),
            Self::FadeOut => word(EVENT, 2),
            Self::FadeIn => word(EVENT, 3),
            Self::FadeMusic => word(EVENT, 4),
        }
    }
}

/// A list for each kind of cue.
pub(super) fn fields(cues: &[(usize, Cue)]) -> Fields {
    let (mut plays, mut stops) = (Vec::new(), Vec::new());
    for &(frame, cue) in cues {
        match cue {
            Cue::Play(SampleCue { sample, pitch, repeat, volumes: [left, right] }) => {
                plays.push(json!({
                    "frame": frame,
                    "sample": sample,
                    "pitch": pitch,
                    "repeat": repeat,
                    "volume_left": left,
                    "volume_right": right,
                }));
            }
            Cue::Stop(sample) => stops.push(json!({ "frame": frame, "sample": sample })),
            Cue::StopAll => stops.push(json!({ "frame": frame, "sample": EVERY_SAMPLE })),
            _ => {}
        }
    }
    let frames_of = |wanted: Cue| -> Fields {
        cues.iter().filter(|(_, cue)| *cue == wanted).map(|(frame, _)| *frame).collect()
    };
    json!({
        "sample_cues": plays,
        "sample_stops": stops,
        "music_start_frames": frames_of(Cue::StartMusic),
        "music_fade_frames": frames_of(Cue::FadeMusic),
        "fade_out_frames": frames_of(Cue::FadeOut),
        "fade_in_frames": frames_of(Cue::FadeIn),
    })
}
