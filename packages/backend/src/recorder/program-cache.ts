const CAPACITY = 32;

/** Keeps the most recently used programs, and disposes of the rest. */
export class ProgramCache<Program extends { dispose(): void }> {
  private readonly programs = new Map<string, Program>();

  get(key: string): Program | undefined {
    const program = this.programs.get(key);
    if (program) {
      this.programs.delete(key);
      this.programs.set(key, program);
    }
    return program;
  }

  set(key: string, program: Program): Program {
    this.delete(key);
    this.programs.set(key, program);
    const [oldest] = this.programs.keys();
    if (this.programs.size > CAPACITY) this.delete(oldest);
    return program;
  }

  delete(key: string): void {
    this.programs.get(key)?.dispose();
    this.programs.delete(key);
  }

  clear(): void {
    for (const key of this.programs.keys()) this.delete(key);
  }
}
