//! Adapters and platforms.

use std::ffi::c_char;

use super::prelude::*;
use crate::process::Job;

tests![
    adapter_queries,
    errors_have_a_readable_cause,
    logger_callback,
    queries,
    listing,
    backend_options
];

fn adapter_queries(t: &Fixture) -> Outcome {
    check_queries(&[], |key| t.adapter.info(key));
    assert!(t.loader.adapters()?.contains(&t.adapter));
    check_references(&t.adapter, UR_ADAPTER_INFO_REFERENCE_COUNT)
}

fn errors_have_a_readable_cause(t: &Fixture) -> Outcome {
    let (buffer, mut byte) = (t.buffer(&[0u8; 64])?, 0u8);
    t.context.buffer(0).fails_with(UR_RESULT_ERROR_INVALID_BUFFER_SIZE);
    let (first, _) = t.adapter.last_error()?;
    t.perform(Command::Read(target(&mut byte), &buffer, 64, 1)).fails();
    let (second, _) = t.adapter.last_error()?;
    assert!(!first.is_empty() && !second.is_empty() && first != second, "{first:?}, {second:?}");
    Ok(())
}

fn logger_callback(t: &Fixture) -> Outcome {
    static MESSAGES: AtomicU32 = AtomicU32::new(0);
    extern "C" fn count(_: ur_logger_level_t, message: *const c_char, data: *mut c_void) {
        assert_ne!(peek(message.cast(), 1), [0]);
        user_data::<AtomicU32>(data).fetch_add(1, SeqCst);
    }
    let part = |job: &Job| {
        let t = job.fixture()?;
        let provoke = || {
            let before = MESSAGES.load(SeqCst);
            t.context.buffer(usize::MAX / 2).fails();
            MESSAGES.load(SeqCst) - before
        };
        let count: ur_logger_callback_t = Some(count);
        t.urAdapterSetLoggerCallback(&t.adapter, count, source(&MESSAGES), UR_LOGGER_LEVEL_DEBUG)?;
        assert!(provoke() > 0, "an error is not logged at the debug level");
        t.urAdapterSetLoggerCallbackLevel(&t.adapter, UR_LOGGER_LEVEL_QUIET)?;
        assert_eq!(provoke(), 0, "messages at the quiet level");
        Ok(())
    };
    t.child().run(part).map(drop)
}

fn queries(t: &Fixture) -> Outcome {
    check_queries(&[], |key| t.platform.info(key));
    assert!(!t.platform.info(UR_PLATFORM_INFO_NAME).string()?.is_empty());
    assert_eq!(
        out(|version| t.urPlatformGetApiVersion(&t.platform, version))?,
        UR_API_VERSION_0_12
    );
    check_link(&t.platform, UR_PLATFORM_INFO_ADAPTER, &t.adapter)
}

fn listing(t: &Fixture) -> Outcome {
    let platforms = t.adapter.platforms()?;
    assert!(platforms.contains(&t.platform));
    assert_eq!(platforms, t.adapter.platforms()?, "a second listing");
    let mut two = [null_mut(); 2];
    t.urPlatformGet(&t.adapter, 1, &mut two, NULL)?;
    assert_eq!(two, [platforms[0].raw(), null_mut()], "a listing of one");
    t.urPlatformGet(&t.adapter, 0, &mut two, NULL).fails_with(UR_RESULT_ERROR_INVALID_SIZE);
    Ok(())
}

fn backend_options(t: &Fixture) -> Outcome {
    let option =
        |text: &CStr| out(|option| t.urPlatformGetBackendOption(&t.platform, text, option));
    for level in [c"", c"-O0", c"-O1", c"-O2", c"-O3"] {
        assert!(!option(level)?.is_null(), "the option for {level:?}");
    }
    option(c"-no-such-option").fails_with(UR_RESULT_ERROR_INVALID_VALUE);
    Ok(())
}
