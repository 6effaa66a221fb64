import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig } from 'vite';

const build = resolve(process.env.NNLAB_BUILD ?? 'build');

export default defineConfig({
  root: 'web',
  base: './',
  resolve: { alias: { '@wasm': resolve(build, 'wasm') } },
  worker: { format: 'es' },
  build: {
    outDir: resolve(build, 'page'),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: readdirSync('web')
        .filter((name) => name.endsWith('.html'))
        .map((name) => resolve('web', name)),
    },
  },
});
