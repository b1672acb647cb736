// Loaded with `node --import`: once it has logged a step, the process kills itself in its KILL_AT-th
// call of the file function KILL_IN, leaving a write half done. With KILL_AFTER, that call is made,
// and the kill comes so many milliseconds later, or at the latest three calls on.
import fs from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import process from 'node:process';
import { setTimeout } from 'node:timers';
import { isMainThread } from 'node:worker_threads';

const { KILL_IN, KILL_AT, KILL_AFTER } = process.env;
const kill = () => process.kill(process.pid, 'SIGKILL');
let hasLogged = false;
let calls = 0;

function sabotage(name) {
  const real = fs[name];
  fs[name] = async (path, data, ...rest) => {
    hasLogged ||= name === 'appendFile';
    if (!hasLogged || name !== KILL_IN) return real(path, data, ...rest);
    const past = ++calls - Number(KILL_AT);
    if (KILL_AFTER && past === 0) setTimeout(kill, Number(KILL_AFTER));
    if (past < (KILL_AFTER ? 3 : 0)) return real(path, data, ...rest);
    if (name !== 'rename') await real(path, data.slice(0, data.length / 2));
    return kill();
  };
}

if (isMainThread) {
  ['writeFile', 'appendFile', 'rename'].forEach(sabotage);
  syncBuiltinESMExports();
}
