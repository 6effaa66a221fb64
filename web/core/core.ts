// The page's handles on the core. Each runs in a Worker, so nothing it does can freeze the page.
import { signal } from '@preact/signals';
import address from '@wasm/core.wasm?url';
import type { Question, Reply } from './answer';

const compiled = WebAssembly.compileStreaming(fetch(address));

export interface AttachedTable {
  name: string;
  bytes: Uint8Array;
}

/** The user's table, as UTF-8. It goes to each Worker once, and never leaves the browser. */
export const attachedTable = signal<AttachedTable | undefined>(undefined);

export class Core {
  private worker?: Promise<Worker>;
  private waiting: ((reply: Reply) => void)[] = [];
  private table?: AttachedTable;

  private busySince = 0;

  /** Rejects with an Error whose message is fit for the user. */
  call<Value>(name: string, request: object = {}, bytes?: Uint8Array): Promise<Value> {
    const table = attachedTable.peek();
    if (table && table !== this.table) this.attach(table).catch(() => undefined);
    return this.send({ name, request, bytes });
  }

  attach(table: AttachedTable): Promise<void> {
    this.table = table;
    return this.send({ name: 'attach', request: { name: table.name }, bytes: table.bytes });
  }

  /** Ends a Worker that is in the middle of a long call. The next call starts a fresh one. */
  stopIfBusy(): void {
    if (!this.waiting.length || performance.now() - this.busySince < 500) return;
    void this.worker?.then((worker) => worker.terminate());
    for (const settle of this.waiting.splice(0)) settle({ error: 'Stopped.' });
    this.worker = this.table = undefined;
  }

  private send<Value>(question: Question): Promise<Value> {
    if (!this.waiting.length) this.busySince = performance.now();
    return new Promise((resolve, reject) => {
      this.waiting.push((reply) =>
        'error' in reply ? reject(new Error(reply.error)) : resolve(reply.value as Value),
      );
      (this.worker ??= this.start()).then((worker) => worker.postMessage(question), reject);
    });
  }

  private async start(): Promise<Worker> {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      this.busySince = performance.now();
      this.waiting.shift()?.(data);
    };
    worker.postMessage(await compiled);
    return worker;
  }
}

/** For short calls. */
export const desk = new Core();

/** Rejects, and keeps the table before it, if the core cannot take the bytes. */
export async function attachTable(table: AttachedTable): Promise<void> {
  await desk.attach(table);
  attachedTable.value = table;
}
