import type { LabelMap, RgbImage, ScoreMap } from '@oodseg/core';
import type { TileObjects } from './object-outputs.js';
import { OTHER_MAPS, changedMaps, type ScoredImage, type ScoredTile } from './scored-image.js';
import { imageUnder, type Tile } from './tiles.js';

function addWeighted(whole: ScoreMap, { data }: ScoreMap, { box, across, down }: Tile): void {
  const sums = whole.data;
  for (let y = 0; y < box.height; y++) {
    const [from, to, weight] = [y * box.width, (box.y + y) * whole.width + box.x, down[y]];
    if (weight === 0) continue;
    for (let x = 0; x < box.width; x++) sums[to + x] += weight * across[x] * data[from + x];
  }
}

/**
 * Each tile votes for its class with weight × margin, and `leads` holds how far the winner is ahead.
 * Between two classes that is the blend of their probabilities, with no map for each class.
 */
function addVotes(
  whole: LabelMap,
  leads: Float32Array,
  labels: Uint8Array,
  margins: Float32Array,
  { box, across, down }: Tile,
): void {
  const winners = whole.data;
  for (let y = 0; y < box.height; y++) {
    let [from, to] = [y * box.width, (box.y + y) * whole.width + box.x];
    for (let x = 0; x < box.width; x++, from++, to++) {
      const weight = down[y] * across[x];
      if (weight === 0) continue;
      const vote = weight * margins[from];
      const lead = winners[to] === labels[from] ? leads[to] + vote : leads[to] - vote;
      if (lead <= 0) winners[to] = labels[from];
      leads[to] = Math.abs(lead);
    }
  }
}

/** `run` on each tile of `image`, blended. It must give a `margin`. */
export async function blendTiles(
  image: RgbImage,
  tiles: readonly Tile[],
  run: (part: RgbImage) => Promise<ScoredTile>,
): Promise<ScoredImage> {
  const { width, height } = image;
  const blank = (): ScoreMap => ({ width, height, data: new Float32Array(width * height) });
  const classes = { width, height, data: new Uint8Array(width * height) };
  const leads = blank().data;
  const objects: TileObjects[] = [];

  let running = run(imageUnder(image, tiles[0]));
  const whole = { ...changedMaps(await running, blank), classes };
  for (const [at, tile] of tiles.entries()) {
    const part = await running;
    if (at + 1 < tiles.length) running = run(imageUnder(image, tiles[at + 1]));
    if (part.margin) addVotes(classes, leads, part.classes.data, part.margin.data, tile);
    for (const name in part.scores) addWeighted(whole.scores[name], part.scores[name], tile);
    for (const name of OTHER_MAPS) {
      if (whole[name] && part[name]) addWeighted(whole[name], part[name], tile);
    }
    if (!part.objects) continue;
    // Kept for every tile, the probabilities would take memory as classes × pixels.
    const grid = part.objects.grid && { ...part.objects.grid, probabilities: undefined };
    objects.push({ ...part.objects, grid, box: tile.box, core: tile.core });
  }
  return objects.length > 0
    ? { ...whole, objects: { inputSize: { width, height }, tiles: objects } }
    : whole;
}
