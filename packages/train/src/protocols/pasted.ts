// WD-Pascal: can an object pasted into an inlier image be told from the rest of it?
import { formatSize, InputError, Random, type Negative, type Source } from '@oodseg/core';
import { pasteAtOwnSize } from '@oodseg/data-pasting';
import { openPastedObjects } from '@oodseg/datasets';
import { PixelRanking, type RankingScores } from '@oodseg/metrics';
import { rankingAcross } from '../evaluation/across-ranks.js';
import { loadAhead } from '../load-ahead.js';
import { loadInlier, nameOf, type Inlier, type Outcome, type Trial } from './trial.js';

const LEAST_SHARE = 0.01;
/** A folder is taken to have no masks after this many photos, so that a huge one fails at once. */
const PHOTOS_TRIED_FOR_A_MASK = 200;

/** Draws objects, and remembers which suit no image of a size, so that they are not decoded again. */
class ObjectPaster {
  readonly used = new Set<number>();
  private readonly unsuitable = new Map<string, Set<number>>();
  private hasMasks = false;

  constructor(
    private readonly objects: Source<Negative>,
    private readonly name: string,
  ) {}

  /** `inlier` with one object, drawn uniformly from those that fit and are large enough. */
  async paste(inlier: Inlier, random: Random): Promise<Inlier> {
    const size = formatSize(inlier.image);
    const unsuitable = this.unsuitable.get(size) ?? new Set();
    this.unsuitable.set(size, unsuitable);
    for (const index of random.permutation(this.objects.length)) {
      if (unsuitable.has(index)) continue;
      const object = await this.objects.load(index);
      this.hasMasks ||= object.mask !== undefined;
      const pasted =
        object.mask &&
        pasteAtOwnSize(inlier, object, random.fork('place'), { minShare: LEAST_SHARE });
      if (pasted) {
        this.used.add(index);
        return { ...pasted, stem: inlier.stem };
      }
      unsuitable.add(index);
      if (!this.hasMasks && unsuitable.size >= PHOTOS_TRIED_FOR_A_MASK) break;
    }
    throw new InputError(
      this.hasMasks
        ? `${this.name} has no object that fits into ${inlier.stem} (${size}) and covers ${100 * LEAST_SHARE}% of it: objects are not rescaled, so give ones that suit the images' size.`
        : `${this.name} has photos without masks: give a folder of RGBA cut-outs, COCO or Pascal VOC, or use --protocol foreign.`,
    );
  }
}

/** Pastes one object into every inlier image, and ranks its pixels against all others. */
export async function runPasted(trial: Trial): Promise<Outcome> {
  const { dataset, outliers, repeats, seed, groups, ranks } = trial;
  const share = groups.share(trial.indices);
  const objects = typeof outliers === 'string' ? await openPastedObjects(outliers) : outliers;
  const paster = new ObjectPaster(objects, nameOf(outliers));
  const rankings: RankingScores[] = [];
  let done = 0;
  for (let repeat = 0; repeat < repeats; repeat++) {
    const ranking = new PixelRanking();
    const images = loadAhead(share, async ({ item: index }) =>
      paster.paste(await loadInlier(dataset, index), new Random(seed, 'pasted', repeat, index)),
    );
    for await (const { image, labels, stem } of images) {
      const scores = await trial.scoresOf(image, stem);
      ranking.update(scores, labels, stem);
      groups.add(share[done % share.length].group, { scores, labels });
      done++;
      trial.onProgress?.('inliers', done, repeats * share.length);
    }
    rankings.push((await rankingAcross(ranks, ranking)).compute());
  }
  const used = new Set((await ranks.gather([...paster.used])).flat());
  return { rankings, outliersUsed: used.size, notes: [] };
}
