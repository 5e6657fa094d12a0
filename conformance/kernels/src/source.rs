//! Writes seeded random OpenCL C kernels whose results OpenCL defines exactly.
//!
//! `v0`.. differ between work-items, and `u0`.. only between groups. Barriers and collectives
//! appear only where control depends on the latter alone.

use fastrand::Rng;
use ur::Range;

pub const INPUT_WORDS: usize = 8192;
/// The output starts with words that all work-items update atomically.
pub const COUNTERS: usize = 16;
pub const WORDS_PER_ITEM: usize = VARYING + 8;

const VARYING: usize = 5;
const UNIFORM: usize = 3;

/// One for each way in which lanes may lie in memory.
const PATTERNED_LOADS: [&str; 15] = [
    "in[item + 3]",
    "in[2000 - item]",
    "in[item * 3 + 1]",
    "in[item * 7]",
    "in[row]",
    "in[item / 2 + 1]",
    "in[column == 0 ? item + 7 : item - 1]",
    "in[column < u0 + 20 ? item + 70 : item]",
    "in[column * 9 + down]",
    "in[item ^ (u0 & 63)]",
    "in[(int)item - (int)(u1 & 7) + 7]",
    "(in[item * 2] - in[item * 2 + 1])",
    "(in[item * 5] + in[item * 5 + 1] * 3 + in[item * 5 + 2] * 5 + in[item * 5 + 3] * 7)",
    "(uint)((global const uchar *)in)[item * 2]",
    "(uint)(((global const ulong *)in)[item + down] >> 13)",
];

pub struct RandomKernel {
    pub source: String,
    pub range: Range<3>,
    pub has_local_argument: bool,
}

/// Where a statement stands.
#[derive(Clone, Copy)]
struct Place {
    depth: u32,
    /// The whole group is here together.
    converged: bool,
    /// `break` and `continue` would skip no barrier.
    in_divergent_loop: bool,
}

struct Writer {
    rng: Rng,
    uses_groups: bool,
    sub_group_size: Option<usize>,
    /// The counters of the loops around this point.
    counters: Vec<String>,
    /// No barrier follows.
    may_return: bool,
    labels: usize,
}

impl RandomKernel {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let uses_groups = rng.u8(..3) > 0;
        let sub_group_size = (uses_groups && rng.u8(..3) == 0).then(|| 8 << rng.u8(..3));
        let shapes = [
            [64, 1, 1],
            [37, 1, 1],
            [128, 1, 1],
            [16, 4, 1],
            [5, 3, 2],
            [32, 2, 2],
            [1, 9, 1],
            [8, 8, 1],
        ];
        // How sub-groups span rows is up to the device.
        let fits =
            |shape: &&[usize; 3]| sub_group_size.is_none_or(|size| shape[0].is_multiple_of(size));
        let shapes: Vec<_> = shapes.iter().filter(fits).collect();
        let local = *shapes[rng.usize(..shapes.len())];
        let global = [local[0] * rng.usize(1..5), local[1] * rng.usize(1..3), local[2]];
        let offset = [[0; 3], [0; 3], [3, 1, 2], [(1 << 31) - 40, 0, 0]][rng.usize(..4)];
        let mut writer = Writer {
            rng,
            uses_groups,
            sub_group_size,
            counters: Vec::new(),
            may_return: false,
            labels: 0,
        };
        let range = Range::new(global).local(local).offset(offset);
        Self { source: writer.kernel(), range, has_local_argument: uses_groups }
    }
}

impl Writer {
    fn kernel(&mut self) -> String {
        let top = Place { depth: 3, converged: true, in_divergent_loop: false };
        let body = self.statements(top, 5);
        self.may_return = true;
        let ending = self.statements(Place { converged: false, ..top }, 2);
        let attribute = self.sub_group_size.map_or(String::new(), |size| {
            format!("__attribute__((intel_reqd_sub_group_size({size})))")
        });
        let (parameter, group) = match self.uses_groups {
            true => (
                ", local uint *shared",
                "local uint bins[8];
                 uint own = (get_local_id(2) * get_local_size(1) + get_local_id(1)) * get_local_size(0) + get_local_id(0);
                 uint size = get_local_size(0) * get_local_size(1) * get_local_size(2);
                 u2 += get_group_id(0);",
            ),
            false => ("", "uint own = x;"),
        };
        let results: String = (0..VARYING).map(|n| format!("mine[{n} * items] = v{n}; ")).collect();
        format!(
            "#pragma OPENCL FP_CONTRACT OFF
             #pragma OPENCL EXTENSION cl_khr_subgroups : enable
             #define IN(index) in[(index) % {INPUT_WORDS}u]
             {attribute} kernel void random(global uint *tally, global uint *out, global const uint *in, uint few, uint any{parameter}) {{
             uint x = get_global_id(0), y = get_global_id(1), z = get_global_id(2);
             size_t items = get_global_size(0) * get_global_size(1) * get_global_size(2);
             size_t item = get_global_id(0) - get_global_offset(0) + get_global_size(0) *
               (y - get_global_offset(1) + get_global_size(1) * (z - get_global_offset(2)));
             global uint *mine = out + {COUNTERS} + 7 * items + item;
             size_t column = get_global_id(0) - get_global_offset(0), row = item / get_global_size(0);
             size_t down = y - get_global_offset(1) + get_global_size(1) * (z - get_global_offset(2));
             global uint *record = out + {COUNTERS} + 4 * item;
             global uint2 *pair = (global uint2 *)(out + {COUNTERS} + 4 * items) + item;
             global uint *turned = out + {COUNTERS} + 6 * items + column * (items / get_global_size(0)) + down;
             uint u0 = few, u1 = any, u2 = 3, v0 = x, v1 = IN(item), v2 = y * 7 + z, v3 = IN(v1), v4 = 1;
             uint own_array[6] = {{1, x, 3, y, v1, 5}};
             {group}
             {body}{ending}{results}
             atomic_add(tally + (v1 & 1), v2);
             mine[{VARYING} * items] = u0 ^ u1 ^ u2 ^ own_array[v0 % 6];
             }}\n"
        )
    }

    fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices[self.rng.usize(..choices.len())]
    }

    fn constant(&mut self) -> String {
        let edges = [1, 2, 3, 7, 8, 15, 16, 31, 64, 255, 0x7fff_fff8, 0xffff_fff0, u32::MAX];
        format!("{}u", edges[self.rng.usize(..edges.len())])
    }

    fn variable(&mut self) -> String {
        format!("v{}", self.rng.usize(..VARYING))
    }

    fn uniform(&mut self) -> String {
        match self.rng.u8(..4) {
            0 => self.constant(),
            _ => format!("u{}", self.rng.usize(..UNIFORM)),
        }
    }

    /// A value that mostly steps evenly from one work-item to the next.
    fn index(&mut self, depth: u32) -> String {
        if depth == 0 {
            return self.pick(&["x", "own", "(uint)item", "x", "y"]).into();
        }
        let forms = [
            "($ + #)",
            "($ - #)",
            "(# - $)",
            "($ * 2)",
            "($ * 3)",
            "($ & #)",
            "($ ^ #)",
            "($ | #)",
            "min($, #)",
            "max($, #)",
            "($ / (# | 1))",
            "($ % (# | 1))",
            "($ >> 4)",
            "($ >> 1)",
            "($ == # ? 5 : x + 1)",
            "((int)$ < (int)# ? x + 9 : x - 2)",
            "($ > # ? u0 : own)",
            "(uint)(uchar)$",
            "(uint)(short)$",
            "(uint)clamp((int)$, 2, 40)",
            "(uint)((long)(int)$ >> 1)",
        ];
        self.pick(&forms).replace('$', &self.index(depth - 1)).replace('#', &self.uniform())
    }

    fn value(&mut self, depth: u32) -> String {
        if depth == 0 {
            return match self.rng.u8(..8) {
                0 => self.uniform(),
                1 => self.index(1),
                2 if !self.counters.is_empty() => {
                    self.counters[self.rng.usize(..self.counters.len())].clone()
                }
                3 => format!("IN({})", self.index(2)),
                4 => self.pick(&PATTERNED_LOADS).into(),
                _ => self.variable(),
            };
        }
        let forms = [
            "($ + #)",
            "($ - #)",
            "($ * #)",
            "($ ^ #)",
            "($ & #)",
            "($ | #)",
            "($ << (# & 31))",
            "($ >> (# & 31))",
            "($ / (# | 1))",
            "($ % (# | 1))",
            "(uint)((int)$ / (int)(# % 99 + 1))",
            "(uint)((int)$ % (int)(# / 2 | 1))",
            "(uint)((ulong)$ * 0x9e3779b97f4aul / (# | 1ul))",
            "min($, #)",
            "(uint)max((int)$, (int)#)",
            "mul_hi($, #)",
            "rotate($, #)",
            "(popcount($) + clz(#))",
            "add_sat($, #)",
            "(uint)((char)$ * (ushort)#)",
            "(uint)((float)($ & 4095) * 0.375f + (float)(# >> 12))",
            "(uint)((double)$ * 0.25 + sqrt((double)#))",
            "($ & 1 ? # : u1)",
            "(IN($) + #)",
            "(own_array[$ % 6] ^ #)",
            "(((global const uchar *)in)[$ % 999] + #)",
            "as_uint(as_uchar4($).wzyx + as_uchar4(#))",
            "as_uint(((global const uchar4 *)in)[$ % 999].yxwz + (uchar)#)",
            "(vload4($ % 999, in) * #).z",
        ];
        let (left, right) = (self.value(depth - 1), self.rng.u32(..depth));
        self.pick(&forms).replace('$', &left).replace('#', &self.value(right))
    }

    fn condition(&mut self) -> String {
        match self.rng.u8(..6) {
            0 => format!("({} & 2) == 0", self.uniform()),
            1 => format!("{} < {}", self.index(1), self.uniform()),
            2 => format!("{} % 29 == 3", self.value(0)),
            3 => format!("({} && {})", self.condition(), self.condition()),
            _ => format!("{} % 3 != 0", self.value(1)),
        }
    }

    fn statements(&mut self, place: Place, most: usize) -> String {
        (0..self.rng.usize(most.div_ceil(2)..=most)).map(|_| self.statement(place) + "\n").collect()
    }

    fn statement(&mut self, place: Place) -> String {
        let inner = Place { depth: place.depth.saturating_sub(1), ..place };
        let diverged = Place { converged: false, ..inner };
        match self.rng.u8(if place.depth == 0 { 9 } else { 0 }..18) {
            0 | 1 => {
                let (condition, yes) = (self.condition(), self.statements(diverged, 2));
                format!("if ({condition}) {{\n{yes}}} else {{\n{}}}", self.statements(diverged, 1))
            }
            2 => format!("if ({} & 1) {{\n{}}}", self.uniform(), self.statements(inner, 2)),
            3 | 4 => {
                let limit = self.value(1);
                self.repeat(limit, Place { in_divergent_loop: true, ..diverged })
            }
            5 | 6 => {
                let limit = self.uniform();
                self.repeat(limit, Place { in_divergent_loop: !place.converged, ..inner })
            }
            7 => {
                let [first, second, other] = [0; 3].map(|_| self.statements(diverged, 1));
                let value = self.value(0);
                format!(
                    "switch ({value} % 5) {{\ncase 0:;\n{first}case 3:;\n{second}break;\ndefault:;\n{other}}}"
                )
            }
            8 if self.sub_group_size.is_none() => {
                // A loop with two entries, which the reference cannot combine with sub-groups.
                self.labels += 1;
                let (n, condition) = (self.labels, self.condition());
                let [first, second] = [0; 2].map(|_| self.statements(diverged, 1));
                format!(
                    "{{ uint turns{n} = 0;\nif ({condition}) goto middle{n};\ntop{n}:;\n{first}middle{n}:;\n{second}\
                     if (++turns{n} < v0 % 4) goto top{n}; }}"
                )
            }
            9 | 10 if place.in_divergent_loop => {
                format!("if ({}) {};", self.condition(), self.pick(&["break", "continue"]))
            }
            9..=11 if place.converged && self.uses_groups => self.exchange(),
            11 if self.may_return => format!("if ({}) {{ *mine = v1; return; }}", self.condition()),
            12 if place.converged => {
                format!("u{} = u2 * 5 + IN({});", self.rng.usize(..UNIFORM), self.uniform())
            }
            13 | 14 => {
                let forms = [
                    "own_array[$ % 6] = #;",
                    "own_array[u0 % 6] += #;",
                    "*pair += (uint2)($, #);",
                    "pair->y ^= #;",
                    "record[0] = $; record[1] = v0; record[2] = #; record[3] = v1;",
                    "record[2] += #;",
                    "*turned = #;",
                    "((global ushort *)pair)[1] = #;",
                    "for (uint k = 0; k < 21 + u0 % 3; ++k) v3 = v3 * 3 + in[item * 7 + k];",
                    "atomic_add(out + $ % 8, #);",
                    "atomic_max(out + 8 + u0 % 4, #);",
                    "atomic_xor(out + 12, #);",
                ];
                self.pick(&forms).replace('$', &self.value(0)).replace('#', &self.value(1))
            }
            _ => {
                format!("{} {} {};", self.variable(), self.pick(&["=", "+=", "^="]), self.value(2))
            }
        }
    }

    fn repeat(&mut self, limit: String, place: Place) -> String {
        let counter = format!("i{}", self.counters.len());
        self.counters.push(counter.clone());
        let body = self.statements(place, 3);
        self.counters.pop();
        format!(
            "for (uint {counter} = 0, {counter}_end = {limit} % 5; {counter} < {counter}_end; ++{counter}) {{\n{body}}}"
        )
    }

    /// Passes values between the work-items of a group.
    fn exchange(&mut self) -> String {
        let of_groups = [
            "shared[own] = $; BARRIER; @ += shared[# % size]; BARRIER;",
            "shared[size - 1 - own] = $; BARRIER; if (own >= 3) @ ^= shared[own - 3]; BARRIER;",
            "shared[own] = $; BARRIER; u1 += shared[u0 % size]; BARRIER;",
            "for (uint k = own; k < 8; k += size) bins[k] = k; BARRIER;
             atomic_add(bins + # % 8, $); BARRIER; @ += bins[own % 8]; BARRIER;",
            "shared[own] = $; BARRIER; if ((own ^ u0 % 64) < size) @ += shared[own ^ u0 % 64]; BARRIER;",
            "shared[own] = 1; BARRIER; if ((own ^ u1 % 32) < size && # & 4) shared[own ^ u1 % 32] = $;
             BARRIER; @ ^= shared[own]; BARRIER;",
            "u0 = work_group_reduce_add($);",
            "@ += work_group_scan_inclusive_max($);",
            "@ ^= work_group_scan_exclusive_add($);",
        ];
        let of_sub_groups = [
            "@ += sub_group_reduce_min($);",
            "@ ^= sub_group_scan_inclusive_add($) + get_sub_group_local_id();",
            "@ += sub_group_broadcast($, u0 % 8) + get_sub_group_id();",
        ];
        let forms: &[&str] = if self.sub_group_size.is_some() && self.rng.bool() {
            &of_sub_groups
        } else {
            &of_groups
        };
        let form = self.pick(forms).replace("BARRIER", "barrier(CLK_LOCAL_MEM_FENCE)");
        form.replace('$', &self.value(1))
            .replace('#', &self.index(2))
            .replace('@', &self.variable())
    }
}
