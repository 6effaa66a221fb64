declare module '@wasm/core.mjs' {
  const instantiate: (options: object) => Promise<import('./answer').Bindings>;
  export default instantiate;
}
