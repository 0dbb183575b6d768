//! Two short sounds, made with whole numbers so that every machine makes the same bytes.

use std::io::Cursor;

use hound::{SampleFormat, WavSpec, WavWriter};

const SAMPLES_PER_SECOND: u32 = 11_025;

const LOUDNESS: i64 = 90;

/// Three rising notes, for a right answer.
pub fn chime() -> Vec<u8> {
    wav(&[(523, 110), (659, 110), (784, 320)])
}

/// Two low falling notes, for a wrong one.
pub fn buzz() -> Vec<u8> {
    wav(&[(196, 220), (139, 520)])
}

/// Eight-bit mono. Each note is its frequency in hertz and its length in milliseconds.
fn wav(notes: &[(u32, u32)]) -> Vec<u8> {
    let samples: Vec<i8> = notes.iter().flat_map(|&(pitch, length)| note(pitch, length)).collect();
    let spec = WavSpec {
        channels: 1,
        sample_rate: SAMPLES_PER_SECOND,
        bits_per_sample: 8,
        sample_format: SampleFormat::Int,
    };
    let mut file = Cursor::new(Vec::new());
    let written = WavWriter::new(&mut file, spec).and_then(|mut writer| {
        // A chunk has an even length.
        samples.chunks_exact(2).flatten().try_for_each(|&sample| writer.write_sample(sample))?;
        writer.finalize()
    });
    debug_assert!(written.is_ok(), "writing to memory cannot fail");
    file.into_inner()
}

/// A triangle wave that dies away.
fn note(pitch: u32, milliseconds: u32) -> impl Iterator<Item = i8> {
    let (rate, pitch) = (i64::from(SAMPLES_PER_SECOND), i64::from(pitch));
    let length = rate * i64::from(milliseconds) / 1_000;
    (0..length).map(move |sample| {
        let phase = (sample * pitch + rate / 4) % rate;
        let wave = (4 * phase - 2 * rate).abs() - rate;
        (wave * LOUDNESS * (length - sample) / (rate * length)) as i8
    })
}
