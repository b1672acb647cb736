// Puts a picture, its analysis and the state of the work on the page.
import { instancesFromScores } from '@oodseg/postprocess-instances';
import { legendEntries, objectBox, objectEntry } from './annotations.js';
import { page } from './elements.js';
import type { Analysis, Progress } from './messages.js';
import { paintClasses, paintHeat, paintObjects, paintPhoto } from './painting.js';
import type { Picture } from './pictures.js';

/** The smallest object, as a share of the picture. */
const LEAST_AREA = 1 / 5000;

let shown: { picture: Picture; analysis?: Analysis } | undefined;

function contextOf(
  canvas: HTMLCanvasElement,
  size: ImageData | HTMLCanvasElement,
): CanvasRenderingContext2D {
  Object.assign(canvas, { width: size.width, height: size.height });
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}

function setView(view: string, pixels: ImageData): void {
  contextOf(page.thumbnail(view), pixels).putImageData(pixels, 0, 0);
}

/** Enlarges the chosen thumbnail, which holds its view at full size. */
export function showChosenView(): void {
  const { value } = page.views.querySelector(':checked') as HTMLInputElement;
  const thumbnail = page.thumbnail(value);
  contextOf(page.view, thumbnail).drawImage(thumbnail, 0, 0);
  page.boxes.hidden = value === 'photo' || value === 'classes';
}

/** Redraws all that depends on the slider. It needs only the maps, not the network. */
export function applyThreshold(): void {
  const threshold = page.threshold.valueAsNumber;
  page.thresholdValue.textContent = threshold.toFixed(2);
  if (!shown?.analysis) return;
  const {
    picture: { image },
    analysis,
  } = shown;
  const minArea = Math.ceil(LEAST_AREA * image.width * image.height);
  const objects = instancesFromScores(analysis.outlier, threshold, { minArea });
  setView('objects', paintObjects(image, objects));
  setView('classes', paintClasses(image, analysis, threshold));
  page.count.textContent = `${objects.length}`;
  page.boxes.replaceChildren(...objects.map(objectBox));
  page.objects.replaceChildren(...objects.map(objectEntry));
  page.legend.replaceChildren(...legendEntries(analysis, threshold));
  showChosenView();
}

/** Shows a picture: bare, or with what the network made of it. */
export function show(picture: Picture, analysis?: Analysis): void {
  shown = { picture, analysis };
  const { image, caption } = picture;
  const photo = paintPhoto(image);
  page.picture.style.setProperty('--aspect', `${image.width / image.height}`);
  page.caption.textContent = caption;
  setView('photo', photo);
  if (analysis) {
    setView('heat', paintHeat(image, analysis.outlier));
    page.timing.textContent = `${(analysis.milliseconds / 1000).toFixed(2)} s on ${analysis.backend}`;
    applyThreshold();
    return;
  }
  for (const view of ['objects', 'heat', 'classes']) setView(view, photo);
  for (const part of [page.count, page.boxes, page.objects, page.legend, page.timing])
    part.replaceChildren();
  showChosenView();
}

/** Shows what is going on, or that nothing is. */
export function showProgress(progress?: Progress): void {
  page.busy.hidden = !progress;
  page.activity.textContent = progress?.activity ?? '';
  if (progress?.share === undefined) page.progress.removeAttribute('value');
  else page.progress.value = progress.share;
}

/** Shows a problem, or takes the last one away. */
export function showProblem(message = ''): void {
  page.problem.textContent = message;
}
