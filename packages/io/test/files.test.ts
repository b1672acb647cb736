import { readdirSync, symlinkSync, truncateSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expectRefusal, folderWith } from '#testing/folders';
import {
  listPhotos,
  MAX_TEXT_BYTES,
  readBytes,
  readJson,
  readText,
  reusingReader,
  writeFileAtomic,
} from '@oodseg/io';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';

it('reads files of any length through one buffer', async () => {
  const dir = await folderWith({ short: 'ab', long: 'cdefg', empty: '' });
  const read = reusingReader();
  const texts: string[] = [];
  for (const name of ['short', 'long', 'short', 'empty']) {
    texts.push(new TextDecoder().decode(await read(join(dir, name))));
  }
  expect(texts).toEqual(['ab', 'cdefg', 'ab', '']);
  await expectRefusal(() => read(join(dir, 'absent')), 'absent', 'does not exist');
});

describe('listPhotos', () => {
  it('sorts photos of any case and script, and skips system files', async () => {
    const names = ['b c.JPG', 'a.png', 'улица.WebP', 'sub/d.jpeg', 'notes.txt', '._a.png'];
    const stray = ['.DS_Store', 'Thumbs.db', '__MACOSX/a.png', '.ipynb_checkpoints/a.png'];
    const dir = await folderWith(
      Object.fromEntries([...names, ...stray].map((name) => [name, ''])),
    );
    const list = async (recursive: boolean): Promise<string[]> =>
      (await listPhotos(dir, { recursive })).map((path) => relative(dir, path));
    expect(await list(false)).toEqual(['a.png', 'b c.JPG', 'улица.WebP']);
    expect(await list(true)).toEqual(['a.png', 'b c.JPG', join('sub', 'd.jpeg'), 'улица.WebP']);
  });

  it('follows links, but not round in circles', async () => {
    const [dir, other] = [await folderWith(), await folderWith({ 'a.jpg': '' })];
    symlinkSync(other, join(dir, 'linked'));
    symlinkSync(dir, join(other, 'back'));
    expect(await listPhotos(dir, { recursive: true })).toEqual([join(dir, 'linked', 'a.jpg')]);
  });
});

describe('reading', () => {
  it('names a path that is missing or of the wrong kind', async () => {
    const dir = await folderWith({ 'a.txt': '' });
    await expectRefusal(() => readBytes(join(dir, 'b')), join(dir, 'b'), 'does not exist');
    await expectRefusal(() => readBytes(dir), dir, 'is a folder');
    await expectRefusal(() => listPhotos(join(dir, 'a.txt')), 'a.txt', 'a file stands');
  });

  it('checks JSON against its schema', async () => {
    const dir = await folderWith({
      good: '\ufeff{"a": [1]}\r\n',
      wrong: '{"a": [1, "2"]}',
      broken: '{\n"a": x\n}',
      utf16: Buffer.from('\ufeff{"a":[2]}', 'utf16le'),
      latin1: Buffer.from('"é"', 'latin1'),
      huge: '',
    });
    truncateSync(join(dir, 'huge'), MAX_TEXT_BYTES + 1);
    const read = (name: string): Promise<unknown> =>
      readJson(join(dir, name), z.object({ a: z.array(z.number()) }));
    expect(await read('good')).toEqual({ a: [1] });
    await expectRefusal(() => read('wrong'), 'wrong is wrong at "a.1"');
    await expectRefusal(() => read('broken'), 'broken is not valid JSON');
    expect(await read('utf16')).toEqual({ a: [2] });
    await expectRefusal(() => read('latin1'), 'latin1 is not UTF-8');
    await expectRefusal(() => read('huge'), 'huge is 501 MB, over the limit of 500 MB');
  });
});

describe('writeFileAtomic', () => {
  it('creates folders, and lets one of several writers win whole', async () => {
    const dir = join(await folderWith(), 'new');
    const texts = ['a', 'b', 'c'].map((letter) => letter.repeat(1e6));
    await Promise.all(texts.map((text) => writeFileAtomic(join(dir, 'file'), text)));
    expect(texts.includes(await readText(join(dir, 'file')))).toBe(true);
    expect(readdirSync(dir)).toEqual(['file']);
  });

  it('keeps the old file, and leaves nothing else, when writing fails', async () => {
    const dir = await folderWith({ file: 'old' });
    async function* failing(): AsyncIterable<Uint8Array> {
      yield Uint8Array.of(1);
      throw new Error('interrupted');
    }
    await expect(writeFileAtomic(join(dir, 'file'), failing())).rejects.toThrow('interrupted');
    await expectRefusal(() => writeFileAtomic(join(dir, 'file', 'below'), ''), 'Cannot write');
    expect([readdirSync(dir), await readText(join(dir, 'file'))]).toEqual([['file'], 'old']);
  });
});
