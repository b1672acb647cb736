// Ties the controls to the analyser and the display.
import { Analyser } from './analyser.js';
import { closeCamera, openCamera } from './camera.js';
import { applyThreshold, show, showChosenView, showProblem, showProgress } from './display.js';
import { page } from './elements.js';
import { framePicture, photoPicture, scenePicture, type Picture } from './pictures.js';

const FIRST_SCENE = 7;

/** What the visitor last asked to see. */
let source: Picture | MediaStream;
let scene = FIRST_SCENE;
let isBusy = false;
/** Whether a frame of this stream has been analysed, after which progress would only flicker. */
let isLive = false;

const analyser = new Analyser((progress) => showProgress(isLive ? undefined : progress));

const lastFrame = (): Picture => ({
  ...framePicture(page.live),
  caption: "The camera's last frame.",
});

/** Analyses until the result on the page is that of `source`: for a camera, until it is turned off. */
async function catchUp(): Promise<void> {
  for (let isCurrent = false; !isCurrent;) {
    const asked = source;
    const isCamera = asked instanceof MediaStream;
    const picture = isCamera ? framePicture(page.live) : asked;
    const analysis = await analyser.analyse({ image: picture.image, backend: page.backend.value });
    if (!analysis || source !== asked) continue;
    show(picture, analysis);
    isLive = isCamera;
    isCurrent = !isCamera;
    // A hidden tab gets no frames, and so rests.
    if (isCamera) await new Promise(requestAnimationFrame);
  }
}

function analyse(): void {
  isLive = false;
  showProblem();
  showProgress({ activity: 'Running the model' });
  if (isBusy) return;
  isBusy = true;
  catchUp()
    .catch(({ message }: Error) => {
      analyser.stop();
      if (source instanceof MediaStream) setSource(lastFrame());
      showProblem(`The model could not run: try again, or choose another backend. ${message}`);
    })
    .finally(() => {
      isBusy = false;
      showProgress();
    });
}

function setSource(next: Picture | MediaStream): void {
  const isCamera = next instanceof MediaStream;
  show(isCamera ? framePicture(page.live) : next);
  if (source instanceof MediaStream) closeCamera(source);
  source = next;
  page.live.hidden = !isCamera;
  page.camera.textContent = isCamera ? 'Stop the camera' : 'Use the camera';
}

function look(next: Picture | MediaStream): void {
  setSource(next);
  analyse();
}

function lookAtFile(files?: FileList | null): void {
  if (files?.length)
    photoPicture(files[0]).then(look, ({ message }: Error) => showProblem(message));
}

async function toggleCamera(): Promise<void> {
  if (source instanceof MediaStream) return look(lastFrame());
  const stream = await openCamera();
  stream.getTracks()[0].onended = () => look(lastFrame());
  page.live.srcObject = stream;
  // A second click while this one waits takes the element over, and must not leave a camera on.
  await page.live.play().then(
    () => look(stream),
    () => closeCamera(stream),
  );
}

page.choose.onclick = () => page.file.click();
page.file.onchange = () => {
  lookAtFile(page.file.files);
  // Otherwise the same file could not be chosen twice.
  page.file.value = '';
};
page.camera.onclick = () => toggleCamera().catch(({ message }: Error) => showProblem(message));
page.scene.onclick = () => look(scenePicture(++scene));
page.views.onchange = showChosenView;
page.threshold.oninput = applyThreshold;
page.backend.onchange = () => {
  analyser.stop();
  analyse();
};
document.onpaste = ({ clipboardData }) => lookAtFile(clipboardData?.files);
document.ondragover = (event) => {
  event.preventDefault();
  document.body.classList.add('dropping');
};
document.ondragleave = () => document.body.classList.remove('dropping');
document.ondrop = (event) => {
  event.preventDefault();
  document.body.classList.remove('dropping');
  if (event.dataTransfer?.files.length) lookAtFile(event.dataTransfer.files);
  else showProblem('That is not a file: save the photo first, or copy it and paste it here.');
};

look(scenePicture(scene));
