import { overlapOf, type Box } from '@oodseg/core';
import { areaOf, type KnownRegion, type Region } from './region.js';

/** The objects of one tile, in its own pixels. */
export interface TileRegions {
  readonly box: Box;
  readonly core: Box;
  readonly known: readonly KnownRegion[];
  /** Whether each pixel of a thing class was given to some object, however far away. */
  readonly isPartition: boolean;
}

/** What one tile sees of an object, in the image's pixels. */
interface Piece extends KnownRegion {
  /** What it adds to the object's mask. */
  readonly kept: Region;
  /** The number of its pixels in the tile's core. */
  readonly owned: number;
  /** The pieces of its object, itself among them. */
  group: Piece[];
}

/** Within the overlap. It can be low, because each piece has one partner at most in each tile. */
const SAME_OBJECT_IOU = 0.25;

function placed(region: Region, box: Box, width: number): Region {
  const moved = new Array<number>(region.length);
  for (let span = 0; span < region.length; span += 2) {
    const y = Math.floor(region[span] / box.width);
    const shift = (box.y + y) * width + box.x - y * box.width;
    moved[span] = region[span] + shift;
    moved[span + 1] = region[span + 1] + shift;
  }
  return moved;
}

function within(region: Region, box: Box, width: number): Region {
  const part: number[] = [];
  for (let span = 0; span < region.length; span += 2) {
    const y = Math.floor(region[span] / width);
    if (y < box.y || y >= box.y + box.height) continue;
    const start = Math.max(region[span], y * width + box.x);
    const end = Math.min(region[span + 1], y * width + box.x + box.width);
    if (start < end) part.push(start, end);
  }
  return part;
}

function sharedArea(a: Region, b: Region): number {
  let area = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    area += Math.max(Math.min(a[i + 1], b[j + 1]) - Math.max(a[i], b[j]), 0);
    if (a[i + 1] < b[j + 1]) i += 2;
    else j += 2;
  }
  return area;
}

function union(regions: readonly Region[], width: number): Region {
  const sorted = (parity: number): Float64Array =>
    Float64Array.from(regions.flat().filter((_, at) => at % 2 === parity)).sort();
  const [starts, ends] = [sorted(0), sorted(1)];
  const joined: number[] = [];
  for (let at = 0; at < starts.length; at++) {
    // A stretch ends with its row.
    const goesOn = at > 0 && starts[at] + Number(starts[at] % width === 0) <= ends[at - 1];
    if (goesOn) joined[joined.length - 1] = ends[at];
    else joined.push(starts[at], ends[at]);
  }
  return joined;
}

/** Pairs off the pieces of two tiles: those of one class first, then those that agree best. */
function link(sides: readonly (readonly Piece[])[], overlap: Box, width: number): void {
  const [ours, theirs] = sides.map((pieces) =>
    pieces.flatMap((piece) => {
      const region = within(piece.region, overlap, width);
      return region.length > 0 ? { piece, region, area: areaOf(region) } : [];
    }),
  );
  const pairs = ours.flatMap((a) =>
    theirs.flatMap((b) => {
      const shared = sharedArea(a.region, b.region);
      const iou = shared / (a.area + b.area - shared);
      const fit = iou + Number(a.piece.label === b.piece.label);
      return iou > SAME_OBJECT_IOU ? { a: a.piece, b: b.piece, fit } : [];
    }),
  );
  const paired = new Set<Piece>();
  for (const { a, b } of pairs.sort((one, other) => other.fit - one.fit)) {
    if (paired.has(a) || paired.has(b)) continue;
    paired.add(a).add(b);
    const group = [...new Set([...a.group, ...b.group])];
    for (const piece of group) piece.group = group;
  }
}

/**
 * The objects of an image of this `width` from those of its tiles, surest first. Pieces that cover
 * the same pixels of an overlap are one object, whatever its size. An object that lies mostly in the
 * cores of tiles that did not find it is dropped, since those see more of its surroundings.
 */
export function joinTiles(tiles: readonly TileRegions[], width: number): KnownRegion[] {
  const pieces = tiles.map(({ box, core, known, isPartition }) =>
    known.map((object) => {
      const region = placed(object.region, box, width);
      const own = within(region, core, width);
      // Near its edge, such a tile gives pixels to the wrong object for want of the right centre.
      const kept = isPartition ? own : region;
      const piece: Piece = { ...object, region, kept, owned: areaOf(own), group: [] };
      piece.group.push(piece);
      return piece;
    }),
  );
  tiles.forEach(({ box }, later) => {
    for (let earlier = 0; earlier < later; earlier++) {
      const overlap = overlapOf(tiles[earlier].box, box);
      if (overlap) link([pieces[earlier], pieces[later]], overlap, width);
    }
  });

  const objects = [...new Set(pieces.flat().map(({ group }) => group))].flatMap((group) => {
    const region = union(
      group.map(({ kept }) => kept),
      width,
    );
    const owned = group.reduce((sum, piece) => sum + piece.owned, 0);
    if (owned === 0 || 2 * owned < areaOf(region)) return [];
    const { label } = group.reduce((best, piece) => (piece.owned > best.owned ? piece : best));
    const confidence =
      group.reduce((sum, piece) => sum + piece.confidence * piece.owned, 0) / owned;
    return { region, label, confidence };
  });
  return objects.sort((a, b) => b.confidence - a.confidence);
}
