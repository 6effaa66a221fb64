import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { build as bundle, defineConfig, type Plugin } from 'vite';

const build = resolve(process.env.NNLAB_BUILD ?? 'build');

// report.js and report.css, which `--report` puts inside its files. They need no WebAssembly.
const report: Plugin = {
  name: 'report',
  apply: 'build',
  async closeBundle() {
    await bundle({
      configFile: false,
      logLevel: 'warn',
      build: {
        outDir: resolve(build, 'page'),
        emptyOutDir: false,
        lib: {
          entry: 'web/doctor/report.tsx',
          formats: ['iife'],
          name: 'report',
          fileName: () => 'report.js',
          cssFileName: 'report',
        },
      },
    });
  },
};

export default defineConfig({
  plugins: [report],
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
