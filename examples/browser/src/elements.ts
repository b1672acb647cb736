const byId = <Element extends HTMLElement>(id: string): Element =>
  document.getElementById(id) as Element;

/** The parts of index.html that the script uses. */
export const page = {
  choose: byId('choose'),
  camera: byId('camera'),
  scene: byId('scene'),
  file: byId<HTMLInputElement>('file'),
  problem: byId('problem'),
  picture: byId('picture'),
  view: byId<HTMLCanvasElement>('view'),
  boxes: byId('boxes'),
  live: byId<HTMLVideoElement>('live'),
  busy: byId('busy'),
  activity: byId('activity'),
  progress: byId<HTMLProgressElement>('progress'),
  caption: byId('caption'),
  views: byId('views'),
  thumbnail: (view: string) => byId<HTMLCanvasElement>(`${view}-thumbnail`),
  threshold: byId<HTMLInputElement>('threshold'),
  thresholdValue: byId('threshold-value'),
  count: byId('count'),
  objects: byId('objects'),
  legend: byId('legend'),
  backend: byId<HTMLSelectElement>('backend'),
  timing: byId('timing'),
};

/** A new element. Strings among its children stay text. */
export function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}
