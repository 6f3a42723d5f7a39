import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['dist', 'target', '**/node_modules'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser }, rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-unused-vars': ['error', { ignoreRestSiblings: true }] } },
  { files: ['www/loader.js'], languageOptions: { globals: { packedModule: 'readonly', unpack: 'readonly', glue: 'readonly' } } },
  // These run in Node.js, and hand functions to a page.
  { files: ['tests/**', 'benches/**', 'scripts/**'], languageOptions: { globals: { ...globals.node, heptagon: 'readonly' } } },
];
