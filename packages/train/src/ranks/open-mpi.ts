import { InputError } from '@oodseg/core';

/** Open MPI 3 to 5 share this name and interface. */
const LIBRARY = process.platform === 'darwin' ? 'libmpi.40.dylib' : 'libmpi.so.40';
const RTLD_LAZY = 1;

// The values of Open MPI's mpi.h.
const IN_PLACE = 1n;
const ANY_SOURCE = -1;
const THREAD_FUNNELED = 1;
const TAG = 0;

/** Whether a non-blocking call has finished. Asking is also what moves it on. */
export type Pending = () => boolean;

/** The calls that we make of MPI, on all the job's processes. MPI ends the job if one fails. */
export interface Mpi {
  readonly rank: number;
  readonly size: number;
  /** Starts to fill `all` with every rank's `own`. */
  startAllgather(own: Float64Array, all: Float64Array): Pending;
  /** Puts each rank's `own`, of `counts[rank]` bytes, at `offsets[rank]` of `all`. */
  allgatherv(own: Uint8Array, all: Uint8Array, counts: Int32Array, offsets: Int32Array): void;
  allreduceSum(values: Float32Array): void;
  startSend(bytes: Uint8Array, rank: number): Pending;
  hasMessage(): boolean;
  receive(into: Uint8Array): void;
  finalize(): void;
  /** Ends every rank, and the launcher with `status`. */
  abort(status: number): never;
}

/** Loads Open MPI and joins the job. It returns once every rank has done so. */
export async function openMpi(): Promise<Mpi> {
  const koffi = await import('koffi').catch(() => {
    throw new InputError(
      'Several ranks need the optional dependency koffi: run `npm install koffi`.',
    );
  });
  let library: ReturnType<typeof koffi.load>;
  try {
    // Open MPI's components are libraries too, and look for its symbols among the global ones.
    library = koffi.load(LIBRARY, { global: true });
  } catch {
    throw new InputError(
      `Several ranks need Open MPI, and ${LIBRARY} cannot be loaded: install it (Debian: openmpi-bin), or add its folder to LD_LIBRARY_PATH.`,
    );
  }
  // koffi unloads its libraries as Node exits, when some transports have redirected munmap into
  // this one. A second handle, never closed, keeps it.
  koffi.load(null).func('dlopen', 'void *', ['str', 'int'])(LIBRARY, RTLD_LAZY);

  /** `signature` has `p` for each pointer and `i` for each int. */
  function bind(name: string, signature: string): (...args: unknown[]) => unknown {
    const types = [...signature].map((letter) => (letter === 'p' ? 'void *' : 'int'));
    return library.func(`MPI_${name}`, 'int', types);
  }

  /** The int that `call` writes. */
  function answerOf(call: (answer: Int32Array) => unknown): number {
    const answer = new Int32Array(1);
    call(answer);
    return answer[0];
  }

  const [world, byte, float, sum] = ['comm_world', 'byte', 'float', 'op_sum'].map((name): unknown =>
    library.symbol(`ompi_mpi_${name}`),
  );
  const test = bind('Test', 'ppp');
  const iallgather = bind('Iallgather', 'pippippp');
  const allgatherv = bind('Allgatherv', 'pipppppp');
  const allreduce = bind('Allreduce', 'ppippp');
  const iprobe = bind('Iprobe', 'iippp');

  /** The result holds `args`, so that the buffers among them outlive the call. */
  function start(call: (...args: unknown[]) => unknown, ...args: unknown[]): Pending {
    const held = { request: new BigUint64Array(1), args };
    call(...args, held.request);
    return () => answerOf((done) => test(held.request, done, null)) !== 0;
  }

  answerOf((provided) => bind('Init_thread', 'ppip')(null, null, THREAD_FUNNELED, provided));
  return {
    rank: answerOf((rank) => bind('Comm_rank', 'pp')(world, rank)),
    size: answerOf((size) => bind('Comm_size', 'pp')(world, size)),
    startAllgather: (own, all) =>
      start(iallgather, own, own.byteLength, byte, all, own.byteLength, byte, world),
    allgatherv: (own, all, counts, offsets) =>
      void allgatherv(own, own.length, byte, all, counts, offsets, byte, world),
    allreduceSum: (values) => void allreduce(IN_PLACE, values, values.length, float, sum, world),
    startSend: (bytes, rank) =>
      start(bind('Isend', 'pipiipp'), bytes, bytes.length, byte, rank, TAG, world),
    hasMessage: () => answerOf((found) => iprobe(ANY_SOURCE, TAG, world, found, null)) !== 0,
    receive: (into) =>
      void bind('Recv', 'pipiipp')(into, into.length, byte, ANY_SOURCE, TAG, world, null),
    finalize: () => void bind('Finalize', '')(),
    abort: (status) => bind('Abort', 'pi')(world, status) as never,
  };
}
