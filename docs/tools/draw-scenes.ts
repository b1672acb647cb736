// Redraws docs/public/scenes.jpg with a model trained on generated scenes:
//   oodseg train --data scenes --architecture panoptic-deeplab --steps 1500 --out RUN
//   npx tsx docs/tools/draw-scenes.ts RUN [SEED…]
import { join } from 'node:path';
import sharp, { type OverlayOptions } from 'sharp';
import { useBackend } from '@oodseg/backend';
import { Random, type RgbImage, type ScoreMap } from '@oodseg/core';
import { generateScene, SCENE_SIZE } from '@oodseg/datasets';
import { createPredictor, drawOverlay, loadModel } from '@oodseg/models';
import { DOCS } from './paths.js';

const PANEL = { width: 384, height: 192 };
const TITLES = ['Generated scene', 'Classes', 'Outlier score', 'Instances'];
const [GAP, HEADER] = [6, 40];

/** Black through red and yellow to white. */
function heatMap({ data, ...size }: ScoreMap): RgbImage {
  const levels = Uint8ClampedArray.from(
    { length: data.length * 3 },
    (_, index) => 255 * (3 * data[Math.floor(index / 3)] - (index % 3)),
  );
  return { ...size, data: new Uint8Array(levels.buffer) };
}

const [run, ...chosen] = process.argv.slice(2);
const seeds = chosen.length > 0 ? chosen : ['1', '5'];
await useBackend();
const model = await loadModel(run);
// The scenes are drawn larger than those that the model learnt from.
const predictor = createPredictor(model, { scale: SCENE_SIZE.width / PANEL.width });

const leftOf = (column: number): number => GAP + column * (PANEL.width + GAP);
const layers: OverlayOptions[] = TITLES.map((title, column) => ({
  input: { text: { text: `<span color="white">${title}</span>`, font: 'sans 19', rgba: true } },
  left: leftOf(column) + 4,
  top: 13,
}));
for (const [row, seed] of seeds.entries()) {
  const { image } = generateScene({
    random: new Random('picture', seed),
    size: PANEL,
    unknowns: true,
  });
  const prediction = await predictor.predict(image);
  const { classes, outlier } = prediction;
  const colors = Uint8Array.from(
    [...classes.data].flatMap((label) => model.spec.classes[label].color),
  );
  const panels = [
    image.data,
    colors,
    heatMap(outlier).data,
    drawOverlay(image, { ...prediction, threshold: undefined }, model.spec).data,
  ];
  for (const [column, pixels] of panels.entries()) {
    const top = HEADER + row * (PANEL.height + GAP);
    layers.push({
      input: Buffer.from(pixels),
      raw: { ...PANEL, channels: 3 },
      left: leftOf(column),
      top,
    });
  }
}

const size = { width: leftOf(TITLES.length), height: HEADER + seeds.length * (PANEL.height + GAP) };
await sharp({ create: { ...size, channels: 3, background: '#1b1b1f' } })
  .composite(layers)
  .jpeg({ quality: 84, mozjpeg: true, chromaSubsampling: '4:4:4' })
  .toFile(join(DOCS, 'public/scenes.jpg'));
