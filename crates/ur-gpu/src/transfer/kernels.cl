// The kernels of kernels.rs. The adapters build without clang, so kernels.spv is committed:
//
//   clang-22 --target=spirv64v1.2 -cl-std=CL1.2 -O2 -c kernels.cl -o kernels.spv

#define CELL 16

typedef struct {
  ulong to, pitch, width, rows, last_width, step, period;
  uchar pattern[256];
} Fill;

// Work-item (x, y) writes cell x of rows y, y + step, and so on. The step is such that the cell's
// bytes are the same in all of them, so the pattern is read only once.
kernel void fill(Fill fill) {
  ulong y = get_global_id(1);
  if (y >= fill.step)
    return;
  // The first cell of a row may start up to 15 bytes before it.
  ulong row = fill.to + y * fill.pitch;
  ulong cell = (row & -CELL) + get_global_id(0) * CELL;
  long offset = cell - row;

  uint phase = (y * fill.width + offset + CELL * fill.period) % fill.period;
  ulong low = 0, high = 0;
  for (int byte = 0; byte < CELL; byte++) {
    low = low >> 8 | high << 56;
    high = high >> 8 | (ulong)fill.pattern[phase] << 56;
    phase = phase + 1 == fill.period ? 0 : phase + 1;
  }

  for (; y < fill.rows; y += fill.step, cell += fill.step * fill.pitch) {
    long width = y + 1 == fill.rows ? fill.last_width : fill.width;
    if (offset >= 0 && offset + CELL <= width)
      *(global ulong2 *)cell = (ulong2)(low, high);
    else
      for (long byte = max(-offset, 0L); byte < min(width - offset, (long)CELL); byte++)
        ((global uchar *)cell)[byte] = (byte < 8 ? low : high) >> byte % 8 * 8;
  }
}

typedef struct {
  ulong to, to_row, to_slice, from, from_row, from_slice, width, rows, slices;
} Box;

// Work-item (x, y, z) copies cell x of every row and slice that the range's size steps to.
kernel void copy(Box box) {
  ulong x = get_global_id(0) * CELL;
  if (x >= box.width)
    return;
  for (ulong z = get_global_id(2); z < box.slices; z += get_global_size(2))
    for (ulong y = get_global_id(1); y < box.rows; y += get_global_size(1))
      *(global ulong2 *)(box.to + z * box.to_slice + y * box.to_row + x) =
          *(global ulong2 *)(box.from + z * box.from_slice + y * box.from_row + x);
}
