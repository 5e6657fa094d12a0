// Collectives. A sub-group is a hardware one, or an aligned part of it.

#include "gpu.h"

HELPER u32 first_lane() { return hardware_lane() & (hardware_lanes - sub_group_lanes); }

// The hardware's lanes that take part in a call.
HELPER u64 members(bool converged) {
  u64 own = ~0ul >> (64 - sub_group_lanes) << first_lane();
  return converged ? own : own & running_lanes();
}

template <class T> HELPER T shuffle(T value, u32 lane, u64 mask) {
  u32 words[(sizeof value + 3) / 4] = {};
  __builtin_memcpy(words, &value, sizeof value);
  for (u32 &word : words)
    word = read_lane(word, first_lane() + lane % sub_group_lanes, mask);
  __builtin_memcpy(&value, words, sizeof value);
  return value;
}

DEFINE(void, "ur.sub_group.barrier", ()) { wait_for_lanes(members(true)); }

DEFINE(u64, "ur.sub_group.ballot", (bool value, bool converged)) {
  u64 mask = members(converged);
  return (vote(value, mask) & mask) >> first_lane();
}

enum Kind { reduce, inclusive, exclusive };

#define OPERATION(name, neutral_value, result)                                                     \
  template <class T> struct name {                                                                 \
    static constexpr T neutral = neutral_value;                                                    \
    HELPER T apply(T x, T y) { return result; }                                                    \
  };

template <class T> constexpr T greatest = T(~0ul >> (64 - 8 * sizeof(T) + (T(-1) < 0)));
OPERATION(Add, 0, x + y)
OPERATION(Multiply, 1, T(1u * x * y))
OPERATION(And, T(~0ul), x &y)
OPERATION(Or, 0, x | y)
OPERATION(Xor, 0, x ^ y)
OPERATION(Least, greatest<T>, x < y ? x : y)
OPERATION(Most, T(~greatest<T>), x > y ? x : y)
OPERATION(LeastFloat, T(__builtin_inf()), __builtin_elementwise_min(x, y))
OPERATION(MostFloat, T(-__builtin_inf()), __builtin_elementwise_max(x, y))

// One instruction reduces 32-bit integers on newer NVIDIA GPUs.
template <class Op> constexpr bool has_instruction = false;
template <class Op> HELPER u32 reduce_at_once(u32 value, u32 mask) { return 0; }
#ifdef __NVPTX__
#define AT_ONCE(Op, instruction)                                                                   \
  template <> constexpr bool has_instruction<Op> = true;                                           \
  template <> INLINE inline u32 reduce_at_once<Op>(u32 value, u32 mask) {                          \
    return __nvvm_redux_sync_##instruction(value, mask);                                           \
  }
AT_ONCE(Add<u32>, add)
AT_ONCE(And<u32>, and)
AT_ONCE(Or<u32>, or)
AT_ONCE(Xor<u32>, xor)
AT_ONCE(Least<int>, min)
AT_ONCE(Most<int>, max)
AT_ONCE(Least<u32>, umin)
AT_ONCE(Most<u32>, umax)
#endif

template <Kind kind, class Op, class T> HELPER T across_some_lanes(T value, u64 mask) {
  T total = Op::neutral;
  for (u64 left = mask >> first_lane(); left; left &= left - 1) {
    u32 source = __builtin_ctzl(left);
    T other = shuffle(value, source, mask);
    if (kind == reduce || source < lane() + (kind == inclusive))
      total = Op::apply(total, other);
  }
  return total;
}

template <Kind kind, class Op, class T> HELPER T across_lanes(T value, bool converged) {
  u64 mask = members(converged);
  if constexpr (kind == reduce && has_instruction<Op>)
    if (capability >= 80)
      return reduce_at_once<Op>(value, mask);
  if (!converged && mask != members(true))
    return across_some_lanes<kind, Op>(value, mask);
  bool is_whole = sub_group_size() == sub_group_lanes;
#pragma clang loop unroll(full)
  for (u32 step = 1; step < 64; step *= 2) {
    if (step >= sub_group_lanes)
      continue;
    u32 source = kind == reduce ? lane() ^ step : lane() - step;
    T combined = Op::apply(shuffle(value, source, mask), value);
    value = (kind == reduce ? source < sub_group_size() : lane() >= step) ? combined : value;
  }
  // In a partial sub-group, only the first lane has met all the others.
  if (kind == reduce && !is_whole)
    return shuffle(value, 0, mask);
  if (kind != exclusive)
    return value;
  T before = shuffle(value, lane() - 1, mask);
  return lane() == 0 ? Op::neutral : before;
}

// A slot for each sub-group.
extern LOCAL u64 partials[] NAMED("gpu.partials");

template <class T> HELPER LOCAL T &partial(u32 index) { return ((LOCAL T *)partials)[index]; }

template <class T> HELPER void publish(T value, u32 index, bool is_source) {
  work_group_barrier();
  if (is_source)
    partial<T>(index) = value;
  work_group_barrier();
}

template <Kind kind, class Op, class T> HELPER T across_group(T value) {
  T own = across_lanes<kind, Op>(value, true);
  publish<T>(kind == exclusive ? Op::apply(own, value) : own, sub_group_id(),
             lane() == sub_group_size() - 1);
  T total = Op::neutral;
  for (u32 index = 0; index < (kind == reduce ? sub_group_count() : sub_group_id()); ++index)
    total = Op::apply(total, partial<T>(index));
  return kind == reduce ? total : Op::apply(total, own);
}

#define KIND(kind, name, Op, T)                                                                    \
  DEFINE(T, "ur.sub_group." #kind "." name, (T value, bool converged)) {                           \
    return across_lanes<kind, Op<T>>(value, converged);                                            \
  }                                                                                                \
  DEFINE(T, "ur.work_group." #kind "." name, (T value)) { return across_group<kind, Op<T>>(value); }
#define KINDS(name, Op, T)                                                                         \
  KIND(reduce, name, Op, T) KIND(inclusive, name, Op, T) KIND(exclusive, name, Op, T)

#define NUMBER(suffix, T)                                                                          \
  DEFINE(T, "ur.sub_group.shuffle." suffix, (T value, u32 lane, bool converged)) {                 \
    return shuffle(value, lane, members(converged));                                               \
  }                                                                                                \
  DEFINE(T, "ur.work_group.broadcast." suffix, (T value, u64 source)) {                            \
    publish(value, 0, linear_id() == source);                                                      \
    return partial<T>(0);                                                                          \
  }                                                                                                \
  KINDS("add." suffix, Add, T) KINDS("mul." suffix, Multiply, T)
#define INTEGER(suffix, T)                                                                         \
  NUMBER(suffix, unsigned T)                                                                       \
  KINDS("and." suffix, And, unsigned T)                                                            \
  KINDS("or." suffix, Or, unsigned T)                                                              \
  KINDS("xor." suffix, Xor, unsigned T)                                                            \
  KINDS("smin." suffix, Least, signed T)                                                           \
  KINDS("smax." suffix, Most, signed T)                                                            \
  KINDS("umin." suffix, Least, unsigned T) KINDS("umax." suffix, Most, unsigned T)
#define FLOAT(suffix, T)                                                                           \
  NUMBER(suffix, T) KINDS("min." suffix, LeastFloat, T) KINDS("max." suffix, MostFloat, T)

INTEGER("i8", char)
INTEGER("i16", short)
INTEGER("i32", int)
INTEGER("i64", long)
FLOAT("f16", _Float16)
FLOAT("f32", float)
FLOAT("f64", double)
