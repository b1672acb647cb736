// Runs programs one after another in this process, each in its own working folder.
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const [list, report] = process.argv.slice(2);
const problems = [];
for (const { name, script, folder } of JSON.parse(readFileSync(list, 'utf8'))) {
  console.log(`== ${name}`);
  process.chdir(folder);
  try {
    await import(pathToFileURL(script).href);
    if (process.exitCode) problems.push(`${name}: it set the exit code to ${process.exitCode}.`);
  } catch (error) {
    problems.push(`${name}: ${error.message}`);
  }
  process.exitCode = 0;
}
writeFileSync(report, JSON.stringify(problems));
