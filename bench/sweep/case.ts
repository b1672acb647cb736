/** A peer's time for the same work, or a limit that the work cannot beat. */
export interface Reference {
  readonly name: string;
  readonly ms: number;
}

/** What a backend was asked to do. */
export interface Activity {
  readonly compilations: number;
  readonly multiplyAdds: number;
}

/** Work that is ready to be timed. */
export interface Subject {
  run(): unknown;
  /** Start-up belongs to this work, as it does to a command, so it runs only once. */
  readonly isOneShot?: boolean;
  /** How many images one run takes. Default: 1. */
  readonly images?: number;
  /** The totals so far. Only runs add to them. */
  activity?(): Activity | Promise<Activity>;
  /** It is taken last, and so counts towards nothing else. `multiplyAdds` are those of one run. */
  reference(multiplyAdds: number): Promise<Reference>;
  close?(): unknown;
}

/** One row of the sweep. */
export interface Case {
  /** `KIND/SUBJECT/INPUT`. */
  readonly name: string;
  /** It runs only with `--all`. */
  readonly isExtra?: boolean;
  /** Other processes do its work, so it has only wall time, and no peak memory. */
  readonly isElsewhere?: boolean;
  /** Writes its inputs into an empty folder, before its own process starts. */
  writeFiles?(dir: string): Promise<void>;
  open(dir: string): Promise<Subject>;
}

/** What a case's process reports. Times are milliseconds. */
export interface Measurement {
  readonly name: string;
  /** From the start of the process to the first result. */
  readonly coldMs: number;
  /** Of a later run, or of the only one. */
  readonly ms: number;
  readonly reference: Reference;
  readonly peakMegabytes?: number;
  readonly images: number;
  /** In the first run, and in all later ones together. */
  readonly compilations?: readonly [first: number, later: number];
}

/** What the main process knows of a case. */
export type Listed = Pick<Case, 'name' | 'isExtra' | 'isElsewhere'> & {
  readonly group: string;
  readonly hasFiles: boolean;
};
