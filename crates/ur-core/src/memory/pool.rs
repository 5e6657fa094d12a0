//! The handles of pools. Their memory is in the context's heap.

use super::slabs::{Account, PoolId};
use crate::object::kind;
use crate::prelude::*;
use std::collections::BTreeMap;

pub struct Pool<B: Backend> {
    pub id: PoolId,
    /// New allocations start as zeroes.
    pub zeroes: bool,
    owner: Owner<B>,
}
kind!(Pool, ur_usm_pool_handle_t_, UR_RESULT_ERROR_INVALID_ARGUMENT);

enum Owner<B: Backend> {
    Application(Ref<Context<B>>),
    /// A default pool, which its context holds.
    Context(Weak<Object<Context<B>>>),
}

/// The pools of one device in a context.
pub struct DevicePools<B: Backend> {
    default: Option<Ref<Pool<B>>>,
    /// What queue-ordered allocations use instead of the default.
    pub chosen: Weak<Object<Pool<B>>>,
    /// The application's pools. They span devices, so the first device lists them.
    created: BTreeMap<PoolId, Weak<Object<Pool<B>>>>,
}

impl<B: Backend> Default for DevicePools<B> {
    fn default() -> Self {
        Self { default: None, chosen: Weak::new(), created: BTreeMap::new() }
    }
}

impl<B: Backend> Pool<B> {
    pub fn create(context: &Object<Context<B>>, account: Account, zeroes: bool) -> Ref<Self> {
        let id = context.with_slabs(|slabs| slabs.open_pool(account));
        let pool = Object::new(Self { id, zeroes, owner: Owner::Application(context.share()) });
        context.pools[0].lock().created.insert(id, Arc::downgrade(&pool));
        pool
    }

    pub fn default_of(context: &Object<Context<B>>, device: usize) -> Ref<Self> {
        let owner = || Owner::Context(Arc::downgrade(&context.share()));
        let new = || Object::new(Self { id: device, zeroes: false, owner: owner() });
        context.pools[device].lock().default.get_or_insert_with(new).clone()
    }

    /// The application's pool with this id, if it still exists.
    pub fn with_id(context: &Context<B>, id: PoolId) -> Option<Ref<Self>> {
        context.pools[0].lock().created.get(&id)?.upgrade()
    }

    pub fn context(&self) -> Result<Ref<Context<B>>> {
        match &self.owner {
            Owner::Application(context) => Ok(context.clone()),
            Owner::Context(context) => context.upgrade().ok_or_else(|| {
                error!(UR_RESULT_ERROR_INVALID_CONTEXT, "the pool's context has been released")
            }),
        }
    }

    pub fn account<T>(&self, with: impl FnOnce(&mut Account) -> T) -> Result<T> {
        let context = self.context()?;
        context.reclaim();
        Ok(context.with_slabs(|slabs| with(slabs.account(self.id))))
    }

    pub fn trim(&self, least: usize) -> Result {
        let context = self.context()?;
        context.reclaim();
        context.with_slabs(|slabs| slabs.trim(self.id, least));
        Ok(())
    }
}

impl<B: Backend> Drop for Pool<B> {
    fn drop(&mut self) {
        if let Owner::Application(context) = &self.owner {
            context.pools[0].lock().created.remove(&self.id);
            context.with_slabs(|slabs| slabs.close_pool(self.id));
        }
    }
}
