import { OUTLIER_LABEL, type Color, type Point, type Random } from '@oodseg/core';
import { mottled, pickColor, shade } from './paint.js';
import { block, drawBlock, figurePen, limb, loop, lump, panel, slab } from './shapes.js';
import type { Pen, Span } from './shapes.js';
import type { Owner, Stage } from './stage.js';
import { CLEAR_AHEAD } from './traffic.js';

type Unknown = (stage: Stage, owner: Owner, at: Point, random: Random) => void;

const PLASTIC: Color[] = [
  [240, 120, 28],
  [236, 200, 40],
  [32, 168, 176],
  [204, 64, 160],
  [124, 72, 196],
];
const FUR_AND_WOOD: Color[] = [
  [178, 116, 58],
  [206, 164, 100],
  [140, 84, 46],
];

/** An unknown that is a flat figure, one unit of which is `heights` metres. It faces either way. */
function figure(heights: Span, draw: (pen: Pen, random: Random) => void): Unknown {
  return (stage, owner, at, random) => {
    const height = random.uniform(...heights);
    draw(figurePen(stage, owner, at, [random.pick([-height, height]), height]), random);
  };
}

const cone = figure([0.8, 1.2], (pen, random) => {
  const color = pickColor(random, PLASTIC.slice(0, 2));
  pen(limb([0, 0], [0, 0.08], 0.38), { color: shade(color, 0.75) });
  pen(limb([0, 0.08], [0, 1], 0.28, 0.05), { color });
  pen(limb([0, 0.45], [0, 0.65], 0.188, 0.138), { color: [240, 240, 236] });
});

const barrel = figure([0.8, 1.2], (pen, random) => {
  const color = pickColor(random, PLASTIC);
  pen(limb([0, 0], [0, 0.95], 0.36), mottled(shade(color, 0.8), 0.1, 6));
  pen(limb([-0.08, 0], [-0.08, 0.95], 0.18), mottled(color, 0.1, 6));
  for (const y of [0.28, 0.62])
    pen(limb([0, y], [0, y + 0.05], 0.38), { color: shade(color, 0.55) });
  pen(loop([0, 0.95], [0.36, 0.06]), { color: shade(color, 1.15) });
});

const ball = figure([0.6, 1], (pen, random) => {
  for (const halfWidth of [0.5, 0.34, 0.13]) {
    pen(loop([0, 0.5], [halfWidth, 0.5], 20), { color: pickColor(random, PLASTIC) });
  }
});

const boulder = figure([0.7, 1.2], (pen, random) => {
  const color = pickColor(random, FUR_AND_WOOD);
  pen(lump(random, [0, 0.42], [0.66, 0.44], 9), mottled(shade(color, 0.72), 0.25, 7));
  pen(lump(random, [-0.1, 0.54], [0.44, 0.28], 6), mottled(color, 0.25, 7));
});

const animal = figure([0.8, 1.5], (pen, random) => {
  const color = pickColor(random, FUR_AND_WOOD);
  const [fur, shaded] = [mottled(color, 0.22, 8), { color: shade(color, 0.7) }];
  const headHeight = random.uniform(0.72, 1);
  [-0.26, 0.22, -0.36, 0.32].forEach((hip, leg) => {
    pen(
      limb([hip + random.uniform(-0.1, 0.1), 0], [hip, 0.55], 0.03, 0.07),
      leg < 2 ? shaded : fur,
    );
  });
  pen(limb([-0.42, 0.62], [-0.62, random.uniform(0.72, 0.9)], 0.05, 0.02), shaded);
  pen(loop([0, 0.56], [0.47, 0.19], 16), fur);
  pen(limb([0.3, 0.56], [0.49, headHeight], 0.15, 0.08), fur);
  pen(limb([0.48, headHeight], [0.43, headHeight + 0.2], 0.06, 0.01), shaded);
  pen(loop([0.57, headHeight], [0.17, 0.09]), fur);
});

const crate: Unknown = (stage, owner, [x, z], random) => {
  const half = random.uniform(0.35, 0.6);
  const level = slab.bind(undefined, [x - half, x + half], [z, z + 0.8]);
  const faces = block(level(0), level(random.uniform(0.55, 1)));
  const color = pickColor(random, FUR_AND_WOOD);
  drawBlock(stage, faces, owner, mottled(color, 0.12, 6));
  for (const low of [0.12, 0.4, 0.68]) {
    const plank = panel(faces.front, [0.1, 0.9], [low, low + 0.2]);
    stage.draw(plank, owner, mottled(shade(color, 0.7), 0.15, 6));
  }
};

/** Leaves one to three things of no known class on the road ahead. */
export function drawUnknowns(stage: Stage, random: Random): void {
  const places = random.permutation(3).subarray(0, 1 + random.integer(3));
  for (const place of places) {
    const at: Point = [
      (place - 1) * 1.4 + random.uniform(-0.3, 0.3),
      random.uniform(5, CLEAR_AHEAD - 1),
    ];
    const draw = random.pick([cone, barrel, ball, boulder, animal, animal, crate]);
    draw(stage, { label: OUTLIER_LABEL, isInstance: true }, at, random);
  }
}
