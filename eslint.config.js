import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

export default defineConfig(
  { ignores: ['build*'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: { console: false, process: false } } },
  {
    files: ['web/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
);
