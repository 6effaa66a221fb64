// The page's handles on the core. Each runs in a Worker, so nothing it does can freeze the page.
import { signal } from '@preact/signals';
import core from '@wasm/core.wasm?url';
import lab from '@wasm/lab.wasm?url';
import type { ModuleName, Question, Reply } from './answer';

const compiled: Partial<Record<ModuleName, Promise<WebAssembly.Module>>> = {};

const compile = (name: ModuleName): Promise<WebAssembly.Module> =>
  (compiled[name] ??= WebAssembly.compileStreaming(fetch({ lab, core }[name])));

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

  constructor(private readonly module: ModuleName = 'core') {}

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
    worker.postMessage([this.module, await compile(this.module)]);
    return worker;
  }
}

const labDesk = new Core('lab');
const coreDesk = new Core();

/** For short calls. */
export const desk: Pick<Core, 'call'> = {
  call: (name, ...rest) =>
    (/^(link\.|plane$|features$)/.test(name) ? labDesk : coreDesk).call(name, ...rest),
};

/** Rejects, and keeps the table before it, if the core cannot take the bytes. */
export async function attachTable(table: AttachedTable): Promise<void> {
  await labDesk.attach(table);
  attachedTable.value = table;
}
