// Runs long work on a pool of Workers; apps/wasm/work.cc is the other side.
import { Core } from './core';

interface Job {
  places: number[];
}

interface Plan<Result> {
  result: Result;
  jobs?: Job[];
  label: string;
  from: number;
  to: number;
}

export interface Progress<Result> {
  result: Result;
  label: string;
  share: number;
}

export interface Watcher<Result> {
  signal?: AbortSignal;
  onProgress?: (progress: Progress<Result>) => void;
}

const workers = Math.min(navigator.hardwareConcurrency, 16);
const labPlanner = new Core('lab');
const corePlanner = new Core();
const idle = Array.from({ length: workers }, () => new Core('lab'));
const queue: ((core: Core) => void)[] = [];
let lastId = 0;

function borrow(): Promise<Core> {
  const core = idle.pop();
  return core ? Promise.resolve(core) : new Promise((resolve) => queue.push(resolve));
}

async function runJob(job: Job, onSlice: (share: number) => void): Promise<Uint8Array> {
  const core = await borrow();
  try {
    onSlice(0);
    for (let request: object = { job }; ; request = {}) {
      const { progress, outcomes } = await core.call<{ progress: number; outcomes?: Float64Array }>(
        'job.advance',
        request,
      );
      onSlice(progress);
      if (outcomes)
        return new Uint8Array(outcomes.buffer, outcomes.byteOffset, outcomes.byteLength);
    }
  } finally {
    (queue.shift() ?? ((free: Core) => idle.push(free)))(core);
  }
}

async function runRound(
  planner: Core,
  id: number,
  jobs: Job[],
  onShare: (share: number) => void,
): Promise<void> {
  const runs = jobs.reduce((sum, job) => sum + job.places.length, 0);
  let done = 0;
  const takeJobs = async (): Promise<void> => {
    for (let job; (job = jobs.shift());) {
      const { places } = job;
      let reported = 0;
      const outcomes = await runJob(job, (share) => {
        done += (share - reported) * places.length;
        reported = share;
        onShare(done / runs);
      });
      await planner.call('work.accept', { id, places }, outcomes);
    }
  };
  await Promise.all(Array.from({ length: workers + 1 }, takeJobs));
}

/** Rejects with the signal's reason if it is aborted. */
export async function runWork<Result>(
  name: string,
  request: object,
  { signal, onProgress }: Watcher<Result> = {},
): Promise<Result> {
  const id = ++lastId;
  const planner = name === 'seeds' ? labPlanner : corePlanner;
  await planner.call('work.start', { id, name, request, workers });
  try {
    for (;;) {
      const { result, jobs, label, from, to } = await planner.call<Plan<Result>>('work.plan', {
        id,
      });
      signal?.throwIfAborted();
      if (!jobs) return result;
      await runRound(planner, id, jobs, (share) => {
        signal?.throwIfAborted();
        onProgress?.({ result, label, share: from + share * (to - from) });
      });
    }
  } finally {
    void planner.call('work.end', { id });
  }
}
