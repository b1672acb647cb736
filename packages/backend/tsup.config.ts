import { packageBuild } from '../../tsup.base.js';

export default packageBuild(
  { index: 'src/index.ts', 'onnx-worker': 'src/onnx/worker.ts' },
  { shims: true, noExternal: ['pbf'], external: ['onnxruntime-node', 'koffi'] },
);
