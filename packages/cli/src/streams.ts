/** Has this process go on with its work when nothing takes its output any more. */
export function outliveOutput(): void {
  // A reader that has had enough, such as `head`, is no reason to lose the work in progress.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  // Nor are notes that cannot be shown, because the terminal has gone or their file's disk is full.
  process.stderr.on('error', () => undefined);
}
