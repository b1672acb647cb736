/** Markup that is safe to put in a page as it is. */
export class Markup {
  constructor(readonly text: string) {}
}

/** What a template takes. Text is escaped, and `undefined` is left out. */
export type Content = Markup | string | number | undefined | readonly Content[];

function render(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(render).join('');
  return String(content ?? '').replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** A template whose values are escaped, so that class and file names stay text. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.map((part, index) => part + render(values[index])).join(''));
}
