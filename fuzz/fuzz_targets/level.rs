#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| fairstep_fuzz::level(text));

libfuzzer_sys::fuzz_mutator!(|bytes: &mut [u8], length: usize, most: usize, seed: u32| {
    fairstep_fuzz::mutate_text(bytes, length, most, seed)
});
