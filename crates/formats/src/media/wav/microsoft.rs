//! Microsoft's ADPCM, which predicts each sample from the two before it.

use super::blocks::Codec;

pub(super) const CODEC: Codec = Codec { header_size: 7, header_instants: 2, unit_size: 1, decode };

/// In 256ths. A header may list more than these seven, but encoders do not.
const PREDICTORS: [[i32; 2]; 7] =
    [[256, 0], [512, -256], [0, 0], [192, 64], [240, 0], [460, -208], [392, -232]];
/// How a code of each size scales the step, in 256ths.
const STEP_FACTORS: [i32; 9] = [230, 230, 230, 230, 307, 409, 512, 614, 768];

fn decode(block: &[u8], channels: usize, channel: usize, samples: &mut [i16]) {
    let (header, codes) = block.split_at(CODEC.header_size * channels);
    let (predictors, words) = header.split_at(channels);
    let word = |field: usize| i16::from_le_bytes(words.as_chunks().0[field * channels + channel]);
    let weights = PREDICTORS.get(usize::from(predictors[channel])).unwrap_or(&PREDICTORS[0]);
    let mut step = i32::from(word(0));
    (samples[0], samples[1]) = (word(2), word(1));
    let codes = codes.iter().flat_map(|byte| [*byte, byte << 4]).skip(channel).step_by(channels);
    for (at, code) in (2..samples.len()).zip(codes) {
        let code = i32::from(code.cast_signed() >> 4);
        let guess =
            i32::from(samples[at - 1]) * weights[0] + i32::from(samples[at - 2]) * weights[1];
        samples[at] = (guess / 256 + code * step).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        step = (STEP_FACTORS[code.unsigned_abs() as usize] * step / 256).clamp(16, i32::MAX / 768);
    }
}
