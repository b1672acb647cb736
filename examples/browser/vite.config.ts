import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  // Each backend is a chunk of its own, and a visitor loads only the one that runs.
  worker: { format: 'es' },
  build: { chunkSizeWarningLimit: 2000 },
  // These isolate the page, which gives WebAssembly its threads.
  server: {
    headers: {
      'Cross-Origin-Opener-Policy': 'same-origin',
      'Cross-Origin-Embedder-Policy': 'require-corp',
    },
  },
});
