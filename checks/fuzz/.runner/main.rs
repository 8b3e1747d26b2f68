#![no_main]

libfuzzer_sys::fuzz_target!(init: firecrest_fuzz::sow(), |input: &[u8]| firecrest_fuzz::feed(input));
