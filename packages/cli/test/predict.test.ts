import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '@oodseg/core';
import { generateScene } from '@oodseg/datasets';
import { encodeJpeg, readNpy } from '@oodseg/io';
import { expect, it } from 'vitest';
import { folderWith } from '#testing/folders';
import { mpirun } from '#testing/mpirun';
import { BIN } from './oodseg.js';

it('predicts a panorama in tiles on two ranks, and reports what failed on either', async (context) => {
  const size = { width: 400, height: 40 };
  const photo = encodeJpeg(generateScene({ random: new Random(1), size }).image);
  const cwd = await folderWith({
    'in/a.jpg': photo,
    'in/b.jpg': 'text',
    'in/c.jpg': photo,
    'in/d.jpg': photo,
  });
  const flags = '--shorter-side 32 --tile 128 --overlap 32 --flip --out out'.split(' ');
  const { code, stdout, stderr } = await mpirun(context, 2, [BIN, 'predict', 'in', ...flags], {
    cwd,
  });
  expect({ code, stdout }).toEqual({ code: 1, stdout: 'Predicted 3 photos into out; 1 failed\n' });
  expect(stderr.match(/^error: .*/gm)).toEqual([
    expect.stringContaining('b.jpg is not a readable'),
  ]);
  expect(readdirSync(join(cwd, 'out'))).toHaveLength(12);
  const [first, last] = await Promise.all(
    ['a', 'd'].map((stem) => readNpy(join(cwd, `out/${stem}.outlier.npy`))),
  );
  expect(first.shape).toEqual([40, 400]);
  expect(last).toEqual(first);
});
