// Read a file as bytes, text or checked JSON
import { z } from 'zod';
import { readBytes, readJson, readText, writeFileAtomic } from '@oodseg/io';

await writeFileAtomic('camera/left.json', '{ "baseline": 0.22 }'); // Whole, or not at all

console.log((await readBytes('camera/left.json')).length); // 20
console.log(await readText('camera/left.json'));
const { baseline } = await readJson('camera/left.json', z.object({ baseline: z.number() }));
console.log(baseline); // 0.22
