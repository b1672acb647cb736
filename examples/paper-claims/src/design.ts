// What describes a paper's comparison.
import type { EvaluateOptions, EvaluateProtocolOptions, Figures, Settings } from '@oodseg/train';

/** One row of the tables. */
export interface Method {
  readonly title: string;
  /** What it adds to the budget. */
  readonly settings: Settings;
  /** The method whose model it reuses. */
  readonly sharesModelWith?: string;
  /** Default: the recipe's own. */
  readonly score?: string;
}

/** An evaluation or a protocol, less the model. */
export type Test = Omit<EvaluateOptions, 'model'> | Omit<EvaluateProtocolOptions, 'model'>;

/** One figure of one test, for every method. */
export interface Column {
  readonly title: string;
  readonly test: string;
  readonly figure: keyof Figures;
  /** In per cent, by method. They get a column of their own. */
  readonly published?: Readonly<Record<string, string>>;
}

/** A row for each method. */
export interface Table {
  readonly title: string;
  readonly columns: readonly Column[];
  /** Markdown that goes below it. */
  readonly remark: string;
}

/** A paper's comparison. Methods and tests go by the names of their files. */
export interface Study {
  readonly title: string;
  readonly budget: Settings;
  readonly methods: Readonly<Record<string, Method>>;
  readonly tests: Readonly<Record<string, Test>>;
  readonly tables: readonly Table[];
}
