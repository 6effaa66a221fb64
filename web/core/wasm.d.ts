declare module '@wasm/*.mjs' {
  const instantiate: (options: object) => Promise<import('./answer').Bindings>;
  export default instantiate;
}
