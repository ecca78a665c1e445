//! Repeatable chance: the same seed gives the same numbers on every machine.

/// Scrambles a number, so that neighbouring inputs give unrelated outputs (SplitMix64's mixer).
pub const fn scramble(input: u64) -> u64 {
    let mut z = input.wrapping_add(0x9E37_79B9_7F4A_7C15);
    z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ (z >> 31)
}
