#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| ludoffice::fuzzing::formula(input));
