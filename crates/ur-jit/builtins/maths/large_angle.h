// The sine of an angle too large for a few parts of pi (Payne and Hanek's reduction).

// The bits of 2/pi, after a word of zeros.
static const word TWO_OVER_PI[] = {
    0x0000000000000000, 0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041,
    0xfe5163abdebbc561, 0xb7246e3a424dd2e0, 0x06492eea09d1921c, 0xfe1deb1cb129a73e,
    0xe88235f52ebb4484, 0xe99c7026b45f7e41, 0x3991d639835339f4, 0x9c845f8bbdf9283b,
    0x1ff897ffde05980f, 0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d,
    0x7527bac7ebe5f17b, 0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b6bab};

HELPER word word_from_bit(unsigned first) {
  const word *at = TWO_OVER_PI + first / 64;
  return at[0] << first % 64 | at[1] >> 1 >> (63 - first % 64);
}

// For x >= 1. It is rare and long, so each caller shares one copy.
__attribute__((noinline, const)) double ur_large_sine(double x, int quarter_turns) {
  word mantissa = (bits(x) << 11 | SIGN_BIT) >> 11;
  // Earlier bits of 2/pi add only whole turns.
  unsigned first = (bits(x) >> MANTISSA_BITS) - (BIAS + MANTISSA_BITS) + 62;
  unsigned __int128 wide = mantissa;
  unsigned __int128 turns = (wide * word_from_bit(first) << 64) + wide * word_from_bit(first + 64) +
                            (wide * word_from_bit(first + 128) >> 64);
  word quarters = ((word)(turns >> 125) + 1) >> 1;
  // What is left, between -1/2 and 1/2 of a quarter turn, in parts that convert exactly.
  __INT64_TYPE__ high = turns >> 62;
  word rest = (word)(turns >> 20) & (((word)1 << 53) - 1), last = (word)turns & 0xfffff;
  pair left = exact_sum((high >> 11) * 0x1p-53, (__INT64_TYPE__)rest * 0x1p-106);
  left.low += (int)last * 0x1p-126;
  left = multiply(left, (pair){HALF_PI[0], HALF_PI[1]});
  return x == INFINITY ? NAN : sine((angle){left.high + left.low, quarters}, quarter_turns);
}
