import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Test files that take half a minute or more: they train, or drive another program. */
const SLOW =
  /\/(examples\/.*|recipes|stablehlo|tensorflow|browser|pretrained|fpn-mask-rcnn|train|twin|ranks)\.test\.ts$/;

/** Starts the slow files first, so that none runs alone at the end. A fresh clone has no timings. */
export class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification): number => Number(SLOW.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => isSlow(b) - isSlow(a));
  }
}
