// Turns a run into a file for `@oodseg/pretrained`.
import { parseArgs } from 'node:util';
import { useBackend } from '@oodseg/backend';
import { InputError, isInputError } from '@oodseg/core';
import { writeFileAtomic } from '@oodseg/io';
import { loadModel, modelSpec, packModel } from '@oodseg/models';

async function main(): Promise<void> {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { 'shorter-side': { type: 'string' }, 'without-backbone': { type: 'boolean' } },
  });
  const [run, file] = positionals;
  if (!file) throw new InputError('Give a run and a file: pack-model RUN FILE.');

  await useBackend('auto');
  const model = await loadModel(run);
  const { preprocessing } = model.spec;
  const side = values['shorter-side'];
  const spec = modelSpec({
    ...model.spec,
    preprocessing: { ...preprocessing, ...(side && { shorterSide: Number(side) }) },
  });
  const bytes = await packModel(
    { ...model, spec },
    { withoutBackbone: values['without-backbone'] },
  );
  await writeFileAtomic(file, bytes);
  console.log(`${file}: ${(bytes.length / 1e6).toFixed(2)} MB`);
}

// npm runs this in the example's folder; paths are meant from where the command was typed.
process.chdir(process.env.INIT_CWD ?? '.');
await main().catch((error: unknown) => {
  if (!isInputError(error)) throw error;
  console.error(error.message);
  process.exitCode = 1;
});
