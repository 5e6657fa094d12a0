//! The meaning of the UR API, written once for every adapter.
