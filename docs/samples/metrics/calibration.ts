// Whether a model is unsure where it is wrong
import { PixelCalibration, PixelUncertainty } from '@oodseg/metrics';

const size = { width: 4, height: 1 };
const truth = { ...size, data: Uint8Array.of(0, 0, 1, 1) };
const predicted = { ...size, data: Uint8Array.of(0, 0, 1, 0) };
const confidence = { ...size, data: Float32Array.of(0.9, 0.9, 0.9, 0.5) };
const uncertainty = { ...size, data: confidence.data.map((p) => 1 - p) };

console.log(new PixelCalibration().update(confidence, truth, predicted).compute().ece); // 0.2
const { avu, separation } = new PixelUncertainty().update(uncertainty, truth, predicted).compute();
console.log(avu, separation);
