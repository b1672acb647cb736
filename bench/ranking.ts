import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { IGNORE_LABEL, OUTLIER_LABEL, Random, type LabelMap, type ScoreMap } from '@oodseg/core';
import { PixelRanking, type RankingFigures } from '@oodseg/metrics';
import { runPeer, time, type Benchmark } from './harness.js';

const [IMAGES, WIDTH, HEIGHT] = [10, 2048, 1024];
const TOLERANCE = 1e-5;

interface Image {
  scores: ScoreMap;
  labels: LabelMap;
}

/** Probabilities with few ties, one square outlier on 1% of the pixels, and a void bonnet. */
function drawImage(random: Random): Image {
  const [scores, labels] = [new Float32Array(WIDTH * HEIGHT), new Uint8Array(WIDTH * HEIGHT)];
  const side = Math.round(Math.sqrt(0.01 * WIDTH * HEIGHT));
  const corner = random.integer(HEIGHT / 2) * WIDTH + random.integer(WIDTH - side);
  for (let row = 0; row < side; row++) {
    labels.fill(OUTLIER_LABEL, corner + row * WIDTH, corner + row * WIDTH + side);
  }
  labels.fill(IGNORE_LABEL, (HEIGHT - 32) * WIDTH);
  for (let at = 0; at < scores.length; at++) {
    scores[at] = 1 / (1 + Math.exp(-random.normal(labels[at] === OUTLIER_LABEL ? 1 : -4, 2)));
  }
  const size = { width: WIDTH, height: HEIGHT };
  return { scores: { ...size, data: scores }, labels: { ...size, data: labels } };
}

function rank(images: readonly Image[]): RankingFigures {
  const ranking = new PixelRanking();
  for (const { scores, labels } of images) ranking.update(scores, labels);
  return ranking.compute();
}

/** AP, AUROC and FPR95 of pixels already in memory, on one core, beside scikit-learn. */
export const benchmark: Benchmark = async (scratch) => {
  const images = Array.from({ length: IMAGES }, (_, index) =>
    drawImage(new Random('ranking', index)),
  );
  const files = [join(scratch, 'scores.f32'), join(scratch, 'labels.u8')];
  for (const { scores, labels } of images) {
    appendFileSync(files[0], new Uint8Array(scores.data.buffer));
    appendFileSync(files[1], labels.data);
  }
  const peer = runPeer<RankingFigures & { milliseconds: number }>('peers.ranking', ...files);
  const ours = rank(images);
  for (const figure of ['ap', 'auroc', 'fpr95'] as const) {
    if (Math.abs(ours[figure] - peer[figure]) <= TOLERANCE) continue;
    throw new Error(`${figure} is ${ours[figure]}, but scikit-learn gives ${peer[figure]}`);
  }
  return [
    {
      name: `AP, AUROC and FPR95 over ${IMAGES} × ${WIDTH} × ${HEIGHT} pixels`,
      ours: await time(() => rank(images), { warmUp: 0 }),
      peers: { 'scikit-learn': peer.milliseconds },
    },
  ];
};
