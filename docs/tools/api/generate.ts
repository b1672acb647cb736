import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ReflectionKind, type Reflection } from 'typedoc';
import { MarkdownPageEvent, type MarkdownApplication } from 'typedoc-plugin-markdown';
import { DOCS, PACKAGE_GROUPS, ROOT } from '../paths.js';
import { readSamples } from '../samples.js';
import { assignExamples, type Examples } from './examples.js';
import { describeFields } from './fields.js';
import { API_INDEX, type ApiEntry } from './index-file.js';
import { convertPackages, exportsOf, isDocumented, isValue } from './project.js';

const descriptionOf = (name: string): string =>
  (
    JSON.parse(readFileSync(join(ROOT, 'packages', name, 'package.json'), 'utf8')) as {
      description: string;
    }
  ).description;

function overview(): string {
  const groups = Object.entries(PACKAGE_GROUPS).map(([title, names]) => {
    const rows = names.map((name) => `| [${name}](${name}/index.md) | ${descriptionOf(name)} |`);
    return `## ${title}\n\n| \`@oodseg/\` | Holds |\n| - | - |\n${rows.join('\n')}`;
  });
  const conventions =
    'Tensors are N×H×W×C: images, height, width, channels. A higher score is more anomalous. ' +
    'Label 254 is an outlier and 255 is ignored. In formulas, s are class logits, p their softmax, ' +
    'y the true class and σ the sigmoid. Every example is a whole program.';
  return ['# API reference', conventions, ...groups].join('\n\n');
}

/** A sample is a component, so that it is compiled and downloaded once for all its pages. */
function exampleSection({ samples, through }: Examples): string {
  const imports = samples.map(({ id }, n) => `import Sample${n} from '../../samples/${id}.md';`);
  return [
    `<script setup>\n${imports.join('\n')}\n</script>`,
    `## Example${samples.length > 1 ? 's' : ''}`,
    ...(through
      ? [`From \`${through.name}${through.signatures ? '()' : ''}\`, which uses it.`]
      : []),
    ...samples.map((_, n) => `<Sample${n} />`),
  ].join('\n\n');
}

function memberPage(contents: string, { parent }: Reflection, examples?: Examples): string {
  const origin = `<p class="origin"><a href="../index.html">@oodseg/${parent?.name}</a></p>`;
  // A class's members can be many, so its example comes before them.
  const [head, ...members] = contents.split(/^(?=## Constructors$)/m);
  return [origin, head, examples ? exampleSection(examples) : '', ...members].join('\n\n');
}

function packagePage(contents: string, name: string): string {
  const readme = `[README](../../../packages/${name}/README.md)`;
  const introduction = `${descriptionOf(name)}. Its ${readme} has an overview and the limits.`;
  return contents.replace(/^# .*$/m, (title) => `${title}\n\n${introduction}`);
}

/** Writes the API reference to `docs/api/`, and returns a line for each gap in it. */
export async function generateApi(): Promise<string[]> {
  const { app, project } = await convertPackages();
  const [members, samples] = [exportsOf(project), readSamples()];
  const undescribed = describeFields(members);
  const examples = assignExamples(members, samples);
  const fields = project.getReflectionsByKind(ReflectionKind.Property | ReflectionKind.Method);
  const fieldNames = new Set(fields.map(({ name }) => name));
  const entries: ApiEntry[] = [];

  (app as MarkdownApplication).renderer.on(MarkdownPageEvent.END, (page) => {
    const member = members.find((candidate) => candidate === page.model);
    if (member) {
      page.contents = memberPage(page.contents, member, examples.get(member));
      entries.push({
        name: member.name,
        owner: member.parent?.name ?? '',
        group: isValue(member) ? ReflectionKind.pluralString(member.kind) : 'Types',
        link: `/api/${page.url.replace(/\.md$/, '')}`,
        isAmbiguous: fieldNames.has(member.name),
      });
    } else {
      page.contents =
        page.model === project ? overview() : packagePage(page.contents, page.model.name);
    }
  });
  await app.generateOutputs(project);
  if (app.logger.hasErrors()) throw new Error('typedoc could not write the pages: see above.');

  writeFileSync(API_INDEX, JSON.stringify(entries));
  for (const { id, title, code } of samples) {
    const file = join(DOCS, 'api/samples', `${id}.md`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${title}:\n\n\`\`\`ts\n${code}\`\`\`\n`);
  }

  const shown = new Set([...examples.values()].flatMap((page) => page.samples));
  return [
    ...undescribed,
    ...samples
      .filter(({ title }) => !title)
      .map(({ id }) => `docs/samples/${id}.ts: start it with a comment, its title.`),
    ...samples
      .filter((sample) => !shown.has(sample))
      .map(
        ({ id }) => `docs/samples/${id}.ts shows on no page: merge it into another, or remove it.`,
      ),
    ...members.flatMap((member) => {
      const owner = member.parent?.name;
      const where = `@oodseg/${owner}: ${member.name}`;
      return [
        ...(isDocumented(member) ? [] : [`${where} has no doc comment.`]),
        ...(examples.has(member)
          ? []
          : [`${where} has no example: use it in docs/samples/${owner}/, or mark it @internal.`]),
      ];
    }),
  ];
}
