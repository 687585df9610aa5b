//! WAV and Ogg Vorbis files. They stay packed, and are decoded as they play.

use kira::Frame;
use kira::sound::streaming;
use std::convert::Infallible;
use std::io::Cursor;
use std::ops::RangeInclusive;
use std::sync::Arc;
use symphonia::core::codecs::CodecParameters;
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::core::packet::Packet;

const SAMPLE_RATES: RangeInclusive<u32> = 4000..=192_000;
/// The frames of silence that stand in for a damaged packet.
const GAP_FRAMES: usize = 1024;

/// A file that is known to open.
#[derive(Clone, Debug)]
pub(crate) struct Recording {
    bytes: Arc<[u8]>,
    frames: usize,
}

impl PartialEq for Recording {
    /// Comparing the bytes in every frame would be slow.
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.bytes, &other.bytes)
    }
}

impl Recording {
    /// An error is a message for the user.
    pub(crate) fn new(bytes: Arc<[u8]>) -> Result<Self, String> {
        // The length in a header is wrong in a file that was piped or cut short.
        let measure = || {
            let mut decoder = Decoder::open(Self { bytes: bytes.clone(), frames: 0 })?;
            let packets = std::iter::from_fn(|| decoder.next_packet());
            Ok::<u64, String>(packets.map(|packet| packet.dur.get()).sum())
        };
        let frames = std::panic::catch_unwind(measure).unwrap_or(Err("it is damaged".to_owned()));
        match frames {
            Ok(0) => Err("this holds no sound".to_owned()),
            Ok(frames) => Ok(Self { bytes, frames: frames as usize }),
            Err(reason) => Err(format!("this is not PCM WAV or Ogg Vorbis: {reason}")),
        }
    }

    pub(crate) fn decoder(&self) -> Option<Decoder> {
        Decoder::open(self.clone()).ok()
    }
}

/// Unlike kira's own, it always moves on, so that no damage keeps its thread spinning.
pub(crate) struct Decoder {
    recording: Recording,
    reader: Box<dyn FormatReader>,
    codec: Box<dyn AudioDecoder>,
    track: u32,
    sample_rate: u32,
}

impl Decoder {
    fn open(recording: Recording) -> Result<Self, String> {
        let file = Box::new(Cursor::new(recording.bytes.clone()));
        let stream = MediaSourceStream::new(file, Default::default());
        let reader = symphonia::default::get_probe()
            .probe(&Default::default(), stream, Default::default(), Default::default())
            .map_err(|error| error.to_string())?;
        let track = reader.default_track(TrackType::Audio).ok_or("it has no sound track")?;
        let Some(CodecParameters::Audio(parameters)) = &track.codec_params else {
            return Err("it has no sound track".to_owned());
        };
        let sample_rate = parameters.sample_rate.filter(|rate| SAMPLE_RATES.contains(rate));
        let sample_rate = sample_rate.ok_or("its rate must be from 4 to 192 kHz")?;
        let codec = symphonia::default::get_codecs()
            .make_audio_decoder(parameters, &Default::default())
            .map_err(|error| error.to_string())?;
        Ok(Self { track: track.id, recording, reader, codec, sample_rate })
    }

    fn next_packet(&mut self) -> Option<Packet> {
        let mut packets = std::iter::from_fn(|| self.reader.next_packet().ok().flatten());
        packets.find(|packet| packet.track_id == self.track)
    }

    /// Of more than two channels, only the first two are heard.
    fn next_frames(&mut self) -> Option<Vec<Frame>> {
        let packet = self.next_packet()?;
        let mut channels: Vec<Vec<f32>> = Vec::new();
        self.codec.decode(&packet).ok()?.copy_to_vecs_planar(&mut channels);
        let left = channels.first()?;
        let right = channels.get(1).unwrap_or(left);
        let tame = |sample: f32| if sample.is_finite() { sample.clamp(-1.0, 1.0) } else { 0.0 };
        Some(left.iter().zip(right).map(|(&a, &b)| Frame::new(tame(a), tame(b))).collect())
    }
}

impl streaming::Decoder for Decoder {
    type Error = Infallible;

    fn sample_rate(&self) -> u32 {
        self.sample_rate
    }

    fn num_frames(&self) -> usize {
        self.recording.frames
    }

    fn decode(&mut self) -> Result<Vec<Frame>, Infallible> {
        Ok(self.next_frames().unwrap_or_else(|| vec![Frame::ZERO; GAP_FRAMES]))
    }

    /// It is only ever sent back to its start, to repeat.
    fn seek(&mut self, _: usize) -> Result<usize, Infallible> {
        if let Some(fresh) = self.recording.decoder() {
            *self = fresh;
        }
        Ok(0)
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;
    use streaming::Decoder as _;

    /// Stereo, at 8 kHz and 16 bits.
    pub(crate) fn wav(frames: &[[i16; 2]]) -> Vec<u8> {
        let data: Vec<u8> =
            frames.iter().flatten().flat_map(|sample| sample.to_le_bytes()).collect();
        let size = |extra: usize| ((data.len() + extra) as u32).to_le_bytes();
        let format = b"WAVEfmt \x10\0\0\0\x01\0\x02\0\x40\x1f\0\0\0\x7d\0\0\x04\0\x10\0data";
        [b"RIFF", &size(36)[..], format, &size(0), &data].concat()
    }

    fn played(bytes: &[u8]) -> Result<Vec<Frame>, String> {
        let mut decoder = Recording::new(bytes.into())?.decoder().unwrap();
        let mut frames = Vec::new();
        while frames.len() < decoder.num_frames() {
            frames.extend(decoder.decode().unwrap());
        }
        frames.truncate(decoder.num_frames());
        Ok(frames)
    }

    #[test]
    fn a_wav_plays_its_samples_whatever_length_it_claims() {
        let mut bytes = wav(&[[16_384, -8192]; 3000]);
        let expected = vec![Frame::new(0.5, -0.25); 3000];
        assert_eq!(played(&bytes).unwrap(), expected);
        bytes[4..8].fill(0xff);
        bytes[40..44].fill(0xff);
        // Its last packet is made up with silence.
        let piped = played(&bytes).unwrap();
        assert!(piped.len() < 4200 && piped.starts_with(&expected), "{}", piped.len());
    }

    /// The file is half a second of 440 Hz.
    #[test]
    fn an_ogg_has_its_length_and_its_pitch() {
        let frames = played(include_bytes!("tone.ogg")).unwrap();
        assert!(frames.len().abs_diff(4000) < 50, "{}", frames.len());
        let rises = frames.windows(2).filter(|pair| pair[0].left < 0.0 && pair[1].left >= 0.0);
        assert!(rises.count().abs_diff(220) <= 3);
    }

    #[test]
    fn a_damaged_file_is_refused_or_played_to_an_end() {
        assert!(played(b"ID3 not a sound").unwrap_err().starts_with("this is not PCM WAV"));
        assert_eq!(played(&wav(&[])).unwrap_err(), "this holds no sound");
        for whole in [&wav(&[[9, 9]; 500])[..], include_bytes!("tone.ogg")] {
            for at in (0..whole.len()).filter(|at| *at < 60 || at % 97 == 0) {
                let mut damaged = whole.to_vec();
                damaged[at] ^= 0xff;
                for bytes in [&damaged, &whole[..at]] {
                    let frames = played(bytes).unwrap_or_default();
                    assert!(frames.iter().all(|frame| frame.left.abs() <= 1.0));
                }
            }
        }
    }
}
