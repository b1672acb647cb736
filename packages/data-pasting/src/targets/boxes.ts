// PLACEHOLDER
export function boxTargets(): Record<string, never> {
  return {};
}
