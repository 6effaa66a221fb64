import { desk } from '../core/core';
import { live } from '../lab/run';

/** The run on screen, as it stands, as the bytes of a file. */
export async function exportRun(format: string): Promise<Uint8Array<ArrayBuffer>> {
  return desk.call('run.export', { format, ...(await live.call<object>('live.state')) });
}
