import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { isRequired } from '../../../testing/requirements.js';
import { findChromium, launch, NO_CHROMIUM, serve, type Site } from '../../../testing/site.js';
import { filesIn } from '../paths.js';

/** An export that is found only if search splits names into words. */
const [QUERY, FOUND] = ['hinted entropy', 'hintedCrossEntropyLoss'];
/** Only a site that is broken takes this long. */
const PATIENCE_MS = 120_000;

/** Opens the home page, searches, and follows a result. It returns what went wrong on the way. */
async function visit(page: Page, home: string): Promise<string[]> {
  const problems: string[] = [];
  page.on('pageerror', ({ message }) => problems.push(message));
  page.on('console', (line) => {
    if (line.type() === 'error') problems.push(`${line.text()} (${line.location().url})`);
  });
  await page.route(
    ({ href }) => !href.startsWith(home),
    (route) => {
      problems.push(`it asked for ${route.request().url()}, outside the site.`);
      return route.abort();
    },
  );
  page.setDefaultTimeout(PATIENCE_MS);
  try {
    await page.goto(home);
    // The button is in the HTML, but does nothing until Vue has taken the page over.
    await page.waitForFunction("document.querySelector('#app').__vue_app__");
    await page.getByRole('button', { name: 'Search' }).click();
    await page.getByRole('searchbox').fill(QUERY);
    await page.locator(`a.result[href*="/${FOUND}.html"]`).click();
    await page.getByRole('heading', { level: 1, name: FOUND }).waitFor();
  } catch (error) {
    problems.push(String(error));
  }
  return problems;
}

/** Checks in Chromium that the site in `folder`, built for the path `base`, runs by itself. */
export async function checkInBrowser(folder: string, base: string): Promise<string[]> {
  const chromium = findChromium();
  if (!chromium) {
    if (isRequired('browser')) return [`OODSEG_REQUIRE names browser, but ${NO_CHROMIUM}.`];
    console.log(`The site was not opened: ${NO_CHROMIUM}.`);
    return [];
  }
  const site: Site = new Map(
    filesIn(folder, '')
      .filter((file) => /\.\w+$/.test(file) && !file.startsWith('demo/'))
      .map((file) => [
        base.slice(1) + file.replace(/^index\.html$/, ''),
        readFileSync(join(folder, file)),
      ]),
  );
  const browser = await launch(chromium, []);
  const { url, close } = await serve(site);
  try {
    const problems = await visit(await browser.newPage(), new URL(base, url).href);
    return problems.map((problem) => `The site in Chromium: ${problem}`);
  } finally {
    close();
    await browser.close();
  }
}
