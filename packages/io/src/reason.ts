/** The first line of another library's error, to be quoted inside a one-line message. */
export function reasonOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.split(/[\r\n]/)[0].replace(/[\s.:]+$/, '');
}
