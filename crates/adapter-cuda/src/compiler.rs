//! Options and logs of the driver's compiler and linker.

use std::ffi::CStr;

use cudarc::driver::sys::CUjit_option::{self, *};
use ur_core::abi::*;
use ur_core::{Result, error};

const LOG_BYTES: usize = 16 << 10;

/// Options as the driver takes them: keys, and values of a pointer's size.
pub struct Options {
    pub keys: Vec<CUjit_option>,
    pub values: Vec<usize>,
    errors: Vec<u8>,
}

impl Options {
    /// Of the build options, only `maxrregcount=N` concerns the driver.
    pub fn new(text: &str) -> Result<Self> {
        let mut errors = vec![0; LOG_BYTES];
        let mut keys = vec![CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES];
        let mut values = vec![errors.as_mut_ptr() as usize, LOG_BYTES - 1];
        if let Some((_, rest)) = text.split_once("maxrregcount") {
            let number = rest
                .trim_start_matches(['=', ' '])
                .split(|digit: char| !digit.is_ascii_digit())
                .next();
            let count = number.and_then(|number| number.parse::<u16>().ok());
            keys.push(CU_JIT_MAX_REGISTERS);
            values.push(
                count
                    .ok_or_else(|| {
                        error!(UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE, "maxrregcount needs a number")
                    })?
                    .into(),
            );
        }
        Ok(Self { keys, values, errors })
    }

    pub fn append_log(&self, log: &mut String) {
        let errors = CStr::from_bytes_until_nul(&self.errors).unwrap_or_default().to_string_lossy();
        if !errors.is_empty() {
            log.extend([errors.trim_end(), "\n"]);
        }
    }
}
