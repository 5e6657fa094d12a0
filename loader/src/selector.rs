//! The grammar and the meaning of `ONEAPI_DEVICE_SELECTOR`.
//!
//! ```text
//! selector = term { ";" term }
//! term     = [ "!" ] ( backend | "*" ) ":" devices { "," devices }
//! devices  = ( "*" | "cpu" | "gpu" | "fpga" | index ) [ "." ( index | "*" ) [ "." ( index | "*" ) ] ]
//! ```

use parking_lot::Mutex;
use ur_abi::*;
use ur_log::env::{self, BadVariable};

const BACKENDS: [(&str, ur_backend_t); 7] = [
    ("cuda", UR_BACKEND_CUDA),
    ("hip", UR_BACKEND_HIP),
    ("level_zero", UR_BACKEND_LEVEL_ZERO),
    ("native_cpu", UR_BACKEND_NATIVE_CPU),
    ("offload", UR_BACKEND_OFFLOAD),
    ("opencl", UR_BACKEND_OPENCL),
    ("unknown", UR_BACKEND_UNKNOWN),
];

/// A root device, a sub-device or a sub-sub-device.
pub struct Candidate<'a> {
    /// The backends that its platform and its adapter claim.
    pub backends: [ur_backend_t; 2],
    pub kind: ur_device_type_t,
    /// The root's index within its backend, then the index at each level of partitioning.
    pub position: &'a [usize],
}

pub struct Selector {
    accepts: Vec<Pattern>,
    discards: Vec<Pattern>,
}

/// `None` matches anything.
struct Pattern {
    backend: Option<ur_backend_t>,
    kind: Option<ur_device_type_t>,
    position: Vec<Option<usize>>,
}

impl Selector {
    /// The selector as it is set now. A mistake is reported once, however often this is called.
    pub fn from_env() -> Result<Selector, BadVariable> {
        static REPORTED: Mutex<Option<BadVariable>> = Mutex::new(None);
        let parsed =
            env::parse("ONEAPI_DEVICE_SELECTOR", Selector::parse).inspect_err(|error| {
                if REPORTED.lock().replace(error.clone()).as_ref() != Some(error) {
                    ur_log::complain(error);
                }
            })?;
        Ok(parsed.unwrap_or_else(|| Selector::new(Vec::new(), Vec::new())))
    }

    fn new(mut accepts: Vec<Pattern>, discards: Vec<Pattern>) -> Selector {
        if accepts.is_empty() {
            accepts.push(Pattern { backend: None, kind: None, position: vec![None] });
        }
        Selector { accepts, discards }
    }

    fn parse(text: &str) -> Result<Selector, String> {
        let (mut accepts, mut discards) = (Vec::new(), Vec::new());
        for term in env::split(text, ';')? {
            let lower = term.to_lowercase();
            let (list, body) = match lower.strip_prefix('!') {
                Some(body) => (&mut discards, body),
                None => (&mut accepts, lower.as_str()),
            };
            list.extend(parse_term(body).map_err(|cause| format!("in {term:?}, {cause}"))?);
        }
        Ok(Selector::new(accepts, discards))
    }

    pub fn selects(&self, device: &Candidate) -> bool {
        let depth = device.position.len();
        self.accepts.iter().any(|it| it.position.len() == depth && it.matches(device))
            && !self.discards.iter().any(|it| it.position.len() <= depth && it.matches(device))
    }

    /// Whether a part of this device might be selected.
    pub fn looks_inside(&self, device: &Candidate) -> bool {
        self.accepts
            .iter()
            .any(|it| it.position.len() > device.position.len() && it.matches(device))
    }

    /// Whether a device of the adapter with this file name might be selected.
    pub fn may_use_adapter(&self, name: &str) -> bool {
        let Some(backend) = backend(name.trim_end_matches("_v2")) else { return true };
        let only_kind = match backend {
            UR_BACKEND_CUDA | UR_BACKEND_HIP => Some(UR_DEVICE_TYPE_GPU),
            UR_BACKEND_NATIVE_CPU => Some(UR_DEVICE_TYPE_CPU),
            _ => None,
        };
        let applies = |pattern: &&Pattern| pattern.backend.is_none_or(|it| it == backend);
        let covers_kind = |pattern: &Pattern| pattern.kind.is_none() || pattern.kind == only_kind;
        self.accepts.iter().filter(applies).any(|it| only_kind.is_none() || covers_kind(it))
            && !self
                .discards
                .iter()
                .filter(applies)
                .any(|it| covers_kind(it) && it.position == [None])
    }
}

impl Pattern {
    /// Compares as many levels as both have.
    fn matches(&self, device: &Candidate) -> bool {
        self.backend.is_none_or(|backend| device.backends.contains(&backend))
            && self.kind.is_none_or(|kind| kind == device.kind)
            && self
                .position
                .iter()
                .zip(device.position)
                .all(|(wanted, at)| wanted.is_none_or(|it| it == *at))
    }
}

fn backend(name: &str) -> Option<ur_backend_t> {
    BACKENDS.iter().find(|(known, _)| *known == name).map(|(_, backend)| *backend)
}

fn parse_term(term: &str) -> Result<Vec<Pattern>, String> {
    let Some((name, devices)) = term.split_once(':') else {
        return Err("the colon is missing: write backend:devices, such as cuda:* or *:gpu".into());
    };
    if devices.contains(':') {
        return Err("there is an extra colon: write backend:devices, such as cuda:gpu or cuda:2, with ; between terms".into());
    }
    let backend = match name.trim() {
        "*" => None,
        name => Some(backend(&name.replace('-', "_")).ok_or_else(|| {
            format!(
                "{name:?} is not a backend: use * or one of {}",
                BACKENDS.map(|it| it.0).join(", ")
            )
        })?),
    };
    let devices = devices.trim_end();
    devices
        .strip_suffix(',')
        .unwrap_or(devices)
        .split(',')
        .map(|it| parse_devices(backend, it))
        .collect()
}

fn parse_devices(backend: Option<ur_backend_t>, text: &str) -> Result<Pattern, String> {
    let levels: Vec<_> = text.split('.').map(str::trim).collect();
    let kind = match levels[0] {
        "cpu" => Some(UR_DEVICE_TYPE_CPU),
        "gpu" => Some(UR_DEVICE_TYPE_GPU),
        "fpga" => Some(UR_DEVICE_TYPE_FPGA),
        _ => None,
    };
    let index = |(depth, level): (usize, &&str)| match *level {
        "" => Err("a device is missing: use *, cpu, gpu, fpga or an index".to_owned()),
        "*" => Ok(None),
        _ if depth == 0 && kind.is_some() => Ok(None),
        _ if depth > 0 && levels[depth - 1] == "*" => {
            Err(format!("only * can follow *., not {level:?}"))
        }
        _ => level
            .parse()
            .map(Some)
            .map_err(|_| format!("{level:?} is not a device: use *, cpu, gpu, fpga or an index")),
    };
    if levels.len() > 3 {
        return Err("there are too many dots: the deepest level is device.sub.subsub".into());
    }
    Ok(Pattern {
        backend,
        kind,
        position: levels.iter().enumerate().map(index).collect::<Result<_, _>>()?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Which of two cuda GPUs, an OpenCL CPU and GPU, and two parts of that CPU are selected.
    fn selected(text: &str) -> String {
        let selector = Selector::parse(text).unwrap();
        let devices: [(_, _, _, &[usize]); 6] = [
            ("c0", UR_BACKEND_CUDA, UR_DEVICE_TYPE_GPU, &[0]),
            ("c1", UR_BACKEND_CUDA, UR_DEVICE_TYPE_GPU, &[1]),
            ("o0", UR_BACKEND_OPENCL, UR_DEVICE_TYPE_CPU, &[0]),
            ("o0.0", UR_BACKEND_OPENCL, UR_DEVICE_TYPE_CPU, &[0, 0]),
            ("o0.1", UR_BACKEND_OPENCL, UR_DEVICE_TYPE_CPU, &[0, 1]),
            ("o1", UR_BACKEND_OPENCL, UR_DEVICE_TYPE_GPU, &[1]),
        ];
        let chosen = devices.into_iter().filter(|&(_, backend, kind, position)| {
            selector.selects(&Candidate { backends: [backend; 2], kind, position })
        });
        chosen.map(|device| device.0).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn selects_devices() {
        for (text, expected) in [
            ("*:*", "c0 c1 o0 o1"),
            ("*:0", "c0 o0"),
            ("!*:gpu", "o0"),
            ("cuda:1;opencl:cpu", "c1 o0"),
            ("!cuda:0;*:gpu", "c1 o1"),
            ("*:0;!*:*", ""),
            ("opencl:0.*", "o0.0 o0.1"),
            ("opencl:*.*,1;!opencl:0.0", "o0.1 o1"),
            ("opencl:cpu.1", "o0.1"),
            ("opencl:0.*;!*:cpu", ""),
            (" CUDA : 1 , 0, ;; \"OpenCL:GPU\";\r\n", "c0 c1 o1"),
        ] {
            assert_eq!(selected(text), expected, "{text}");
        }
    }

    #[test]
    fn names_each_mistake() {
        for (text, cause) in [
            ("cuda:gpu:2", "extra colon"),
            ("cuda", "colon is missing"),
            ("nvidia:0", "\"nvidia\" is not a backend"),
            (":0", "not a backend"),
            ("*:", "device is missing"),
            ("*:0,,2", "device is missing"),
            ("*:-1", "\"-1\" is not a device"),
            ("*:0.gpu", "not a device"),
            ("*:99999999999999999999", "not a device"),
            ("*:*.0", "only * can follow"),
            ("*:0.1.2.3", "too many dots"),
        ] {
            let error = Selector::parse(text).err().unwrap_or_default();
            assert!(error.contains(cause), "{text}: {error}");
        }
    }

    #[test]
    fn skips_only_adapters_that_cannot_match() {
        let used = |text| {
            let selector = Selector::parse(text).unwrap();
            ["cuda", "level_zero_v2", "native_cpu", "other"]
                .map(|name| selector.may_use_adapter(name))
        };
        assert_eq!(used("level_zero:0"), [false, true, false, true]);
        assert_eq!(used("*:cpu"), [false, true, true, true]);
        assert_eq!(used("!*:gpu"), [false, true, true, true]);
        assert_eq!(used("!cuda:0;!native_cpu:*"), [true, true, false, true]);
    }
}
