#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| fairstep_fuzz::tuning(text));
