//! Compiles one variant while the caller sees to another.

use std::thread::{Builder, Scope};

use ur_reserve::{USUAL_STACK, check_room_for_thread};

/// Returns what waits for the result. There is none if the system has no thread to give.
pub fn start_helper<'scope, T: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    work: impl FnOnce() -> Option<T> + Send + 'scope,
) -> impl FnOnce() -> Option<T> {
    let spawn = |()| Builder::new().stack_size(USUAL_STACK).spawn_scoped(scope, work);
    let helper = check_room_for_thread(USUAL_STACK).and_then(spawn);
    || helper.ok()?.join().ok()?
}
