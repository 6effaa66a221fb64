// The page's own module under Node, against the native build.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { answer } from '../../web/core/answer';
import { build } from '../support/program';

const { default: instantiate } = await import(join(build, 'wasm/lab.mjs'));
const core = await instantiate({ wasmBinary: readFileSync(join(build, 'wasm/lab.wasm')) });

function call(name, request, bytes = undefined) {
  const reply = answer(core, { name, request, bytes });
  if ('error' in reply) throw new Error(reply.error);
  return reply.value;
}

/** `across` overrides the planned layout. */
function runSeeds(link, seeds, across) {
  call('work.start', { id: 1, name: 'seeds', request: { link, seeds }, workers: 1 });
  for (const job of call('work.plan', { id: 1 }).jobs.reverse()) {
    let slice = call('job.advance', { job: { ...job, across: across || job.places.length > 1 } });
    while (!slice.outcomes) slice = call('job.advance', {});
    call('work.accept', { id: 1, places: job.places }, new Uint8Array(slice.outcomes.buffer));
  }
  const { runs } = call('work.plan', { id: 1 }).result;
  call('work.end', { id: 1 });
  return runs;
}

test('random setups give the native bits, in both layouts', () => {
  const lines = execFileSync(join(build, 'random_runs'), { encoding: 'utf8' }).trim().split('\n');
  expect(lines.length).toBeGreaterThanOrEqual(200);
  for (const { link, runs } of lines.map((line) => JSON.parse(line))) {
    const sparse = call('link.describe', { link }).learns_strings; // These have only one layout.
    expect(runSeeds(link, runs.length, !sparse), link).toEqual(runs);
    expect(runSeeds(link, 1, false), link).toEqual([runs[0]]);
  }
});

test('bad input is an error with its message, and the module goes on', () => {
  expect(() => runSeeds('batchSize=0', 1, false)).toThrow(/batchSize cannot be/);
  expect(call('link.describe', { link: 'dataset=XOR' }).settings.dataset.value).toBe('xor');
});
