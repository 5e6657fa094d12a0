/* Smooths a ring of numbers that is split among MPI ranks, with one device for each rank.
 * A rank fetches its halo straight from a neighbour's USM, by IPC, if both are on one node and
 * their devices can. Otherwise the halo travels through the host and MPI.
 *
 *   mpirun -n 2 halo halo.spv [--no-ipc]
 */
#include <mpi.h>

#include "common.h"

/* A rank's line is CELLS numbers between two of halo. */
enum { CELLS = 4096, LINE = CELLS + 2, STEPS = 50, MAX_IPC_HANDLE = 1024 };
enum { LEFT, RIGHT };

/* What a rank tells its neighbours. */
typedef struct {
  char node[MPI_MAX_PROCESSOR_NAME];
  /* Zero if it offers no IPC. */
  size_t handle_size;
  char handle[MAX_IPC_HANDLE];
} offer_t;

static int rank, ranks;
static ur_queue_handle_t queue;

static int neighbour(int side) { return (rank + (side == LEFT ? ranks - 1 : 1)) % ranks; }

/* Sends to the neighbour on the other side, and receives from the one on this side. */
static void pass(int side, const void *out, void *in, int size) {
  MPI_Sendrecv(out, size, MPI_BYTE, neighbour(!side), side, in, size, MPI_BYTE, neighbour(side),
               side, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

static void copy(void *to, const void *from, size_t count) {
  CHECK(urEnqueueUSMMemcpy(queue, true, to, from, count * sizeof(uint32_t), 0, NULL, NULL));
}

/* Listing devices starts none of them, so a rank touches only the one that it picks here. */
static ur_device_handle_t own_device(void) {
  ur_device_handle_t devices[MAX_HANDLES];
  uint32_t count = start(devices);
  MPI_Comm node;
  int rank_in_node;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, rank, MPI_INFO_NULL, &node);
  MPI_Comm_rank(node, &rank_in_node);
  MPI_Comm_free(&node);
  return devices[(uint32_t)rank_in_node % count];
}

static uint32_t first_value(size_t cell) { return (uint32_t)(cell * 2654435761u) >> 8; }

/* Counts the cells that differ from the same computation over the whole ring on the host. */
static int count_wrong(const uint32_t *cells) {
  size_t total = (size_t)ranks * CELLS;
  uint32_t *rings = malloc(2 * total * sizeof *rings);
  for (size_t i = 0; i < total; ++i)
    rings[i] = first_value(i);
  for (int step = 0; step < STEPS; ++step) {
    uint32_t *in = rings + step % 2 * total, *out = rings + (step + 1) % 2 * total;
    for (size_t i = 0; i < total; ++i)
      out[i] = (in[(i + total - 1) % total] + 2 * in[i] + in[(i + 1) % total]) / 4;
  }
  int wrong = 0;
  for (size_t i = 0; i < CELLS; ++i)
    wrong += cells[i] != rings[STEPS % 2 * total + (size_t)rank * CELLS + i];
  free(rings);
  return wrong;
}

int main(int argc, char **argv) {
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  if (argc < 2 || argc > 3 || (argc == 3 && strcmp(argv[2], "--no-ipc") != 0)) {
    fprintf(stderr, "usage: mpirun -n RANKS %s halo.spv [--no-ipc]\n", argv[0]);
    MPI_Abort(MPI_COMM_WORLD, EXIT_FAILURE);
  }

  ur_device_handle_t device = own_device();
  ur_context_handle_t context;
  ur_kernel_handle_t kernel;
  CHECK(urContextCreate(1, &device, NULL, &context));
  CHECK(urQueueCreate(context, device, NULL, &queue));
  ur_program_handle_t program = build(context, device, argv[1]);
  if (!program) {
    fprintf(stderr, "The device of rank %d takes no such kernel file.\n", rank);
    MPI_Abort(MPI_COMM_WORLD, EXIT_FAILURE);
  }
  CHECK(urKernelCreate(program, "smooth", &kernel));

  /* Two lines in one allocation: each step reads one and writes the other. */
  uint32_t *lines, cells[CELLS];
  CHECK(urUSMDeviceAlloc(context, device, NULL, NULL, 2 * LINE * sizeof *lines, (void **)&lines));
  for (size_t i = 0; i < CELLS; ++i)
    cells[i] = first_value((size_t)rank * CELLS + i);
  copy(lines + 1, cells, CELLS);

  offer_t ours = {0}, theirs;
  void *handle = NULL;
  int length;
  ur_bool_t has_ipc = false;
  MPI_Get_processor_name(ours.node, &length);
  urDeviceGetInfo(device, UR_DEVICE_INFO_IPC_MEMORY_SUPPORT_EXP, sizeof has_ipc, &has_ipc, NULL);
  if (has_ipc && argc == 2 && ranks > 1) {
    size_t size;
    CHECK(urIPCGetMemHandleExp(context, lines, &handle, &size));
    ours.handle_size = size <= MAX_IPC_HANDLE ? size : 0;
    memcpy(ours.handle, handle, ours.handle_size);
  }
  /* The lines of each neighbour, or null. Both ends of a link come to the same answer. */
  uint32_t *mapped[2] = {NULL, NULL};
  for (int side = LEFT; side <= RIGHT; ++side) {
    pass(side, &ours, &theirs, sizeof ours);
    if (side == RIGHT && ranks == 2)
      mapped[RIGHT] = mapped[LEFT];
    else if (ours.handle_size && theirs.handle_size && strcmp(ours.node, theirs.node) == 0)
      CHECK(urIPCOpenMemHandleExp(context, device, theirs.handle, theirs.handle_size,
                                  (void **)&mapped[side]));
  }

  const size_t offset = 0, count = CELLS, halo[2] = {0, CELLS + 1}, edge[2] = {1, CELLS};
  for (int step = 0; step < STEPS; ++step) {
    const size_t in = step % 2 * LINE, out = (step + 1) % 2 * LINE;
    for (int side = LEFT; side <= RIGHT; ++side) {
      /* With IPC the message only says that the sender has finished its last step. */
      uint32_t sent = 0, received;
      if (!mapped[!side])
        copy(&sent, lines + in + edge[!side], 1);
      pass(side, &sent, &received, sizeof sent);
      copy(lines + in + halo[side], mapped[side] ? mapped[side] + in + edge[!side] : &received, 1);
    }
    const ur_exp_kernel_arg_properties_t arguments[] = {pointer_argument(0, lines + in),
                                                        pointer_argument(1, lines + out)};
    CHECK(urEnqueueKernelLaunchWithArgsExp(queue, kernel, 1, &offset, &count, NULL, 2, arguments,
                                           NULL, 0, NULL, NULL));
    CHECK(urQueueFinish(queue));
  }
  copy(cells, lines + STEPS % 2 * LINE + 1, CELLS);
  int wrong = count_wrong(cells);
  printf("rank %d: %d of %d results are right; halos came by %s and %s\n", rank, CELLS - wrong,
         CELLS, mapped[LEFT] ? "IPC" : "MPI", mapped[RIGHT] ? "IPC" : "MPI");

  if (mapped[LEFT])
    CHECK(urIPCCloseMemHandleExp(context, mapped[LEFT]));
  if (mapped[RIGHT] && mapped[RIGHT] != mapped[LEFT])
    CHECK(urIPCCloseMemHandleExp(context, mapped[RIGHT]));
  /* Memory may be freed only when no neighbour has it open. */
  MPI_Barrier(MPI_COMM_WORLD);
  if (handle)
    CHECK(urIPCPutMemHandleExp(context, handle));
  CHECK(urUSMFree(context, lines));
  CHECK(urKernelRelease(kernel));
  CHECK(urProgramRelease(program));
  CHECK(urQueueRelease(queue));
  CHECK(urContextRelease(context));
  stop();
  MPI_Finalize();
  return wrong == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
