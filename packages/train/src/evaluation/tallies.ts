import {
  ComponentMetrics,
  ConfusionMatrix,
  InstanceAp,
  InstanceIou,
  InstanceUncertainty,
  OutlierDetection,
  PanopticQuality,
  PixelCalibration,
  PixelRanking,
  PixelUncertainty,
  WildDashMetrics,
  ZoneQuality,
  type Accumulator,
} from '@oodseg/metrics';

const ACCUMULATORS = {
  confusion: ConfusionMatrix,
  /** Of the classes with the outliers merged in. */
  mergedConfusion: ConfusionMatrix,
  instanceIou: InstanceIou,
  wilddash: WildDashMetrics,
  calibration: PixelCalibration,
  uncertainty: PixelUncertainty,
  /** Small, and good enough for intervals only. */
  coarseRanking: PixelRanking,
  components: ComponentMetrics,
  instanceAp: InstanceAp,
  panoptic: PanopticQuality,
  detection: OutlierDetection,
  instanceUncertainty: InstanceUncertainty,
  zones: ZoneQuality,
};

type Name = keyof typeof ACCUMULATORS;
type AnyAccumulator = Accumulator<unknown, unknown>;

/** The accumulators of some images. One is absent if it applies to none of them. */
export type Tallies = { [Key in Name]?: InstanceType<(typeof ACCUMULATORS)[Key]> };

/** `Tallies` as they pass between threads and ranks. */
export type TalliesState = [name: Name, state: unknown][];

/** Plain data for `addTallies`. */
export function serialiseTallies(tallies: Tallies): TalliesState {
  return (Object.keys(tallies) as Name[]).flatMap((name) =>
    tallies[name] ? [[name, tallies[name].serialise()]] : [],
  );
}

/** Merges `more` into `totals`, and returns that. */
export function addTallies(totals: Tallies, more: TalliesState): Tallies {
  const held: Partial<Record<Name, AnyAccumulator>> = totals;
  for (const [name, state] of more) {
    const added: AnyAccumulator = ACCUMULATORS[name].restore(state as never);
    held[name] = held[name]?.merge(added) ?? added;
  }
  return totals;
}
