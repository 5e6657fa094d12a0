//! What a loader offers, and why it offers no more.

use std::collections::BTreeMap;
use std::ffi::{CStr, c_char, c_void};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use serde_json::json;
use ur::abi::*;
use ur::environment::{SELECTOR, backend_name};
use ur::{Handle, Loader, Object};

#[derive(Serialize, Deserialize)]
pub struct Survey {
    pub loader: PathBuf,
    pub selector: Option<String>,
    pub adapters: Vec<Adapter>,
    /// Every adapter file that the loader tried. Only our loader tells.
    pub files: Vec<File>,
}

#[derive(Serialize, Deserialize)]
pub struct Adapter {
    pub backend: String,
    pub devices: Vec<Device>,
    /// How many of its devices the selector hides.
    pub hidden: usize,
    /// Why it offers no device.
    pub reason: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Device {
    pub selector: String,
    #[serde(rename = "type")]
    pub kind: String,
    pub name: String,
    pub platform: String,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub queries: BTreeMap<String, serde_json::Value>,
}

#[derive(Serialize, Deserialize)]
pub struct File {
    pub path: String,
    pub failure: Option<String>,
}

impl Survey {
    pub fn take(path: PathBuf, verbose: bool) -> Result<Self> {
        let loader = Loader::open(&path)?;
        let mut next_indices = BTreeMap::new();
        let mut adapters = Vec::new();
        for adapter in loader.adapters()? {
            let backend = backend_name(adapter.info(UR_ADAPTER_INFO_BACKEND).value()?);
            let mut entry = Adapter { backend, devices: Vec::new(), hidden: 0, reason: None };
            let listed = entry.list(&adapter, &mut next_indices, verbose);
            if let Err(error @ ur::Error { function: ur::Function::urDeviceGetSelected, .. }) =
                listed
            {
                return Err(error).context("ONEAPI_DEVICE_SELECTOR cannot be used");
            }
            if entry.devices.is_empty() {
                let message = adapter.last_error().map(|(message, _)| message).unwrap_or_default();
                entry.reason = Some(match listed {
                    Err(error) => format!("{error}. {message}"),
                    Ok(()) if entry.hidden > 0 => {
                        format!("the selector matches none of its devices; it has {}", entry.hidden)
                    }
                    Ok(()) if message.is_empty() => "it found no device; install its driver".into(),
                    Ok(()) => message,
                });
            }
            adapters.push(entry);
        }
        let selector = std::env::var(SELECTOR).ok();
        Ok(Self { files: adapter_files(&path)?, loader: path, selector, adapters })
    }
}

impl Adapter {
    /// Adds the selected devices. A selector numbers devices across all platforms of a backend.
    fn list(
        &mut self,
        adapter: &ur::Adapter,
        next_indices: &mut BTreeMap<String, usize>,
        verbose: bool,
    ) -> ur::Result<()> {
        for platform in adapter.platforms()? {
            let backend = backend_name(platform.info(UR_PLATFORM_INFO_BACKEND).value()?);
            let next_index = next_indices.entry(backend.clone()).or_default();
            let (roots, selected) = (platform.devices()?, platform.selected_devices()?);
            self.hidden += roots.iter().filter(|root| !selected.contains(root)).count();
            for device in &selected {
                let selector = match roots.iter().position(|root| root == device) {
                    Some(index) => format!("{backend}:{}", *next_index + index),
                    None => format!("{backend} (part)"),
                };
                let kind =
                    device.info(UR_DEVICE_INFO_TYPE).value::<ur_device_type_t>()?.to_string();
                let queries = verbose.then(|| answers(&platform).chain(answers(device)).collect());
                self.devices.push(Device {
                    selector,
                    kind: kind.trim_start_matches("UR_DEVICE_TYPE_").to_lowercase(),
                    name: device.info(UR_DEVICE_INFO_NAME).string()?.trim().into(),
                    platform: platform.info(UR_PLATFORM_INFO_NAME).string()?,
                    queries: queries.unwrap_or_default(),
                });
            }
            *next_index += roots.len();
        }
        Ok(())
    }
}

/// Every query of an object. One that is refused has null as its answer.
fn answers<H: Handle<Key: InfoKey>>(
    object: &Object<H>,
) -> impl Iterator<Item = (String, serde_json::Value)> {
    H::Key::ALL.iter().map(|&key| {
        let answer = key.value_type().zip(object.info(key).list::<u8>().ok());
        (key.to_string(), answer.map_or(json!(null), |(kind, bytes)| to_json(kind.decode(&bytes))))
    })
}

fn to_json(value: Value) -> serde_json::Value {
    match value {
        Value::Bool(value) => json!(value),
        Value::Unsigned(value) => json!(value),
        Value::Signed(value) => json!(value),
        Value::Float(value) => json!(value),
        Value::Text(text) | Value::Name(text) => json!(text),
        Value::Pointer(_) => json!(value.to_string()),
        Value::Bytes(bytes) => json!(bytes),
        Value::List(items) => items.into_iter().map(to_json).collect(),
    }
}

/// Asks an initialised loader, through an extension of ours.
fn adapter_files(loader: &Path) -> Result<Vec<File>> {
    type Visit = unsafe extern "C" fn(*const c_char, *const c_char, *mut c_void);

    unsafe extern "C" fn visit(path: *const c_char, failure: *const c_char, files: *mut c_void) {
        // SAFETY: the loader passes C strings, of which the failure may be null, and our pointer.
        unsafe {
            let text = |text| CStr::from_ptr(text).to_string_lossy().into_owned();
            let file =
                File { path: text(path), failure: (!failure.is_null()).then(|| text(failure)) };
            (*files.cast::<Vec<File>>()).push(file);
        }
    }

    let mut files = Vec::<File>::new();
    // SAFETY: the library is loaded already, and this is the extension's signature.
    unsafe {
        let library = libloading::Library::new(loader)?;
        let list = library.get::<unsafe extern "C" fn(Visit, *mut c_void) -> ur_result_t>(
            "urLoaderListAdapterFilesExt",
        );
        if let Ok(list) = list {
            list(visit, (&raw mut files).cast());
        }
    }
    Ok(files)
}
