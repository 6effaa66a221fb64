// One call into the WebAssembly core; apps/wasm/api.h is the other side.

/** See apps/wasm/CMakeLists.txt. */
export type ModuleName = 'lab' | 'core';

export interface Bindings {
  answer(name: string, request: string, bytes: Uint8Array): string;
  replyBytes(): Uint8Array;
}

export interface Question {
  name: string;
  request: object;
  bytes?: Uint8Array;
}

export type Reply = { value: unknown } | { error: string };

const arrays = { u8: Uint8Array, f32: Float32Array, f64: Float64Array };

interface Packed {
  packed?: keyof typeof arrays;
  offset: number;
  length: number;
}

export function answer(core: Bindings, { name, request, bytes }: Question): Reply {
  const text = core.answer(name, JSON.stringify(request), bytes ?? new Uint8Array());
  const { buffer } = core.replyBytes().slice();
  return JSON.parse(text, (_, value: Packed | null) =>
    value?.packed ? new arrays[value.packed](buffer, value.offset, value.length) : value,
  ) as Reply;
}
