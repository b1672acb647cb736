export * from './evaluate-protocol.js';
export type { ProtocolResult, Spread } from './result.js';
