import { depthZone, ZONE_STARTS } from '@oodseg/core';
import type { Accumulator } from '../accumulator.js';
import { sum } from '../arithmetic.js';
import { matchOneToOne, type InstanceOverlaps } from './overlaps.js';

/** How often correctly found objects are put in their true depth zone. */
export interface ZoneScores {
  /** Over all zones. */
  quality: number;
  /** By true zone, from near to far. A zone runs from `from` metres to the start of the next. */
  zones: { from: number; objects: number; quality: number }[];
}

/** For each zone, the matched objects that are in it, and how many of them were put in it. */
export type ZoneQualityState = { objects: number; right: number }[];

/** Zone quality (Hammam et al. 2023), over matches whose true and predicted distances are known. */
export class ZoneQuality implements Accumulator<ZoneScores, ZoneQualityState> {
  private readonly zones: ZoneQualityState = ZONE_STARTS.map(() => ({ objects: 0, right: 0 }));

  static restore(state: ZoneQualityState): ZoneQuality {
    return new ZoneQuality().add(state);
  }

  /** Adds one image, as `instanceOverlaps` describes it. */
  update(image: InstanceOverlaps): this {
    matchOneToOne(image).forEach((match, at) => {
      const { distance } = image.predictions[at];
      if (match?.distance === undefined || distance === undefined) return;
      const zone = depthZone(match.distance);
      this.zones[zone].objects++;
      if (depthZone(distance) === zone) this.zones[zone].right++;
    });
    return this;
  }

  merge(other: ZoneQuality): this {
    return this.add(other.zones);
  }

  compute(): ZoneScores {
    const { zones } = this;
    return {
      quality: sum(zones.map(({ right }) => right)) / sum(zones.map(({ objects }) => objects)),
      zones: zones.map(({ objects, right }, zone) => ({
        from: ZONE_STARTS[zone],
        objects,
        quality: right / objects,
      })),
    };
  }

  serialise(): ZoneQualityState {
    return structuredClone(this.zones);
  }

  private add(zones: ZoneQualityState): this {
    this.zones.forEach((ours, zone) => {
      ours.objects += zones[zone].objects;
      ours.right += zones[zone].right;
    });
    return this;
  }
}
