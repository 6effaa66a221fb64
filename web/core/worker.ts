// A Worker around one instance of the core. Its first message is the compiled module, and it
// answers every later one in order.
import core from '@wasm/core.mjs';
import lab from '@wasm/lab.mjs';
import { answer, type ModuleName, type Question } from './answer';

onmessage = ({ data: [name, module] }: MessageEvent<[ModuleName, WebAssembly.Module]>): void => {
  const ready = { lab, core }[name]({
    instantiateWasm(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void) {
      void WebAssembly.instantiate(module, imports).then(done);
      return {};
    },
  });
  onmessage = async ({ data }: MessageEvent<Question>): Promise<void> => {
    try {
      postMessage(answer(await ready, data));
    } catch (error) {
      const advice = 'It may be out of memory. Reload the page, and try something smaller.';
      postMessage({ error: `The core stopped (${String(error)}). ${advice}` });
    }
  };
};
