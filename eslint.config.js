import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const TYPED_ARRAY_PACKAGES = [
  'core',
  'io',
  'metrics',
  'data-pasting',
  'postprocess-instances',
  'datasets',
];
const TENSOR_PACKAGES = ['ops', 'losses', 'backbones', 'heads', 'backend', 'models', 'pretrained'];
const LIBRARIES = [...TYPED_ARRAY_PACKAGES, ...TENSOR_PACKAGES];

/** The packages that each package may import. `tfjs` stands for every `@tensorflow/*` package. */
const ALLOWED_IMPORTS = {
  core: [],
  io: ['core'],
  metrics: ['core'],
  'data-pasting': ['core'],
  'postprocess-instances': ['core'],
  datasets: ['core', 'io'],
  ops: ['tfjs'],
  losses: ['tfjs', 'core', 'ops'],
  backbones: ['tfjs', 'core', 'io', 'ops'],
  heads: ['tfjs', 'core', 'ops'],
  backend: ['tfjs'],
  models: ['tfjs', 'core', 'io', 'backbones', 'heads', 'backend', 'postprocess-instances'],
  pretrained: ['tfjs', 'core', 'io', 'backend', 'models'],
  train: ['tfjs', ...LIBRARIES],
  cli: ['tfjs', ...LIBRARIES, 'train'],
};

function importRule([name, allowed]) {
  const message = `@oodseg/${name} may import only: ${allowed.join(', ') || 'nothing'}.`;
  const patterns = [
    { regex: `^@oodseg/(?!(${allowed.join('|')})(/|$))`, message },
    { regex: '^(\\.\\./)+[\\w-]+/(src|dist)/', message: 'Import another package by its name.' },
    ...(allowed.includes('tfjs') ? [] : [{ regex: '^@tensorflow/', message }]),
  ];
  return {
    files: [`packages/${name}/src/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  {
    ignores: [
      '**/dist/',
      'runs/',
      '.*/',
      'docs/.vitepress/{cache,.temp}/',
      'docs/{api,public,repo}/',
    ],
  },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ['**/*.{js,mjs}'],
    languageOptions: {
      globals: { console: 'readonly', process: 'readonly', URL: 'readonly' },
    },
  },
  {
    files: ['{packages,examples}/*/src/**/*.ts', '{bench,docs,e2e,scripts}/**/*.ts'],
    languageOptions: { parserOptions: { project: './tsconfig.json' } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/await-thenable': 'error',
    },
  },
  {
    files: ['e2e/apps/**/*.js'],
    languageOptions: { globals: { window: 'readonly' } },
  },
  {
    files: ['**/test/**', 'testing/**', 'e2e/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  Object.entries(ALLOWED_IMPORTS).map(importRule),
);
