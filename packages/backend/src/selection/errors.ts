/** The name marks a fault that the caller can mend, as `InputError` of `@oodseg/core` does. */
export function inputError(message: string, cause?: unknown): Error {
  return Object.assign(new Error(message, { cause }), { name: 'InputError' });
}

export function firstLine(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).trim().split('\n')[0].trim();
}
