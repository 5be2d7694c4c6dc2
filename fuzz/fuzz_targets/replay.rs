#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fairstep_fuzz::replay(bytes));
