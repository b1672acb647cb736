// Presses Ctrl-C as training begins. A signal from another process could come after the last step.
const { error } = console;
console.error = (text) => {
  error(text);
  if (text.includes('training from step 0')) process.kill(process.pid, 'SIGINT');
};
