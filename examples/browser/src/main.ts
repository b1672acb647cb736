// Ties the controls to the analyser and the display.
import { Analyser } from './analyser.js';
import { closeCamera, openCamera } from './camera.js';
import { applyThreshold, show, showChosenView, showProblem, showProgress } from './display.js';
import { page } from './elements.js';
import { framePicture, photoPicture, scenePicture, type Picture } from './pictures.js';

const FIRST_SCENE = 4;

/** What the visitor last asked to see. */
let source: Picture | MediaStream;
let scene = FIRST_SCENE;
let isBusy = false;
/** Whether a frame of this stream has been analysed, after which progress would only flicker. */
let isLive = false;

const analyser = new Analyser((progress) => showProgress(isLive ? undefined : progress));

/** Analyses until the result on the page is that of `source`: for a camera, until it is turned off. */
async function catchUp(): Promise<void> {
  for (let isCurrent = false; !isCurrent;) {
    const [asked, backend] = [source, page.backend.value];
    const isCamera = asked instanceof MediaStream;
    const picture = isCamera ? framePicture(page.live) : asked;
    const analysis = await analyser.analyse(picture.image, backend);
    if (source !== asked) continue;
    show(picture, analysis);
    isLive = isCamera;
    isCurrent = !isCamera && backend === page.backend.value;
    // A hidden tab gets no frames, and so rests.
    if (isCamera) await new Promise(requestAnimationFrame);
  }
}

function analyse(): void {
  showProblem();
  showProgress({ activity: 'Running the model' });
  if (isBusy) return;
  isBusy = true;
  catchUp()
    .catch(({ message }: Error) => {
      if (source instanceof MediaStream) setSource(framePicture(page.live));
      showProblem(
        `The model could not run (${message.replace(/\.$/, '')}). Try again, or choose another backend.`,
      );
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
  [source, isLive] = [next, false];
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
  if (source instanceof MediaStream)
    return look({ ...framePicture(page.live), caption: "The camera's last frame." });
  const stream = await openCamera();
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
page.backend.onchange = analyse;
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
