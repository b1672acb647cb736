/** One line of the report. */
export interface Finding {
  readonly name: string;
  readonly passed: boolean;
  readonly text: string;
}
