//! Device selectors as typed on the command line. The loader judges whether they are valid.

use std::fmt;

use anyhow::{Result, ensure};
use ur::environment::SELECTOR;

#[derive(Clone, Debug, PartialEq)]
pub struct Selector(Vec<Term>);

#[derive(Clone, Debug, PartialEq)]
struct Term {
    discards: bool,
    backend: String,
    devices: String,
}

impl Term {
    fn applies_to(&self, backend: &str) -> bool {
        self.backend == backend || self.backend == "*"
    }
}

impl Selector {
    /// The selector of an option, or else of the environment, or else one for every device.
    pub fn chosen(option: Option<String>) -> Self {
        Self::parse(&option.or_else(|| std::env::var(SELECTOR).ok()).unwrap_or_default())
    }

    /// Reads `ONEAPI_DEVICE_SELECTOR`'s syntax, a backend or a device type by itself, and commas
    /// between terms.
    pub fn parse(text: &str) -> Self {
        let text: String = text.split_whitespace().collect();
        let text = text.replace(['"', '\''], "");
        let text = text.to_lowercase().replace("native-cpu", "native_cpu");
        let term = |term: &str| {
            let name = term.trim_start_matches('!');
            let (backend, devices) = match name.split_once(':') {
                Some(parts) => parts,
                None if matches!(name, "cpu" | "gpu") => ("*", name),
                None => (name, "*"),
            };
            Term { discards: name != term, backend: backend.into(), devices: devices.into() }
        };
        let mut terms: Vec<Term> = Vec::new();
        for list in text.split(';') {
            for (index, item) in list.split(',').enumerate().filter(|(_, item)| !item.is_empty()) {
                // After a comma comes another device of the same term, or another term.
                let is_device = list.split(',').take(index).any(|earlier| earlier.contains(':'))
                    && !item.contains(':')
                    && !super::BACKENDS.contains(&item.trim_start_matches('!'));
                match terms.last_mut().filter(|_| is_device) {
                    Some(last) => last.devices += &format!(",{item}"),
                    None => terms.push(term(item)),
                }
            }
        }
        if terms.iter().all(|term| term.discards) {
            terms.insert(0, term("*"));
        }
        Self(terms)
    }

    /// Whether any term asks for devices of `backend`.
    pub fn names(&self, backend: &str) -> bool {
        self.0.iter().any(|term| !term.discards && term.applies_to(backend))
    }

    /// The same choice among the devices of `backends`, for when they all report one backend.
    pub fn without_names(&self, backends: &[&str]) -> Result<Self> {
        let for_backend = |backend: &str| {
            let terms = self.0.iter().filter(|term| term.applies_to(backend));
            Self(terms.map(|term| Term { backend: "*".into(), ..term.clone() }).collect())
        };
        let first = for_backend(backends[0]);
        ensure!(
            backends.iter().all(|backend| for_backend(backend) == first),
            "{self} picks devices differently on each of {}, which all report themselves as OpenCL \
             here. Name whole backends or the devices of one, or pass --true-backend",
            backends.join(", ")
        );
        Ok(first)
    }
}

impl fmt::Display for Selector {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let show = |Term { discards, backend, devices }: &Term| {
            format!("{}{backend}:{devices}", if *discards { "!" } else { "" })
        };
        f.write_str(&self.0.iter().map(show).collect::<Vec<_>>().join(";"))
    }
}

#[cfg(test)]
mod tests {
    use super::Selector;

    #[test]
    fn short_forms_are_completed() {
        for (typed, complete) in [
            ("", "*:*"),
            (" CUDA : 1 ;", "cuda:1"),
            ("native-cpu;gpu", "native_cpu:*;*:gpu"),
            ("\"cuda:0\"", "cuda:0"),
            ("cuda,hip", "cuda:*;hip:*"),
            ("cuda:0,1, hip:0,opencl,", "cuda:0,1;hip:0;opencl:*"),
            ("!hip", "*:*;!hip:*"),
            ("cuda:gpu:2", "cuda:gpu:2"),
        ] {
            assert_eq!(Selector::parse(typed).to_string(), complete);
        }
    }

    #[test]
    fn names_are_dropped_only_where_the_meaning_stays() {
        let selector = Selector::parse("cuda:*;hip:0;!cuda:1");
        assert_eq!(selector.without_names(&["cuda"]).unwrap().to_string(), "*:*;!*:1");
        assert!(selector.without_names(&["cuda", "hip"]).is_err());
    }
}
